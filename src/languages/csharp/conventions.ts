import type { Conventions } from "../conventions.ts";
import { sharedNames } from "../exports.ts";
import { NUGET } from "./import-names.ts";

export const CONVENTIONS: Conventions = {
  packages: NUGET,
  hasOtherSource: undefined,
  exportsOf: sharedNames,
  hasInheritance: true,
  isDuckTyped: false,
  hasInlineTests: false,
  otherNamesOf: undefined,
  protocolMethods: /^(Dispose(Async)?|GetEnumerator|Equals|CompareTo|Deconstruct)$/,
  mayCreate: () => true,
  runsTopLevel: false,
  inertLines: undefined,
  runsOnLoad: undefined,
  loadsSilently: undefined,
  moduleNameOf: undefined,
  loadUsageRules: async () => (await import("./usage.ts")).usage,
  obeyedComments: undefined,
  blankLineDetachesComment: false,
};
