/** C and C++. They share one extractor and one set of rules, since each can include the other's headers. */

import { unique } from "../../base/collections.ts";
import { areLinked } from "../../builds/systems/native/programs.ts";
import { BRACE_NOTATION } from "../../syntax/text/token-lines.ts";
import type { Language, LinkRules } from "../language.ts";
import { CONVENTIONS } from "./conventions.ts";
import { resolveInclude } from "./includes.ts";
import { type PreparedSource, prepare } from "./prepare/index.ts";
import { tokenize } from "./prepare/tokens.ts";
import { CONVERSIONS, PRIMITIVES } from "./primitives.ts";
import { SYNTAX } from "./syntax.ts";

const rules: LinkRules = {
  family: "c",
  resolveModule: resolveInclude,
  namespaceOf: () => "",
  nestedNamespaces: true,
  textualIncludes: true,
  namesInText: (text) => unique(tokenize(text).flatMap((token) => (token.kind === "word" ? token.text : []))),
  publishedWildcards: true,
  redeclarations: true,
  areLinked,
  prelude: [],
  unboundNames: "external",
  implicitMembers: "all",
  outOfLineMembers: true,
  memberOrder: "depth",
  overloads: "best-fit",
  callingTypes: "own-constructor",
  implicitCopies: true,
  convertingConstructors: true,
  primitives: PRIMITIVES,
  conversions: CONVERSIONS,
};

const loadExtractor = async () => (await import("./extract.ts")).extract;
const loadProgramSyntax = async () => (await import("./program.ts")).PROGRAM;

export const c: Language<PreparedSource> = {
  name: "c",
  extensions: [".h", ".c"],
  shared: {
    extensions: [".inc", ".def"],
    // Makefiles and assemblers use these extensions too, and start their comments with `# `.
    recognises: (text) => /^#(?:include\s*["<]|(?:define|ifn?def|pragma) )/m.test(text) && !text.includes("<?php"),
  },
  prepare,
  loadExtractor,
  loadProgramSyntax,
  syntax: SYNTAX,
  conventions: { ...CONVENTIONS, hasInheritance: false },
  notation: BRACE_NOTATION,
  rules,
};

export const cpp: Language<PreparedSource> = {
  name: "cpp",
  extensions: ".cpp .cc .cxx .c++ .hpp .hh .hxx .h++ .ipp .tpp .tcc .txx .inl .cu .cuh .hip .ino".split(" "),
  prepare,
  loadExtractor,
  loadProgramSyntax,
  syntax: SYNTAX,
  conventions: CONVENTIONS,
  notation: BRACE_NOTATION,
  rules,
};
