import type { Outline } from "../../syntax/facts/facts.ts";
import type { Conventions } from "../conventions.ts";
import { declaredWithin, namesOf } from "../exports.ts";

export const CONVENTIONS: Conventions = {
  packages: undefined,
  hasOtherSource: undefined,
  exportsOf: exportsOf,
  hasInheritance: true,
  isDuckTyped: false,
  hasInlineTests: false,
  otherNamesOf: undefined,
  protocolMethods: undefined,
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

/** A header gives all that it has to whoever includes it. Any other file gives only what a linker can see. */
function exportsOf(outline: Outline, path: string): string[] {
  const topLevel = declaredWithin(outline, "namespace");
  if (!/\.c(c|pp|xx|\+\+)?$/.test(path)) return topLevel.map(({ name }) => name);
  return namesOf(topLevel.filter(({ kind, prototype }) => !prototype && (kind === "function" || kind === "variable")));
}
