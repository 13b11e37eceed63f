import type { Expression } from "../../syntax/facts/expressions.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { FactsBuilder } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import type { Locals } from "./locals.ts";
import type { Names } from "./names.ts";

/** Where the walk over a file stands. Entering a namespace, class or function makes a new one. */
export interface Walk {
  readonly facts: FactsBuilder;
  readonly names: Names;
  readonly locals: Locals;
  readonly owner?: Owner;
  /** What the function being visited returns, so far. */
  readonly returned: Expression[];
  /** Visits any node. `expected` is a value of the type that the context asks for. */
  visit(this: Walk, node: SyntaxNode | undefined, expected?: Expression): Expression;
}

/** The class being visited. */
export interface Owner {
  readonly declaration: Declaration;
  readonly isTrait: boolean;
  /** What `parent` names. */
  readonly parent: Expression;
  /** The values that its methods give to each property of `$this`. */
  readonly assigned: Map<string, Expression[]>;
}

export function visitChildren(walk: Walk, node: SyntaxNode | undefined): Expression[] {
  return node?.children.map((child) => walk.visit(child)) ?? [];
}
