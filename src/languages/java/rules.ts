/** How names are found in Java. A type is known by its declared package, so within a checkout no manifest or folder name matters. */
import type { LinkRules } from "../language.ts";

/** Each primitive type with its box, and the primitive types that it widens to. */
const PRIMITIVES = [
  { name: "boolean", box: "java.lang.Boolean", wider: [] },
  { name: "byte", box: "java.lang.Byte", wider: ["short", "int", "long", "float", "double"] },
  { name: "short", box: "java.lang.Short", wider: ["int", "long", "float", "double"] },
  { name: "char", box: "java.lang.Character", wider: ["int", "long", "float", "double"] },
  { name: "int", box: "java.lang.Integer", wider: ["long", "float", "double"] },
  { name: "long", box: "java.lang.Long", wider: ["float", "double"] },
  { name: "float", box: "java.lang.Float", wider: ["double"] },
  { name: "double", box: "java.lang.Double", wider: [] },
];

export const JAVA_RULES: LinkRules = {
  family: "java",
  namespaceOf: (_path, packageName) => packageName ?? "",
  packageManager: "maven",
  prelude: ["java.lang"],
  unboundNames: "external",
  presumedUses: "all",
  implicitMembers: "all",
  memberOrder: "depth",
  functionalInterfaces: true,
  overloads: "best-fit",
  targetTyping: true,
  voidType: "void",
  callingTypes: "own-constructor",
  topType: "java.lang.Object",
  arrayType: "jvm.Array",
  primitives: PRIMITIVES.map(({ name }) => name),
  conversions: Object.fromEntries(
    PRIMITIVES.flatMap(({ name, box, wider }) => [
      [name, [...wider, box]],
      [box, [name, ...wider]],
    ]),
  ),
};
