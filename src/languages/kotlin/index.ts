import type { Language } from "../language.ts";
import { visitFile } from "./file.ts";
import { repair } from "./repair.ts";
import { KOTLIN_RULES } from "./rules.ts";

export const kotlin: Language = {
  name: "kotlin",
  extensions: [".kt", ".kts"],
  prepare: (text) => ({ grammar: "kotlin", text: repair(text) }),
  extract: visitFile,
  rules: KOTLIN_RULES,
};
