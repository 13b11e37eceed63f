/** Lowers the names that a path is made of. */
import { declared, type Expression, type Space, self, typeOf, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { FactsBuilder, Word } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { MACRO_MARK } from "./macro-rewrite.ts";

/** The `style` of each request that `resolveModule` answers. */
export const MODULE_STYLES = {
  /** `mod x;`. The specifier is a module path within the file, as `encodeModulePath` writes it. */
  declared: "mod",
  /** The specifier is `crate`, or `super` once for each step up from the file. */
  relative: "relative",
  /** `extern crate x;`, or a path that starts with `::`. */
  crate: "crate",
  /** The module that defines the macro `name` or `some_crate::name`. */
  macroUse: "macro",
  /** Asks for nothing, but tells the resolver of a `macro_rules!` item, as `encodeModulePath` writes it. */
  macroDefinition: "macro_rules",
} as const;

/** Without the `r#` of a raw identifier or the mark of a macro. */
export function wordOf({ text, line }: Word): Word {
  const bare = text.startsWith("r#") ? text.slice(2) : text;
  return { text: bare.endsWith(MACRO_MARK) ? bare.slice(0, -1) : bare, line };
}

/** The first segment of a path, read as a value: a type stands for itself rather than for an instance. */
export function visitFirstSegment(facts: FactsBuilder, segment: Word, space: Space): Expression {
  if (segment.text === "Self") return typeOf(self(facts.enclosingType));
  return (space === "type" && keywordModule(facts, [segment.text])) || facts.name(wordOf(segment), space);
}

/** The module that `crate`, `self` or a run of `super` names from the code being visited. */
export function keywordModule(facts: FactsBuilder, segments: readonly string[]): Expression | undefined {
  const [head] = segments;
  if (head === "crate" || head === "$crate") return facts.module("crate", MODULE_STYLES.relative);
  if (head !== "self" && head !== "super") return undefined;
  let module = enclosingModule(facts.current);
  let steps = segments.filter((segment) => segment === "super").length;
  for (; steps > 0 && module.parent; steps--) module = enclosingModule(module.parent);
  if (steps === 0) return declared(module);
  return module === facts.file ? facts.module(Array(steps).fill("super").join("::"), MODULE_STYLES.relative) : UNKNOWN;
}

/** The name that an `impl` binds each of its associated types to: other impls of the type may have namesakes. */
export function ownTypeName(name: string): string {
  return `Self::${name}`;
}

export function enclosingModule(declaration: Declaration): Declaration {
  let module = declaration;
  while (module.parent && module.kind !== "module") module = module.parent;
  return module;
}

/** Without `pub`, what an item binds is only for its module and those within that. */
export function noteVisibility(module: Declaration, name: string, item: SyntaxNode): void {
  if (item.has("visibility_modifier") || module !== enclosingModule(module)) return;
  module.privateNames ??= [];
  module.privateNames.push(name);
}
