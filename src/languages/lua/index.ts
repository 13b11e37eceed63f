import type { RepoPath } from "../../base/paths.ts";
import type { Project } from "../../builds/manifests/project.ts";
import type { ModuleRequest } from "../../syntax/facts/expressions.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import type { ModuleTarget } from "../language.ts";
import { outlined } from "../outline/language.ts";
import { holds, textAt } from "../outline/select.ts";
import { filesEndingWith } from "../search-paths.ts";

const SOURCE_ROOT = /(^|\/)(lua|src|lib)\/$/;
const VALUE = "expression_list 0";
const titleAt = (path: string) => (node: SyntaxNode) =>
  /^[\w.:]+$/.exec(textAt(node, path))?.[0].replace(":", ".") ?? textAt(node, `${path} -1 ^`);
const ASSIGNED = { name: "0 0 field **identifier|string_content, 0 identifier", title: titleAt("0 0") };
const isExported = (node: SyntaxNode): boolean =>
  node.parent?.type === "chunk" && holds(node, "0 dot_index_expression");

export const lua = outlined({
  name: "lua",
  extensions: [".lua"],
  notation: { lineComment: "--", emptyBlock: " end", blockEnd: "end" },
  declarations: {
    function_declaration: {
      kind: "function",
      name: "name field|method, identifier",
      title: titleAt("name"),
      isRecursive: "",
    },
    assignment_statement: [
      { ...ASSIGNED, kind: "function", where: `${VALUE} parameters`, body: `${VALUE} body` },
      { ...ASSIGNED, kind: "variable", where: isExported, wrapsCode: true },
      { kind: "variable", where: (node) => isLocal(node) && !holds(node, [VALUE, /^require\b/]), name: "0 identifier" },
    ],
    field: {
      kind: "function",
      where: "value parameters",
      name: "name content, name",
      body: "value body",
      isUnscoped: true,
    },
  },
  names: { identifier: "value" },
  members: { dot_index_expression: ["table", "field"], method_index_expression: ["table", "method"] },
  calls: { function_call: { callee: "name" } },
  order: "sequential",
  scopes: {
    block: undefined,
    function_declaration: "parameters name",
    function_definition: "parameters name",
    for_statement: "clause name, clause variable_list name",
  },
  locals: {
    variable_declaration: "variable_list name",
    assignment_statement: (node) => (isLocal(node) ? (node.children[0]?.childrenOfType("identifier") ?? []) : []),
  },
  labels: { field: (node) => (node.has("[") ? [] : node.fields("name")), attribute: "*" },
  imports: {
    function_call: (node) => {
      const module = textAt(node, "name") === "require" ? textAt(node, "arguments string content") : "";
      return module ? [{ module }] : [];
    },
  },
  rules: { resolveModule },
});

function isLocal({ parent }: SyntaxNode): boolean {
  return parent?.type === "variable_declaration";
}

/** The search path is set outside the source. It usually holds the project's root or one of a few folders. */
function resolveModule({ specifier }: ModuleRequest, from: RepoPath, project: Project): ModuleTarget {
  const stem = specifier.replaceAll(".", "/");
  const isOnPath = (root: string): boolean =>
    root === "" || SOURCE_ROOT.test(root) || (!/(^|\/)(lua|src|lib)\//.test(from) && from.startsWith(root));
  const [path, rival] = [`${stem}.lua`, `${stem}/init.lua`].flatMap((ending) =>
    filesEndingWith(ending, from, project).filter((each) => isOnPath(each.slice(0, -ending.length))),
  );
  if (path === undefined) return { kind: "external", name: specifier };
  return rival === undefined ? { kind: "file", path } : { kind: "unresolved" };
}
