/** What the walk over a Java file carries down from one node to the next. */
import { type Expression, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { FactsBuilder } from "../../syntax/facts/facts-builder.ts";

export interface Walk {
  readonly facts: FactsBuilder;
  /** Where `return` leads. */
  readonly returns: Exit;
  /** Where `yield` leads. */
  readonly yields: Exit;
}

export interface Exit {
  /** A value of the type that is wanted there. */
  readonly expected: Expression;
  readonly values: Expression[];
}

export function exitExpecting(expected: Expression): Exit {
  return { expected, values: [] };
}

export function startWalk(facts: FactsBuilder, result: Expression = UNKNOWN): Walk {
  return { facts, returns: exitExpecting(result), yields: exitExpecting(UNKNOWN) };
}
