/** How names are found in Kotlin. It shares Java's packages and its types, so that each sees the other. */
import { JAVA_RULES } from "../java/rules.ts";
import type { LinkRules } from "../language.ts";
import { getterName } from "./generated.ts";

export const KOTLIN_RULES: LinkRules = {
  ...JAVA_RULES,
  prelude: ["kotlin", "kotlin.collections", "kotlin.sequences", "kotlin.text", "kotlin.io", "java.lang"],
  // Arrays are spread with `*`.
  arrayType: undefined,
  // A lambda is not chosen by whether it gives a value.
  targetTyping: false,
  callOperator: "invoke",
  extensionMembers: true,
  separateStatics: true,
  functionsOverloadConstructors: true,
  otherReadings(name, space) {
    // A call may go through a property that holds a function, and a property may be a getter written in Java.
    if (space === "function") return [{ name, space: "data" }];
    return space === "data" && /^\p{Ll}/u.test(name) ? [{ name: getterName(name), space: "function" }] : [];
  },
};
