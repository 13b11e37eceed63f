import type { Language } from "../language.ts";
import { LIBRARY, PRELUDE } from "./library.ts";
import { rewriteMacros } from "./macro-rewrite.ts";
import { ambientModule, resolveModule } from "./resolver.ts";

export const rust: Language = {
  name: "rust",
  extensions: [".rs"],
  prepare: (text) => ({ grammar: "rust", text: rewriteMacros(text) }),
  loadExtractor: async () => (await import("./items.ts")).extractRust,
  notation: { lineComment: "//", emptyBlock: " {}", hasLoneQuotes: true },
  rules: {
    family: "rust",
    resolveModule,
    ambientModule,
    closedModules: true,
    prelude: PRELUDE,
    unboundNames: "unresolved",
    presumedUses: "wildcards",
    implicitMembers: "none",
    unboundMethods: true,
    memberOrder: "depth",
    overloads: "variants",
    callingTypes: "own-constructor",
    library: LIBRARY,
  },
};
