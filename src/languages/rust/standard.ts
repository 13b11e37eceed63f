/** What the language does implicitly, spelled against the declarations in `stubs/`. */
import {
  type Expression,
  first,
  generic,
  global,
  instance,
  invoke,
  typeArgument,
  typeOf,
  UNKNOWN,
} from "../../syntax/facts/expressions.ts";

const SLICE = global("std.primitive.slice");
const FUTURE = global("std.future.Future");
const ITERATOR = global("std.iter.Iterator");

/** The field of a raw pointer that `*` reads. */
export const POINTEE = "__pointee";
/** The method that gives a collection of the same kind, with elements like its argument. */
export const FILLED_WITH = "__filled_with";
export const BOOLEAN = instance(primitive("bool"));
export const STRING = instance(global("std.string.String"));

export function primitive(name: string): Expression {
  return global(`std.primitive.${name}`);
}

/** An array counts as a slice, and a reference as what it refers to. */
export function sliceOf(element: Expression): Expression {
  return generic(SLICE, [element]);
}

export function vectorOf(element: Expression): Expression {
  return generic(global("std.vec.Vec"), [element]);
}

export function rangeOf(element: Expression): Expression {
  return generic(global("std.ops.Range"), [element]);
}

export function futureOf(output: Expression): Expression {
  return generic(FUTURE, [output]);
}

export function awaited(future: Expression): Expression {
  return first(typeArgument(future, 0, FUTURE), typeArgument(invoke(future, "into_future"), 0, FUTURE));
}

/** What a `for` loop over the value binds. */
export function elementOf(iterable: Expression): Expression {
  return first(typeArgument(iterable, 0, ITERATOR), typeArgument(invoke(iterable, "into_iter"), 0, ITERATOR));
}

/** A value of the generic type that `make` builds from the type of `content`. */
export function holding(make: (type: Expression) => Expression, content: Expression = UNKNOWN): Expression {
  return instance(make(typeOf(content)));
}
