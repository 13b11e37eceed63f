/** The implicit conversions between the types of .NET. */

/** For each numeric type, those that it widens to, best first. An `int` may be a constant, which also narrows. */
const WIDENINGS = {
  SByte: "Int16 Int32 Int64 Single Double Decimal",
  Byte: "Int16 UInt16 Int32 UInt32 Int64 UInt64 Single Double Decimal",
  Int16: "Int32 Int64 Single Double Decimal",
  UInt16: "Int32 UInt32 Int64 UInt64 Single Double Decimal",
  Char: "UInt16 Int32 UInt32 Int64 UInt64 Single Double Decimal",
  Int32: "Int64 Single Double Decimal UInt32 UInt64 Int16 UInt16 Byte SByte",
  UInt32: "Int64 UInt64 Single Double Decimal",
  Int64: "Single Double Decimal",
  UInt64: "Single Double Decimal",
  Single: "Double",
};

export const CONVERSIONS: Readonly<Record<string, readonly string[]>> = Object.fromEntries(
  Object.entries({
    ...WIDENINGS,
    String: "ReadOnlySpan",
    __Array: "Span ReadOnlySpan Memory ReadOnlyMemory",
    Span: "ReadOnlySpan",
    Memory: "ReadOnlyMemory",
    DateTime: "DateTimeOffset",
  }).map(([from, targets]) => [`System.${from}`, targets.split(" ").map((target) => `System.${target}`)]),
);
