/** What the language does implicitly, spelled with the types that `stubs/` declares. */
import {
  type Expression,
  first,
  generic,
  global,
  instance,
  member,
  NULL,
  signature,
  typeArgument,
  typeOf,
  UNKNOWN,
  union,
} from "../../syntax/facts/expressions.ts";
import { INDEX_MEMBER } from "../../syntax/facts/facts.ts";

export const STRING_TYPE = global("String");
export const NUMBER_TYPE = global("Number");
export const BOOLEAN_TYPE = global("Boolean");
export const STRING = instance(STRING_TYPE);
export const NUMBER = instance(NUMBER_TYPE);
export const BOOLEAN = instance(BOOLEAN_TYPE);
export const REGEXP = instance(global("RegExp"));
export const EVENT_HANDLER = signature({ parameters: [{ name: "event", type: global("Event") }] });

/** By keyword. Those that say nothing of a value's members are unknown. */
export const PRIMITIVE_TYPES: ReadonlyMap<string, Expression> = new Map([
  ["string", STRING_TYPE],
  ["number", NUMBER_TYPE],
  ["boolean", BOOLEAN_TYPE],
  ...["any", "unknown", "object", "void", "never", "null", "undefined"].map((name) => [name, UNKNOWN] as const),
]);

const ARRAY = global("Array");
const RECORD = global("Record");
const PROMISE = global("Promise");
const PROMISE_LIKE = global("PromiseLike");
const ITERABLE = global("Iterable");
const TYPE_GUARD = global("__TypeGuard");

/** More alternatives than this rarely add a type, and each is stored. */
const MAX_ALTERNATIVES = 4;

export function arrayType(element: Expression): Expression {
  return generic(ARRAY, [element]);
}

export function dictionaryType(value: Expression): Expression {
  return generic(RECORD, [STRING_TYPE, value]);
}

export function guardType(narrowed: Expression): Expression {
  return generic(TYPE_GUARD, [narrowed]);
}

/** A type that is not understood, but whose parts still give structural edges. */
export function opaqueType(parts: readonly Expression[]): Expression {
  const known = parts.filter((part) => part !== UNKNOWN);
  return generic(UNKNOWN, known);
}

export function promiseOf(value: Expression): Expression {
  return instance(generic(PROMISE, [typeOf(value)]));
}

export function awaited(value: Expression): Expression {
  return first(typeArgument(value, 0, PROMISE_LIKE), value);
}

export function elementOf(iterable: Expression): Expression {
  return typeArgument(iterable, 0, ITERABLE);
}

export function indexed(container: Expression): Expression {
  return propertyOf(container, INDEX_MEMBER);
}

/** The value that a call of a type guard vouches for. */
export function guardedBy(call: Expression): Expression {
  return typeArgument(call, 0, TYPE_GUARD);
}

export function propertyOf(value: Expression, name: string): Expression {
  return value === UNKNOWN ? UNKNOWN : member(value, name);
}

/** Any one of some values. Null is left out, having no members. */
export function oneOf(values: readonly Expression[]): Expression {
  return union(values.filter((value) => value !== NULL && value !== UNKNOWN).slice(0, MAX_ALTERNATIVES));
}

/** False for a value through which no symbol of the repository can be reached. */
export function leadsSomewhere(value: Expression): boolean {
  return value !== UNKNOWN && value !== NULL && value !== STRING && value !== NUMBER && value !== BOOLEAN;
}
