import type { Language } from "../language.ts";
import { repair } from "./repair.ts";
import { KOTLIN_RULES } from "./rules.ts";

export const kotlin: Language = {
  name: "kotlin",
  extensions: [".kt", ".kts"],
  prepare: (text) => ({ grammar: "kotlin", text: repair(text) }),
  loadExtractor: async () => (await import("./file.ts")).visitFile,
  hasStubs: true,
  rules: KOTLIN_RULES,
};
