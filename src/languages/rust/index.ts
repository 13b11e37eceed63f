import type { Language, ParserInput } from "../language.ts";
import { CONVENTIONS } from "./conventions.ts";
import { rewriteMacros } from "./macro-rewrite.ts";
import { ambientModule, resolveModule } from "./resolver.ts";
import { SYNTAX } from "./syntax.ts";
import type { RustHooks } from "./walk.ts";

/** Wider than the real prelude, which does no harm: code that compiles has imported the rest. */
const PRELUDE =
  "option result iter primitive vec string boxed clone default convert ops mem pin marker cmp derive macros"
    .split(" ")
    .map((name) => `std.${name}`);

export const rust: Language<ParserInput, RustHooks> = {
  name: "rust",
  extensions: [".rs"],
  prepare: (text) => ({ grammar: "rust", text: rewriteMacros(text) }),
  loadExtractor: async () => (await import("./items.ts")).extractRust,
  loadProgramSyntax: async () => (await import("./program.ts")).PROGRAM,
  syntax: SYNTAX,
  conventions: CONVENTIONS,
  notation: { lineComment: "//", emptyBlock: " {}", hasLoneQuotes: true },
  rules: {
    family: "rust",
    resolveModule,
    ambientModule,
    packageManager: "cargo",
    closedModules: true,
    prelude: PRELUDE,
    unboundNames: "unresolved",
    presumedUses: "wildcards",
    implicitMembers: "none",
    extendsAnyType: true,
    unboundMethods: true,
    memberOrder: "depth",
    overloads: "variants",
    callingTypes: "own-constructor",
  },
};
