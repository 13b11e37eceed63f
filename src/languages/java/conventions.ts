import { type Conventions, nameAfter } from "../conventions.ts";
import { declaredWithin, isPublic, namesOf } from "../exports.ts";
import { MAVEN } from "./import-names.ts";
import { hasOtherSource } from "./known-names.ts";

export const CONVENTIONS: Conventions = {
  packages: MAVEN,
  hasOtherSource: hasOtherSource,
  exportsOf: (outline) => namesOf(declaredWithin(outline, "namespace").filter(isPublic)),
  hasInheritance: true,
  isDuckTyped: false,
  hasInlineTests: false,
  otherNamesOf: (symbol) => nameAfter(/^(get|is|set)/, symbol),
  protocolMethods: /^(toString|equals|hashCode|compareTo|close|iterator)$/,
  mayCreate: (_before, after) => /^(\.class|::new)\b/.test(after),
  runsTopLevel: false,
  inertLines: undefined,
  runsOnLoad: undefined,
  loadsSilently: undefined,
  moduleNameOf: undefined,
  loadUsageRules: async () => (await import("./usage.ts")).usage,
  obeyedComments: undefined,
  blankLineDetachesComment: false,
};
