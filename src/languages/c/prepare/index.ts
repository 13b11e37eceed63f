/**
 * Turns a C or C++ file into text that the grammars can parse, without a preprocessor or any other file.
 *
 * Invariant: every line keeps its number. What is taken out is handed to the extractor as notes.
 */
import type { LineRange } from "../../../graph/model.ts";
import { blank } from "../../embedding.ts";
import type { ParserInput } from "../../language.ts";
import { mendDeclarations } from "./declarations.ts";
import { type Include, type Macro, readDirectives } from "./directives.ts";
import { Draft } from "./draft.ts";
import { mendGrammarGaps } from "./grammar-gaps.ts";
import { type Token, tokenize } from "./tokens.ts";

export interface PreparedSource extends ParserInput {
  readonly original: string;
  /** False for a header that shows no sign of C++, even when the C++ grammar reads it. */
  readonly isCpp: boolean;
  readonly includes: readonly Include[];
  readonly macros: readonly Macro[];
  readonly inactive: readonly LineRange[];
  readonly macroUses: readonly Token[];
  readonly macroFunctions: ReadonlyMap<number, readonly string[]>;
}

const CPP_KEYWORDS = new Set("class namespace template using new delete try catch throw operator private".split(" "));

const EITHER_LANGUAGE = new Set([".h", ".inc", ".def"]);
const GPU_EXTENSIONS = new Set([".cu", ".cuh", ".hip"]);
/** The `<<<grid, block>>>` of a kernel's launch, and the words that say where code runs. */
const GPU_SYNTAX = /<<<[^;]{0,500}?>>>|\b__(?:global|device|host|shared|constant|managed|forceinline)__\b/g;

export function prepare(written: string, extension: string): PreparedSource {
  const original = GPU_EXTENSIONS.has(extension) ? written.replace(GPU_SYNTAX, blank) : written;
  const { code, removed, includes, macros, inactive } = readDirectives(tokenize(original));
  const isCpp = EITHER_LANGUAGE.has(extension) ? showsCpp(code) : extension !== ".c";
  // The C++ grammar reads C too, unless that uses the keywords of C++ as names.
  const needsC = !isCpp && (extension === ".c" || code.some(({ text }) => CPP_KEYWORDS.has(text)));
  const draft = new Draft(code, !needsC);
  mendGrammarGaps(draft);
  mendDeclarations(draft, { from: 0, to: code.length });
  const { macroFunctions } = draft;
  const macroUses = draft.macroUses.sort((a, b) => a.start - b.start);
  const text = draft.apply(original, removed);
  return {
    grammar: needsC ? "c" : "cpp",
    text,
    original,
    isCpp,
    includes,
    macros,
    inactive,
    macroUses,
    macroFunctions,
  };
}

function showsCpp(code: readonly Token[]): boolean {
  return code.some(({ text }, index) => {
    const next = code[index + 1];
    if (text === "::") return next?.kind === "word";
    if (text === "template") return next?.text === "<";
    if (text === "public" || text === "private") return next?.text === ":";
    if (text === "namespace" && next?.text === "{") return true;
    if (text === "operator") return code[index + 2]?.text === "(" || code[index + 3]?.text === "(";
    return (CPP_KEYWORDS.has(text) || text === "virtual") && next?.kind === "word";
  });
}
