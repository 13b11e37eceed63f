import { isTypeKind } from "../../graph/model.ts";
import type { Declaration, Outline } from "../../syntax/facts/facts.ts";
import type { Conventions } from "../conventions.ts";
import { declaredWithin, namesOf } from "../exports.ts";
import { loosely } from "../import-names.ts";

export const CONVENTIONS: Conventions = {
  packages: { ecosystem: "RubyGems", isExact: false, prefixesOf: gemNames, fold: loosely },
  hasOtherSource: undefined,
  exportsOf: exportsOf,
  hasInheritance: true,
  inheritsPrivateMethods: true,
  isDuckTyped: true,
  hasInlineTests: false,
  otherNamesOf: undefined,
  protocolMethods: /^(to_\w+|each|call|inspect|hash|eql\?|coerce|method_missing|respond_to_missing\?)$/,
  mayCreate: () => true,
  runsTopLevel: true,
  inertLines: undefined,
  runsOnLoad: undefined,
  loadsSilently: undefined,
  moduleNameOf: undefined,
  loadUsageRules: async () => (await import("./usage.ts")).usage,
  obeyedComments: undefined,
  blankLineDetachesComment: false,
};

/** Modules serve as namespaces, so the types in them count. */
function exportsOf(outline: Outline): string[] {
  const isOffered = ({ kind, parent }: Declaration): boolean =>
    parent?.kind === "file" || kind === "module" || isTypeKind(kind);
  return namesOf(declaredWithin(outline, "module").filter(isOffered));
}

/** Folding makes one of `rack/test` and `Rack::Test`, and of `activesupport` and `active_support`. */
function gemNames(name: string): string[] {
  return [name, name.replaceAll("-", "/"), name.replace(/^ruby-?|-(ruby|rb)$/, "")].map(loosely);
}
