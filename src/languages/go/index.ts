import { isExcludedByName } from "../../builds/systems/go/constraints.ts";
import { BRACE_NOTATION } from "../../syntax/text/token-lines.ts";
import type { Language } from "../language.ts";
import { CONVENTIONS } from "./conventions.ts";
import { withNewAsCall } from "./new-values.ts";
import { namespaceOf, resolvePackage, sees } from "./packages.ts";
import { SYNTAX } from "./syntax.ts";

export const go: Language = {
  name: "go",
  extensions: [".go"],
  prepare: (text) => ({ grammar: "go", text: withNewAsCall(text) }),
  loadExtractor: async () => (await import("./extract.ts")).extract,
  loadProgramSyntax: async () => (await import("./program.ts")).PROGRAM,
  syntax: SYNTAX,
  conventions: CONVENTIONS,
  notation: BRACE_NOTATION,
  rules: {
    family: "go",
    resolveModule: resolvePackage,
    namespaceOf,
    sees,
    isExported: (name) => /^\p{Lu}/u.test(name),
    isInactive: isExcludedByName,
    localExtensions: true,
    prelude: ["builtin"],
    unboundNames: "unresolved",
    presumedUses: "wildcards",
    implicitMembers: "none",
    unboundMethods: true,
    memberOrder: "breadth",
    implicitInterfaces: true,
    embedsSupertypes: true,
    overloads: "variants",
    callingTypes: "converts",
  },
};
