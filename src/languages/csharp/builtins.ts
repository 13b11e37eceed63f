/** The types that C# has syntax for, and what its loops, `await` and indexing do with values. */
import {
  type Expression,
  first,
  generic,
  global,
  instance,
  invoke,
  member,
  type RecordMember,
  record,
  typeArgument,
  typeOf,
  UNKNOWN,
} from "../../syntax/facts/expressions.ts";

export const INDEXER = "this[]";

const KEYWORD_TYPES = new Map(
  Object.entries({
    bool: "Boolean",
    byte: "Byte",
    char: "Char",
    decimal: "Decimal",
    double: "Double",
    float: "Single",
    int: "Int32",
    long: "Int64",
    nint: "IntPtr",
    nuint: "UIntPtr",
    object: "Object",
    sbyte: "SByte",
    short: "Int16",
    string: "String",
    uint: "UInt32",
    ulong: "UInt64",
    ushort: "UInt16",
    void: "Void",
  }).map(([keyword, name]) => [keyword, global(`System.${name}`)]),
);

export const VOID = keywordType("void");
export const ASYNC_ACTION = global("System.Threading.Tasks.__AsyncAction");
export const BOOLEAN = instance(keywordType("bool"));
export const CHARACTER = instance(keywordType("char"));
export const INTEGER = instance(keywordType("int"));
export const STRING = instance(keywordType("string"));
export const TYPE = instance(global("System.Type"));

const ARRAY = global("System.__Array");
const GRID = global("System.__Grid");
const ENUMERABLE = global("System.Collections.Generic.IEnumerable");
const ASYNC_ENUMERABLE = global("System.Collections.Generic.IAsyncEnumerable");
const GROUPING = global("System.Linq.IGrouping");
const ASYNC_FUNCTION = global("System.Threading.Tasks.__AsyncFunction");

const NUMBER_SUFFIXES = new Map(
  Object.entries({ l: "long", u: "uint", ul: "ulong", lu: "ulong", f: "float", d: "double", m: "decimal" }).map(
    ([suffix, keyword]) => [suffix, instance(keywordType(keyword))],
  ),
);

export function keywordType(keyword: string): Expression {
  return KEYWORD_TYPES.get(keyword) ?? UNKNOWN;
}

export function integerLiteral(text: string): Expression {
  return NUMBER_SUFFIXES.get(/[ul]{1,2}$/.exec(text.toLowerCase())?.[0] ?? "") ?? INTEGER;
}

export function realLiteral(text: string): Expression {
  return NUMBER_SUFFIXES.get(/[fm]$/.exec(text.toLowerCase())?.[0] ?? "d") ?? UNKNOWN;
}

export function arrayOf(element: Expression): Expression {
  return generic(ARRAY, [element]);
}

/** An array of several dimensions. */
export function gridOf(element: Expression): Expression {
  return generic(GRID, [element]);
}

/** A tuple has each element under its position, `Item1` and so on, and under its name when it has one. */
export function tupleOf(elements: readonly { name: string | undefined; value: Expression }[]): Expression {
  return record(
    elements.flatMap(({ name, value }, index): RecordMember[] => {
      const positional = { name: positionName(index), value };
      return name && name !== positional.name ? [positional, { name, value }] : [positional];
    }),
  );
}

export function positionName(index: number): string {
  return `Item${index + 1}`;
}

/** What deconstruction and positional patterns take from a value. */
export function partOf(value: Expression, index: number): Expression {
  return value === UNKNOWN ? UNKNOWN : member(value, positionName(index));
}

export function sequenceOf(element: Expression): Expression {
  return instance(generic(ENUMERABLE, [typeOf(element)]));
}

export function groupOf(key: Expression, element: Expression): Expression {
  return instance(generic(GROUPING, [typeOf(key), typeOf(element)]));
}

export function elementOf(sequence: Expression): Expression {
  if (sequence === UNKNOWN) return UNKNOWN;
  return first(typeArgument(sequence, 0, ENUMERABLE), member(invoke(sequence, "GetEnumerator"), "Current"));
}

export function asyncElementOf(sequence: Expression): Expression {
  return typeArgument(sequence, 0, ASYNC_ENUMERABLE);
}

/** What an `async` lambda gives: whichever kind of task its place calls for. */
export function asyncResult(result: Expression): Expression {
  return instance(generic(ASYNC_FUNCTION, [typeOf(result)]));
}

export function awaited(task: Expression): Expression {
  return task === UNKNOWN ? UNKNOWN : member(task, "Result");
}
