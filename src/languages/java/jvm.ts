/** The types and values that Java and Kotlin have in common. */
import {
  type Expression,
  generic,
  global,
  instance,
  invoke,
  NULL,
  UNKNOWN,
  union,
} from "../../syntax/facts/expressions.ts";

export const STRING_TYPE = global("java.lang.String");

export const VOID_TYPE = global("void");

export const STRING = instance(STRING_TYPE);
export const BOOLEAN = instance(global("boolean"));
export const CHAR = instance(global("char"));
export const INT = instance(global("int"));
export const LONG = instance(global("long"));
export const FLOAT = instance(global("float"));
export const DOUBLE = instance(global("double"));

const ARRAY_TYPE = global("jvm.Array");
const ENUM_TYPE = global("java.lang.Enum");

export function arrayOf(element: Expression): Expression {
  return generic(ARRAY_TYPE, [element]);
}

export function enumBase(enumType: Expression): Expression {
  return generic(ENUM_TYPE, [enumType]);
}

/** What a loop over an array or an iterable yields. */
export function elementOf(values: Expression): Expression {
  return invoke(invoke(values, "iterator"), "next");
}

/** A value of the type that a function, or an interface with one abstract method, returns. */
export function resultOf(callee: Expression): Expression {
  return callee === UNKNOWN ? UNKNOWN : { kind: "call", callee, args: [], spread: true, line: 0 };
}

/** As in the name of a property's accessor. */
export function capitalize(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** The value of an expression with several branches. */
export function oneOf(values: readonly Expression[]): Expression {
  return union(values.filter((value) => value !== NULL));
}
