import type { Language } from "../language.ts";
import { visitFile } from "./file.ts";
import { resolveModule } from "./includes.ts";
import { LIBRARY } from "./library.ts";

export const php: Language = {
  name: "php",
  extensions: [".php", ".phtml"],
  prepare: (text) => ({ grammar: "php", text }),
  extract: visitFile,
  rules: {
    family: "php",
    resolveModule,
    namespaceOf: () => "",
    importsByUse: true,
    prelude: [""],
    unboundNames: "external",
    implicitMembers: "none",
    memberOrder: "depth",
    overloads: "variants",
    callingTypes: "any-constructor",
    library: LIBRARY,
  },
};
