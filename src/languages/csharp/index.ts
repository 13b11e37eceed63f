import { canUse } from "../../builds/systems/dotnet/references.ts";
import { BRACE_NOTATION } from "../../syntax/text/token-lines.ts";
import type { Language } from "../language.ts";
import { CONVENTIONS } from "./conventions.ts";
import { CONVERSIONS } from "./conversions.ts";
import { withoutDirectives } from "./directives.ts";
import { SYNTAX } from "./syntax.ts";
import { implicitImports } from "./usings.ts";

// The grammar reads `a && b?.C()` as `(a && b)?.C()`. Without the question mark it is right, and types the same.
const NULL_CONDITIONAL = /\?(?=\s*\.\D)|(?<=[\w)\]])\?(?=\[)/g;

export const csharp: Language = {
  name: "csharp",
  extensions: [".cs"],
  prepare: (text) => ({ grammar: "c_sharp", text: withoutDirectives(text).replace(NULL_CONDITIONAL, " ") }),
  loadExtractor: async () => (await import("./extract.ts")).extract,
  loadProgramSyntax: async () => (await import("./program.ts")).PROGRAM,
  syntax: SYNTAX,
  conventions: CONVENTIONS,
  notation: BRACE_NOTATION,
  rules: {
    family: "csharp",
    namespaceOf: () => "",
    nestedNamespaces: true,
    // Where a project does not import these implicitly, code that compiles has imported them itself.
    prelude: [
      "System",
      "System.Collections.Generic",
      "System.IO",
      "System.Linq",
      "System.Net.Http",
      "System.Threading",
      "System.Threading.Tasks",
    ],
    implicitImports,
    sees: canUse,
    packageManager: "nuget",
    importsByUse: true,
    typeArity: true,
    extensionMembers: true,
    staticExtensions: true,
    unboundNames: "external",
    implicitMembers: "all",
    memberOrder: "depth",
    overloads: "best-fit",
    infersBeforeChoosing: true,
    singlePhaseOverloads: true,
    extensionsMustFit: true,
    voidType: "System.Void",
    callingTypes: "own-constructor",
    topType: "System.Object",
    conversions: CONVERSIONS,
  },
};
