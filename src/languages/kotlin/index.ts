import { BRACE_NOTATION } from "../../syntax/text/token-lines.ts";
import type { Language } from "../language.ts";
import { CONVENTIONS } from "./conventions.ts";
import { repair } from "./repair.ts";
import { KOTLIN_RULES } from "./rules.ts";
import { SYNTAX } from "./syntax.ts";

export const kotlin: Language = {
  name: "kotlin",
  extensions: [".kt", ".kts"],
  prepare: (text) => ({ grammar: "kotlin", text: repair(text) }),
  loadExtractor: async () => (await import("./file.ts")).visitFile,
  loadProgramSyntax: async () => (await import("./program.ts")).PROGRAM,
  syntax: SYNTAX,
  conventions: CONVENTIONS,
  notation: BRACE_NOTATION,
  rules: KOTLIN_RULES,
};
