import { folderOf } from "../../base/paths.ts";
import { isAutoloadedFor } from "../../builds/systems/composer/autoload.ts";
import { BRACE_NOTATION } from "../../syntax/text/token-lines.ts";
import type { Language, ParserInput } from "../language.ts";
import { CONVENTIONS } from "./conventions.ts";
import { resolveModule } from "./includes.ts";
import { FORWARDING } from "./standard.ts";
import { SYNTAX } from "./syntax.ts";
import type { PhpHooks } from "./walk.ts";

export const php: Language<ParserInput, PhpHooks> = {
  name: "php",
  extensions: [".php", ".phtml", ".php3", ".php4", ".php5", ".php7", ".php8", ".phps", ".ctp"],
  shared: {
    extensions: [".inc", ".module", ".install", ".theme", ".profile", ".engine", ".test"],
    recognises: (text) => /<\?(?:php\s|=)/.test(text),
  },
  prepare: (text) => ({ grammar: "php", text }),
  loadExtractor: async () => (await import("./file.ts")).visitFile,
  loadProgramSyntax: async () => (await import("./program.ts")).PROGRAM,
  syntax: SYNTAX,
  conventions: CONVENTIONS,
  notation: BRACE_NOTATION,
  rules: {
    family: "php",
    resolveModule,
    packageManager: "composer",
    namespaceOf: () => "",
    importsByUse: true,
    // These hold copies of classes, which no autoloader would choose over the project's own.
    isInactive: (path) => /(?:^|\/)(?:vendor|fixtures?|stubs?)\//i.test(path),
    // A file beside this one may well be required by hand.
    wouldLoad: (from, declaring, project) =>
      folderOf(from) === folderOf(declaring) || isAutoloadedFor(project, from, declaring),
    prelude: [""],
    unboundNames: "external",
    implicitMembers: "none",
    forwarding: FORWARDING,
    untypedValues: true,
    missingMethod: "__call",
    fieldMaker: "__get",
    memberOrder: "depth",
    overloads: "variants",
    callingTypes: "any-constructor",
  },
};
