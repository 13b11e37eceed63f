/** The built-in types, as far as choosing an overload needs them. Sizes are those of 64-bit Linux. */
import { type Expression, global, instance } from "../../syntax/facts/expressions.ts";

const ARITHMETIC = [
  "int",
  "long",
  "unsigned",
  "unsigned long",
  "long long",
  "unsigned long long",
  "double",
  "float",
  "long double",
  "short",
  "unsigned short",
  "char",
  "signed char",
  "unsigned char",
  "wchar_t",
  "bool",
];

const SPELLINGS = new Map([
  ["", "int"],
  ["_Bool", "bool"],
  ["int8_t", "signed char"],
  ["uint8_t", "unsigned char"],
  ["int16_t", "short"],
  ["uint16_t", "unsigned short"],
  ["int32_t", "int"],
  ["uint32_t", "unsigned"],
  ...["int64_t", "ssize_t", "ptrdiff_t", "intptr_t"].map((name) => [name, "long"] as const),
  ...["uint64_t", "size_t", "uintptr_t"].map((name) => [name, "unsigned long"] as const),
]);

export const PRIMITIVES: readonly string[] = [...ARITHMETIC, "va_list"];

export const CONVERSIONS: Readonly<Record<string, readonly string[]>> = {
  ...Object.fromEntries(ARITHMETIC.map((name) => [name, ARITHMETIC.filter((other) => other !== name)])),
  float: ["double", ...ARITHMETIC.filter((other) => other !== "float" && other !== "double")],
  "char*": ["std.string", "std.string_view"],
  "std.string": ["std.string_view"],
};

const TYPES = new Map(ARITHMETIC.map((name) => [name, global(name)]));
const POINTERS = new Map([...TYPES].map(([name, type]) => [type, global(`${name}*`)]));

export const BOOLEAN = valueOfType("bool");
export const CHARACTER = valueOfType("char");
export const SIZE = valueOfType("size_t");
export const STRING = instance(global("char*"));

export function primitiveType(spelling: string): Expression | undefined {
  const known = TYPES.get(SPELLINGS.get(spelling) ?? spelling);
  if (known) return known;
  const isRedundant = (word: string): boolean => word === "int" || (word === "signed" && !spelling.includes("char"));
  const words = spelling.split(/\s+/).filter((word) => !isRedundant(word) && word !== "const");
  const name = words.sort((a, b) => Number(b.endsWith("signed")) - Number(a.endsWith("signed"))).join(" ");
  return TYPES.get(SPELLINGS.get(name) ?? name);
}

/** As the type of a parameter or template argument, a pointer to a class is that class. */
export function pointerTo(type: Expression): Expression {
  return POINTERS.get(type) ?? type;
}

export function numberValue(literal: string): Expression {
  const text = literal.toLowerCase();
  if (text.startsWith("0x") ? text.includes("p") : /[.e]/.test(text)) {
    return valueOfType(text.endsWith("f") ? "float" : "double");
  }
  const suffix = /[ul]*$/.exec(text)?.[0] ?? "";
  return valueOfType(`${suffix.includes("u") ? "unsigned" : "int"}${suffix.replace("u", "").replaceAll("l", " long")}`);
}

function valueOfType(spelling: string): Expression {
  return instance(primitiveType(spelling) ?? global(spelling));
}
