import type { Language, ParserInput } from "../language.ts";
import { CONVENTIONS } from "./conventions.ts";
import { withShortComments } from "./long-comments.ts";
import { resolveModule, submodule } from "./modules.ts";
import { SYNTAX } from "./syntax.ts";
import type { PythonHooks } from "./walk.ts";

export const python: Language<ParserInput, PythonHooks> = {
  name: "python",
  extensions: [".py", ".pyi", ".pyw"],
  prepare: (text) => ({ grammar: "python", text: withShortComments(text) }),
  loadExtractor: async () => (await import("./extract.ts")).extract,
  loadProgramSyntax: async () => (await import("./program.ts")).PROGRAM,
  syntax: SYNTAX,
  conventions: CONVENTIONS,
  notation: { lineComment: "#", emptyBlock: ": pass" },
  rules: {
    family: "python",
    resolveModule,
    submodule,
    isExported: (name) => !name.startsWith("_"),
    prelude: ["builtins"],
    unboundNames: "external",
    presumedUses: "wildcards",
    tracesOrigins: true,
    // A class body sees its own members, but only those above: the extractor follows that itself.
    implicitMembers: "none",
    untypedValues: true,
    missingMethod: "__getattr__",
    unboundMethods: true,
    cooperativeSuper: true,
    memberOrder: "depth",
    overloads: "first-fit",
    callingTypes: "own-constructor",
    topType: "builtins.object",
    conversions: { "builtins.int": ["builtins.float"] },
  },
};
