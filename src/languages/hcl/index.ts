import { folderOf, joinPath, type RepoPath } from "../../base/paths.ts";
import type { Project } from "../../builds/manifests/project.ts";
import type { ModuleRequest } from "../../syntax/facts/expressions.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import type { ModuleTarget } from "../language.ts";
import { outlined } from "../outline/language.ts";
import { holds, selectAll, textAt } from "../outline/select.ts";

const LABELS = "identifier, string_lit template_literal";
/** A block is named as expressions refer to it. */
const PREFIXES = new Map([
  ["resource", []],
  ["variable", ["var"]],
]);
const isIn = (type: string) => (node: SyntaxNode) => textAt(node, ".. .. identifier") === type;

export const hcl = outlined({
  name: "hcl",
  extensions: [".tf", ".tofu", ".hcl"],
  notation: { lineComment: "#", emptyBlock: " {}" },
  declarations: {
    block: {
      kind: "variable",
      where: (node) => node.parent?.parent?.type === "config_file",
      name: (node) => selectAll(node, LABELS).slice(1).slice(-1),
      title: titleOf,
      body: "block_start",
      wrapsCode: true,
    },
    attribute: {
      kind: "variable",
      where: isIn("locals"),
      name: "0",
      title: (node) => `local.${textAt(node, "0")}`,
      wrapsCode: true,
    },
  },
  names: { variable_expr: "value" },
  members: { get_attr: ["<", "0"] },
  calls: {},
  scopes: { for_expr: "* for_intro identifier" },
  imports: {
    attribute: (node) =>
      holds(node, ["0", /^source$/]) && isIn("module")(node) ? [{ module: textAt(node, "**template_literal") }] : [],
  },
  // Terraform reads the files of a folder as one. Other tools read each alone.
  rules: { namespaceOf: (path) => namespaceOf(path.endsWith(".hcl") ? path : folderOf(path)), resolveModule },
});

function titleOf(block: SyntaxNode): string {
  const [type = "", ...labels] = selectAll(block, LABELS).map(({ text }) => text.replaceAll(".", "_"));
  return [...(PREFIXES.get(type) ?? [type]), ...labels].join(".");
}

function namespaceOf(path: RepoPath): string {
  return `/${path.replaceAll(".", "//")}`;
}

function resolveModule({ specifier }: ModuleRequest, from: RepoPath, project: Project): ModuleTarget {
  if (!specifier.startsWith(".")) return { kind: "external", name: specifier };
  const folder = joinPath(folderOf(from), specifier);
  const files = folder === undefined ? [] : project.cached(moduleFilesIn, folder);
  return folder !== undefined && files.length > 0
    ? { kind: "namespace", name: namespaceOf(folder), files }
    : { kind: "unresolved" };
}

function moduleFilesIn(project: Project, folder: RepoPath): RepoPath[] {
  return project.filesIn(folder).filter((path) => /\.(tf|tofu)$/.test(path));
}
