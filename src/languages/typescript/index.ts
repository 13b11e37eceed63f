import { BRACE_NOTATION } from "../../syntax/text/token-lines.ts";
import type { Extractor, Language, LinkRules, ParserInput } from "../language.ts";
import { CONVENTIONS } from "./conventions.ts";
import { GLOBAL_NAMESPACE } from "./globals.ts";
import { withKnownJsx, withKnownScript, withKnownTypes } from "./grammar-gaps.ts";
import { resolveModule } from "./resolve.ts";
import { SYNTAX } from "./syntax.ts";
import type { TypeScriptHooks } from "./walk.ts";

/** Flow's annotations are close enough to TypeScript's for that grammar to read most of them. */
const FLOW_PRAGMA = /^\s*(?:\/\/|\/?\*+)\s*@flow\b/m;
const HEADER_LENGTH = 1000;

const rules: LinkRules = {
  family: "typescript",
  resolveModule,
  defaultExport: "default",
  prelude: ["", GLOBAL_NAMESPACE],
  unboundNames: "external",
  tracesOrigins: true,
  implicitMembers: "none",
  untypedValues: true,
  separateStatics: true,
  memberOrder: "depth",
  overloads: "first-fit",
  callingTypes: "any-constructor",
  functionType: "Function",
  dictionaryType: "Record",
  primitives: ["String", "Number", "Boolean"],
};

export const typescript: Language<ParserInput, TypeScriptHooks> = {
  name: "typescript",
  extensions: [".ts", ".tsx", ".mts", ".cts"],
  prepare: (text, extension) =>
    extension === ".tsx"
      ? { grammar: "tsx", text: withKnownJsx(withKnownTypes(text)) }
      : { grammar: "typescript", text: withKnownTypes(text) },
  loadExtractor: () => loadExtractor("typescript"),
  loadProgramSyntax: async () => (await import("./program.ts")).PROGRAM,
  syntax: SYNTAX,
  conventions: CONVENTIONS,
  notation: BRACE_NOTATION,
  rules,
};

export const javascript: Language<ParserInput, TypeScriptHooks> = {
  name: "javascript",
  extensions: [".js", ".jsx", ".mjs", ".cjs"],
  prepare: (text) => ({
    grammar: FLOW_PRAGMA.test(text.slice(0, HEADER_LENGTH)) ? "tsx" : "javascript",
    text: withKnownJsx(withKnownScript(text)),
  }),
  loadExtractor: () => loadExtractor("javascript"),
  loadProgramSyntax: async () => (await import("./program.ts")).PROGRAM,
  syntax: SYNTAX,
  conventions: CONVENTIONS,
  notation: BRACE_NOTATION,
  rules,
};

async function loadExtractor(dialect: "typescript" | "javascript"): Promise<Extractor<ParserInput, TypeScriptHooks>> {
  const { extract } = await import("./extract.ts");
  return (root, facts, _, hooks) => extract(root, facts, { dialect, hooks });
}
