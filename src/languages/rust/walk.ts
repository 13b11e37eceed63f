import type { FactsBuilder } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import type { Imports } from "./imports.ts";
import type { LateTypes } from "./late-types.ts";

export interface RustHooks {
  /** Adds what the attributes of a struct or enum, and of its parts, make of it. */
  visitDataType(facts: FactsBuilder, node: SyntaxNode): void;
}

/** Items hold expressions and blocks hold items: this lets the one reach the other without a cycle of imports. */
export interface Walk {
  readonly facts: FactsBuilder;
  readonly hooks: readonly RustHooks[];
  readonly imports: Imports;
  readonly lateTypes: LateTypes;
  /** Gives false, having done nothing, for a node that is no item. */
  visitItem(node: SyntaxNode): boolean;
}
