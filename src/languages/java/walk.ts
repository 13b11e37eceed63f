/** What the walk over a Java file carries down from one node to the next. */
import { type Expression, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { FactsBuilder } from "../../syntax/facts/facts-builder.ts";
import type { Written } from "./generated.ts";

/** What stays the same throughout a file. */
export interface FileWalk {
  readonly facts: FactsBuilder;
  readonly hooks: readonly JavaHooks[];
}

export interface JavaHooks {
  /** Declares the members that an annotation processor adds to a type, after those that are written. */
  addMembers?(type: Written, members: readonly Written[], facts: FactsBuilder): void;
  /** Whether a local declared with this word for a type takes the type of its value, as with `var`. */
  infersType?(word: string, facts: FactsBuilder): boolean;
}

export interface Walk extends FileWalk {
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

export function startWalk({ facts, hooks }: FileWalk, result: Expression = UNKNOWN): Walk {
  return { facts, hooks, returns: exitExpecting(result), yields: exitExpecting(UNKNOWN) };
}
