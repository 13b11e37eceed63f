import { BRACE_NOTATION } from "../../syntax/text/token-lines.ts";
import type { Language, ParserInput } from "../language.ts";
import { CONVENTIONS } from "./conventions.ts";
import { JAVA_RULES } from "./rules.ts";
import { SYNTAX } from "./syntax.ts";
import type { JavaHooks } from "./walk.ts";

export const java: Language<ParserInput, JavaHooks> = {
  name: "java",
  extensions: [".java"],
  prepare: (text) => ({ grammar: "java", text }),
  loadExtractor: async () => (await import("./file.ts")).visitFile,
  loadProgramSyntax: async () => (await import("./program.ts")).PROGRAM,
  syntax: SYNTAX,
  conventions: CONVENTIONS,
  notation: BRACE_NOTATION,
  rules: JAVA_RULES,
};
