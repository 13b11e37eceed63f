import type { Language, ParserInput } from "../language.ts";
import { JAVA_RULES } from "./rules.ts";
import type { JavaHooks } from "./walk.ts";

export const java: Language<ParserInput, JavaHooks> = {
  name: "java",
  extensions: [".java"],
  prepare: (text) => ({ grammar: "java", text }),
  loadExtractor: async () => (await import("./file.ts")).visitFile,
  hasStubs: true,
  rules: JAVA_RULES,
};
