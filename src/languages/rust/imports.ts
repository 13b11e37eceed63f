/** Lowers `use`, `extern crate` and `mod x;`. */
import { type Expression, first, member } from "../../syntax/expressions.ts";
import type { FactsBuilder } from "../../syntax/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/node.ts";
import { isInactive } from "./attributes.ts";
import { scopedMacro } from "./macros.ts";
import { encodeModulePath } from "./module-paths.ts";
import { enclosingModule, keywordModule, MODULE_STYLES, wordOf } from "./paths.ts";

/** Stands first in a path that starts with `::`. */
const ABSOLUTE = "";

export function visitUse(facts: FactsBuilder, node: SyntaxNode): void {
  visitUseTree(facts, node.field("argument"), [], node);
}

export function visitExternCrate(facts: FactsBuilder, node: SyntaxNode): void {
  const name = node.field("name")?.text;
  if (!name) return;
  const crate = name === "self" ? targetOf(facts, ["crate"], node) : facts.module(name, MODULE_STYLES.crate);
  facts.import(crate, node);
  bindName(facts, node.field("alias")?.text ?? name, crate, node);
}

export function visitModuleDeclaration(facts: FactsBuilder, node: SyntaxNode, name: string): void {
  const module = facts.module(encodeModulePath(node), MODULE_STYLES.declared);
  facts.import(module, node);
  bindName(facts, name, module, node);
}

function visitUseTree(
  facts: FactsBuilder,
  tree: SyntaxNode | undefined,
  prefix: readonly string[],
  item: SyntaxNode,
): void {
  if (!tree) return;
  if (tree.type === "use_list") {
    for (const branch of tree.children) visitUseTree(facts, branch, prefix, item);
  } else if (tree.type === "scoped_use_list") {
    visitUseTree(facts, tree.field("list"), [...prefix, ...segmentsOf(tree.field("path"))], item);
  } else if (tree.type === "use_wildcard") {
    const target = targetOf(facts, tree.children[0] ? [...prefix, ...segmentsOf(tree.children[0])] : prefix, tree);
    facts.import(target, tree);
    facts.wildcard(target, "both", enclosingModule(facts.current));
  } else if (tree.type !== "ERROR") {
    const path = [...prefix, ...segmentsOf(tree.type === "use_as_clause" ? tree.field("path") : tree)];
    if (path.length > 1 && path.at(-1) === "self") path.pop();
    const target = targetOf(facts, path, tree);
    facts.import(target, tree);
    const alias = tree.field("alias");
    const name = alias ? wordOf(alias).text : path.at(-1);
    // `use serde;` adds nothing to the scope, and as an alias it would stand for itself.
    if (!name || name === "_" || (!alias && path.length === 1)) return;
    const mayBeMacro =
      path.length === 2 && /^[a-z_]/.test(path[1] ?? "") && !/^(?:std|core|self|super)$/.test(path[0] ?? "");
    bindName(facts, name, mayBeMacro ? first(target, scopedMacro(facts, path)) : target, item);
  }
}

function segmentsOf(path: SyntaxNode | undefined): string[] {
  if (!path) return [ABSOLUTE];
  if (path.type !== "scoped_identifier") return [wordOf(path).text];
  return [...segmentsOf(path.field("path")), ...segmentsOf(path.field("name"))];
}

function targetOf(facts: FactsBuilder, path: readonly string[], { line }: SyntaxNode): Expression {
  const [head = "", second = ""] = path;
  const start = head === ABSOLUTE ? 2 : Math.max(1, path.lastIndexOf("super") + 1);
  const root =
    head === ABSOLUTE
      ? facts.module(second, MODULE_STYLES.crate)
      : (keywordModule(facts, path.slice(0, start)) ?? facts.silentName({ text: head, line }, "type"));
  const rest = path.slice(start);
  return rest.reduce((of, name, index) => member(of, name, index < rest.length - 1 ? "type" : "value"), root);
}

/** Even a private name is visible to the modules within, which may lie in other files. */
function bindName(facts: FactsBuilder, name: string, value: Expression, item: SyntaxNode): void {
  const owner = facts.current;
  if (owner !== enclosingModule(owner)) {
    if (!isInactive(item) || !facts.localNamed(name)) facts.bind(name, value);
  } else if (isInactive(item)) facts.alias(name, value, "both");
  else owner.aliases = [{ name, value, reach: "both" }, ...(owner.aliases ?? [])];
}
