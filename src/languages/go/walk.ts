import type { Expression } from "../../syntax/facts/expressions.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { FactsBuilder } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";

/** What the parts of the extractor share while they read one file. */
export interface Walk {
  readonly facts: FactsBuilder;
  /** Set when the file's build constraint excludes it. */
  readonly inactive: true | undefined;
  /** The extension that holds the file's methods on a type, by the receiver as written. */
  readonly extensions: Map<string, Declaration>;
  /** The types of other packages that the file points to, or writes literals of. */
  readonly concreteTypes: Set<string>;
  /** Reads any node: a declaration, a statement, an expression or a type. */
  visit(node: SyntaxNode | undefined): Expression;
}
