import type { Language } from "../language.ts";
import { JAVA_RULES } from "./rules.ts";

export const java: Language = {
  name: "java",
  extensions: [".java"],
  prepare: (text) => ({ grammar: "java", text }),
  loadExtractor: async () => (await import("./file.ts")).visitFile,
  rules: JAVA_RULES,
};
