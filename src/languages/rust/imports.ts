/** Lowers `use`, `extern crate` and `mod x;`. */
import { type Expression, first, member, rootOf, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { FactsBuilder } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { isInactive } from "./attributes.ts";
import { scopedMacro } from "./macros.ts";
import { encodeModulePath } from "./module-paths.ts";
import { enclosingModule, keywordModule, MODULE_STYLES, noteVisibility, wordOf } from "./paths.ts";

/** Stands first in a path that starts with `::`. */
const ABSOLUTE = "";
const NO_CRATE_WITH_MACROS = new Set([ABSOLUTE, "std", "core", "alloc", "self", "super"]);

export class Imports {
  private readonly facts: FactsBuilder;
  /** What only another configuration imports. It comes last, and counts only where nothing else has the name. */
  private readonly fallbacks: (() => void)[] = [];

  constructor(facts: FactsBuilder) {
    this.facts = facts;
  }

  visitUse(item: SyntaxNode): void {
    this.visitUseTree(item.field("argument"), [], item);
  }

  visitExternCrate(item: SyntaxNode): void {
    const name = item.field("name")?.text;
    if (!name) return;
    const crate = name === "self" ? this.targetOf(["crate"], item) : this.facts.module(name, MODULE_STYLES.crate);
    this.facts.import(crate, item);
    this.bind(item.field("alias")?.text ?? name, [crate], item);
  }

  visitModuleDeclaration(item: SyntaxNode, name: string): void {
    const module = this.facts.module(encodeModulePath(item), MODULE_STYLES.declared);
    this.facts.import(module, item);
    this.bind(name, [module], item);
  }

  finish(): void {
    for (const fallback of this.fallbacks) fallback();
  }

  private visitUseTree(tree: SyntaxNode | undefined, prefix: readonly string[], item: SyntaxNode): void {
    if (!tree) return;
    if (tree.type === "use_list") {
      for (const branch of tree.children) this.visitUseTree(branch, prefix, item);
    } else if (tree.type === "scoped_use_list") {
      this.visitUseTree(tree.field("list"), [...prefix, ...segmentsOf(tree.field("path"))], item);
    } else if (tree.type === "use_wildcard") {
      this.visitGlob(tree, tree.children[0] ? [...prefix, ...segmentsOf(tree.children[0])] : prefix, item);
    } else if (tree.type !== "ERROR") {
      const path = [...prefix, ...segmentsOf(tree.type === "use_as_clause" ? tree.field("path") : tree)];
      this.visitNamed(tree, path.length > 1 && path.at(-1) === "self" ? path.slice(0, -1) : path, item);
    }
  }

  private visitGlob(tree: SyntaxNode, path: readonly string[], item: SyntaxNode): void {
    const { facts } = this;
    const [target, owner] = [this.targetOf(path, tree), enclosingModule(facts.current)];
    facts.import(target, tree);
    // If this is a crate, the resolver must know of it to find its macros.
    if (target.kind === "name") facts.module(target.name, MODULE_STYLES.crate);
    const add = (): void => facts.wildcard(target, "both", owner);
    if (isInactive(item)) this.fallbacks.push(add);
    else add();
  }

  private visitNamed(tree: SyntaxNode, path: readonly string[], item: SyntaxNode): void {
    const target = this.targetOf(path, tree);
    this.facts.import(target, tree);
    const [head = "", last = head] = [path[0], path.at(-1)];
    const alias = tree.field("alias");
    const name = alias ? wordOf(alias).text : last;
    // `use serde;` adds nothing to the scope, and as an alias it would stand for itself.
    if (name === "_" || (!alias && path.length === 1)) return;
    const mayBeMacro = path.length === 2 && /^[a-z_]/.test(last) && !NO_CRATE_WITH_MACROS.has(head);
    // After `use anyhow::anyhow`, the name still means the crate at the start of a path.
    const shadowed = name === head ? rootOf(target) : UNKNOWN;
    this.bind(name, [shadowed, target, mayBeMacro ? scopedMacro(this.facts, path) : UNKNOWN], item);
  }

  private targetOf(path: readonly string[], { line }: SyntaxNode): Expression {
    const { facts } = this;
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
  private bind(name: string, meanings: readonly Expression[], item: SyntaxNode): void {
    const { facts } = this;
    const owner = facts.current;
    noteVisibility(owner, name, item);
    const add = (): void => {
      for (const value of meanings) if (value !== UNKNOWN) facts.alias(name, value, "both", owner);
    };
    if (owner !== enclosingModule(owner)) {
      if (!isInactive(item) || !facts.localNamed(name)) facts.bind(name, first(...meanings));
    } else if (!isInactive(item)) add();
    else this.fallbacks.push(() => owner.aliases?.some((alias) => alias.name === name) || add());
  }
}

function segmentsOf(path: SyntaxNode | undefined): string[] {
  if (!path) return [ABSOLUTE];
  if (path.type !== "scoped_identifier") return [wordOf(path).text];
  return [...segmentsOf(path.field("path")), ...segmentsOf(path.field("name"))];
}
