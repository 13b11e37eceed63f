import type { Language } from "../language.ts";
import { visitFile } from "./file.ts";
import { JAVA_RULES } from "./rules.ts";

export const java: Language = {
  name: "java",
  extensions: [".java"],
  prepare: (text) => ({ grammar: "java", text }),
  extract: visitFile,
  rules: JAVA_RULES,
};
