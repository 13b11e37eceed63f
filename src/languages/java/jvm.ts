/** The types that the JVM's languages build in. */
import { type Expression, generic, global, instance, invoke } from "../../syntax/expressions.ts";

export const STRING_TYPE = global("java.lang.String");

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
