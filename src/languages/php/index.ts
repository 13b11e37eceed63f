import { BRACE_NOTATION } from "../../syntax/text/token-lines.ts";
import type { Language } from "../language.ts";
import { CONVENTIONS } from "./conventions.ts";
import { resolveModule } from "./includes.ts";
import { SYNTAX } from "./syntax.ts";

export const php: Language = {
  name: "php",
  extensions: [".php", ".phtml"],
  prepare: (text) => ({ grammar: "php", text }),
  loadExtractor: async () => (await import("./file.ts")).visitFile,
  hasStubs: true,
  syntax: SYNTAX,
  conventions: CONVENTIONS,
  notation: BRACE_NOTATION,
  rules: {
    family: "php",
    resolveModule,
    namespaceOf: () => "",
    importsByUse: true,
    // These hold copies of classes, which no autoloader would choose over the project's own.
    isInactive: (path) => /(?:^|\/)(?:vendor|fixtures?|stubs?)\//i.test(path),
    prelude: [""],
    unboundNames: "external",
    implicitMembers: "none",
    memberOrder: "depth",
    overloads: "variants",
    callingTypes: "any-constructor",
  },
};
