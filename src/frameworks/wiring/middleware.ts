/** For frameworks whose routes take a chain of functions. */
import type { Value } from "./value.ts";

/** The last function answers, and those before it guard it. */
export function chainOf(functions: readonly Value[]): { handler?: Value; guards: Value[] } {
  return { handler: functions.at(-1), guards: functions.slice(0, -1) };
}

export function flattened(value: Value): Value[] {
  return value.peek()?.kind === "collection" ? value.items().flatMap(flattened) : [value];
}

export function methodOf(word: string): string {
  return word.toLowerCase() === "all" ? "ANY" : word;
}

/** Tells middleware from a path. What is not known is taken for a path, unless it is the result of a call. */
export function isCode(value: Value): boolean {
  const [first = value] = flattened(value);
  const { kind } = first.shape;
  if (kind === "function" || first.object?.origin || first.object?.isMade) return true;
  return kind !== "text" && kind !== "either" && first.source.call !== undefined;
}
