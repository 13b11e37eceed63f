import type { Language } from "../language.ts";
import { globalMixins, isAutoloaded, resolveModule } from "./modules.ts";

export const ruby: Language = {
  name: "ruby",
  extensions: [".rb", ".rake", ".gemspec", ".ru", "Rakefile", "Gemfile"],
  prepare: (text) => ({ grammar: "ruby", text }),
  loadExtractor: async () => (await import("./extract.ts")).extract,
  notation: { lineComment: "#", emptyBlock: "; end", blockEnd: "end" },
  rules: {
    family: "ruby",
    resolveModule,
    importsByUse: isAutoloaded,
    implicitImports: (from, project) => ({ wildcards: globalMixins(from, project), aliases: [] }),
    namespaceOf: () => "",
    prelude: [],
    unboundNames: "external-data",
    implicitMembers: "all",
    separateStatics: true,
    memberOrder: "depth",
    overloads: "variants",
    callingTypes: "any-constructor",
    topType: "Object",
  },
};
