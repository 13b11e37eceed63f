import { derived } from "../../base/derived.ts";
import { nearest, type RepoPath } from "../../base/paths.ts";
import type { ModuleRequest } from "../../syntax/facts/expressions.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import type { ModuleTarget, SourceProject } from "../language.ts";
import { outlined } from "../outline/language.ts";
import { holds, select, selectAll, textAt } from "../outline/select.ts";
import type { DeclarationRule, WrittenImport } from "../outline/table.ts";
import { filesEndingWith } from "../search-paths.ts";

const EQUATION: DeclarationRule = {
  kind: "function",
  name: "variable, prefix_id operator, infix operator",
  body: "match",
  hasClauses: true,
};
/** The types of its arguments decide which instance runs. */
const METHOD: DeclarationRule = {
  ...EQUATION,
  where: (node) => /^(class|instance)_/.test(node.parent?.type ?? ""),
  isUnscoped: true,
};
const isAtTop = (node: SyntaxNode): boolean => /^(declarations|foreign_import)$/.test(node.parent?.type ?? "");
const isEquation = (node: SyntaxNode): boolean => node.has("match");
/** The function of a view pattern is used, not bound. */
const PATTERNS = (node: SyntaxNode) =>
  selectAll(node, "patterns|pattern|infix **variable, * guards * pattern **variable").filter(
    ({ fieldName }) => fieldName !== "expression",
  );

const exportsOf = derived((root: SyntaxNode) => {
  const list = select(root, "header exports");
  return !list || list.has("module_export")
    ? undefined
    : new Set(selectAll(list, "**variable|name|operator").map(({ text }) => text));
});

export const haskell = outlined({
  name: "haskell",
  extensions: [".hs"],
  notation: { lineComment: "--", emptyBlock: " undefined", hasLoneQuotes: true },
  declarations: {
    signature: [METHOD, { ...EQUATION, where: isAtTop }],
    function: [METHOD, { ...EQUATION, where: isEquation }],
    bind: [METHOD, { ...EQUATION, where: isAtTop }, { kind: "variable", where: isEquation, name: "variable" }],
    "data_type|newtype": { kind: "class", body: "constructors|newtype_constructor" },
    "type_synomym|type_family|data_family": { kind: "type" },
    pattern_synonym: { kind: "function", name: "* synonym ^", hasClauses: true },
    class: { kind: "interface", body: "declarations" },
    instance: { kind: "class", body: "declarations", isUnscoped: true, title: titleOfInstance },
    data_constructor: { kind: "field", name: "constructor constructor", isUnscoped: true },
    gadt_constructor: { kind: "field", isUnscoped: true },
    field: { kind: "field", name: "field_name variable", isUnscoped: true },
  },
  attributes: { any: ({ type }) => type === "signature" },
  names: { "variable|operator": "value", name: "type", constructor: "value" as const, module: "type" },
  members: { qualified: ["module", "id"] },
  calls: { apply: { callee: "function" }, infix: { callee: "infix_id *, operator" } },
  order: "hoisted",
  orderedScopes: ["do"],
  scopes: { "function|lambda|alternative": PATTERNS, "let_in|do|list_comprehension": undefined },
  locals: { "bind|generator|pattern_guard": "pattern **variable" },
  labels: { header: "**variable|name|module", "field_name|binding_list": "*" },
  isPrivate: (node, name) =>
    node.parent?.type === "declarations" && exportsOf(node.parent.parent ?? node)?.has(name) === false,
  packageName: "header module module_id",
  imports: { import: importsOf },
  rules: { resolveModule },
});

function titleOfInstance(node: SyntaxNode): string {
  return `${textAt(node, "name")} ${textAt(node, "patterns")}`.replace(/\b[A-Z]\w*\./g, "");
}

/** A qualifier is written with its dot, which also keeps it apart from a type of that name. */
function importsOf(node: SyntaxNode): WrittenImport[] {
  const module = textAt(node, "module");
  const qualified = { module, as: `${textAt(node, "alias") || module}.` };
  if (holds(node, "qualified|hiding")) return [qualified];
  const listed = selectAll(node, "names * variable|type").map(({ text }) => ({ module, member: text, as: text }));
  return [qualified, ...(holds(node, "names") ? listed : [{ module, as: "*" }])];
}

function resolveModule({ specifier }: ModuleRequest, from: RepoPath, project: SourceProject): ModuleTarget {
  const files = filesEndingWith(`${specifier.replaceAll(".", "/")}.hs`, from, project);
  const [path, rival] = nearest(
    from,
    files.filter((each) => project.packageNameOf(each) === specifier),
    (each) => each,
  );
  if (path === undefined) return { kind: "external", name: specifier };
  return rival === undefined ? { kind: "file", path } : { kind: "unresolved" };
}
