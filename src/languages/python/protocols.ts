/** What Python does implicitly, spelled as calls of the special methods that `stubs/` declares. */
import {
  type Expression,
  first,
  generic,
  global,
  instance,
  invoke,
  item,
  typeArgument,
  typeOf,
  UNKNOWN,
} from "../../syntax/facts/expressions.ts";

export const LIST = global("builtins.list");
export const SET = global("builtins.set");
export const DICT = global("builtins.dict");
export const TUPLE = global("builtins.tuple");
export const STR = global("builtins.str");
export const GENERATOR = global("typing.Generator");

const ITERABLE = global("typing.Iterable");
const AWAITABLE = global("typing.Awaitable");

export function containerOf(type: Expression, ...contents: readonly Expression[]): Expression {
  return instance(contents.every((value) => value === UNKNOWN) ? type : generic(type, contents.map(typeOf)));
}

export function elementOf(iterable: Expression): Expression {
  if (iterable.kind === "tuple") return first(...iterable.parts.slice(0, 1));
  return first(
    typeArgument(iterable, 0, ITERABLE),
    invoke(invoke(iterable, "__iter__"), "__next__"),
    item(iterable, 0),
  );
}

export function asyncElementOf(iterable: Expression): Expression {
  return first(invoke(invoke(iterable, "__aiter__"), "__anext__"), elementOf(iterable));
}

export function unpacked(sequence: Expression, index: number): Expression {
  if (sequence.kind === "tuple") return sequence.parts[index] ?? UNKNOWN;
  return first(item(sequence, index), invoke(sequence, itemMethod(index)), typeArgument(sequence, 0, ITERABLE));
}

/** The hidden method that gives an item of a named tuple. */
export function itemMethod(index: number): string {
  return `<item ${index}>`;
}

/** Calling an `async def` is taken to give its result at once, so only futures and the like need unwrapping. */
export function awaited(value: Expression): Expression {
  return first(typeArgument(value, 0, AWAITABLE), value);
}

/** A generator can only be entered when `contextmanager` has wrapped it, and then gives what it yields. */
export function entered(manager: Expression, method: "__enter__" | "__aenter__"): Expression {
  return first(invoke(manager, method), typeArgument(manager, 0, ITERABLE));
}
