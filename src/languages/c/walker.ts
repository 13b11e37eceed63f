/** What the parts of the extractor share. They reach each other through it, since each kind of syntax holds the others. */
import type { Expression } from "../../syntax/facts/expressions.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { FactsBuilder } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import type { Notes } from "./notes.ts";
import type { PreparedSource } from "./prepare/index.ts";

export interface Walker {
  readonly facts: FactsBuilder;
  readonly source: PreparedSource;
  readonly notes: Notes;
  /** The functions announced so far, by owner, name and tag. */
  readonly prototypes: Map<string, Declaration[]>;
  /** Whether each local is `const`, where its declaration says. */
  readonly constness: Map<Expression, boolean>;
  expression(node: SyntaxNode | undefined, expected?: Expression): Expression;
  /** Gives what the statement returns, when it is a `return` or a block that ends with one. */
  statement(node: SyntaxNode | undefined): Expression;
  /** Declares a class, union or enum, and gives it as a type. */
  typeDefinition(node: SyntaxNode): Expression;
}
