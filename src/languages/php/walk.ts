import type { Expression } from "../../syntax/facts/expressions.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { FactsBuilder } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import type { Locals } from "./locals.ts";
import type { Names } from "./names.ts";

/** Where the walk over a file stands. Entering a namespace, class or function makes a new one. */
export interface Walk {
  readonly facts: FactsBuilder;
  readonly hooks: readonly PhpHooks[];
  readonly names: Names;
  readonly locals: Locals;
  readonly owner?: Owner;
  /** What the function being visited returns, so far. */
  readonly returned: Expression[];
  /** Visits any node. `expected` is a value of the type that the context asks for. */
  visit(this: Walk, node: SyntaxNode | undefined, expected?: Expression): Expression;
}

export interface PhpHooks {
  /** Adds what a class has by convention, once its own members are declared. */
  leaveClass?(walk: Walk, node: SyntaxNode, owner: Owner): void;
  /** The same for a method, with the walk over its body. */
  leaveMethod?(walk: Walk, node: SyntaxNode, method: Declaration): void;
  /** The type of what the framework passes first to a method. It wins over the written one. */
  firstParameterOf?(walk: Walk, method: SyntaxNode): Expression;
  /** What a call of a function gives, where a stub cannot say. */
  resultOf?(call: SyntaxNode): Expression;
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
