import type { Language, ParserInput } from "../language.ts";
import { CONVENTIONS } from "./conventions.ts";
import { globalMixins, reopens, resolveModule } from "./modules.ts";
import { SYNTAX } from "./syntax.ts";
import type { RubyHooks } from "./walk.ts";

export const ruby: Language<ParserInput, RubyHooks> = {
  name: "ruby",
  extensions: [".rb", ".rake", ".gemspec", ".ru", "Rakefile", "Gemfile"],
  prepare: (text) => ({ grammar: "ruby", text }),
  loadExtractor: async () => (await import("./extract.ts")).extract,
  loadProgramSyntax: async () => (await import("./program.ts")).PROGRAM,
  syntax: SYNTAX,
  conventions: CONVENTIONS,
  notation: { lineComment: "#", emptyBlock: "; end", blockEnd: "end" },
  rules: {
    family: "ruby",
    resolveModule,
    implicitImports: (from, project) => ({ wildcards: globalMixins(from, project), aliases: [] }),
    packageManager: "gem",
    namespaceOf: () => "",
    prelude: [],
    unboundNames: "external-data",
    implicitMembers: "all",
    separateStatics: true,
    untypedValues: true,
    missingMethod: "method_missing",
    reopens,
    memberOrder: "depth",
    overloads: "variants",
    callingTypes: "any-constructor",
    topType: "Object",
  },
};
