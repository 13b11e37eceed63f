import type { Expression } from "../../syntax/facts/expressions.ts";
import { type Alias, type Outline, WHOLE_MODULE } from "../../syntax/facts/facts.ts";
import { type Conventions, isOutsideTypeTest } from "../conventions.ts";
import { sharedNames } from "../exports.ts";
import { same } from "../import-names.ts";

export const CONVENTIONS: Conventions = {
  packages: { ecosystem: "npm", isExact: true, prefixesOf: (name) => [name], fold: same },
  hasOtherSource: undefined,
  exportsOf: exportsOf,
  hasInheritance: true,
  isDuckTyped: true,
  hasInlineTests: false,
  otherNamesOf: undefined,
  protocolMethods: /^(toString|toJSON|valueOf|then|next|handleEvent)$/,
  mayCreate: isOutsideTypeTest,
  runsTopLevel: true,
  inertLines: undefined,
  runsOnLoad: undefined,
  loadsSilently: undefined,
  moduleNameOf: undefined,
  loadUsageRules: async () => (await import("./usage.ts")).usage,
  obeyedComments: undefined,
  blankLineDetachesComment: false,
};

/** A default export goes by the name that it is declared under, as its node does. */
function exportsOf(outline: Outline): string[] {
  const [file] = outline.declarations;
  const nameOf = ({ name, value }: Alias): string =>
    name === "default" || name === WHOLE_MODULE ? (ownNameOf(value) ?? "default") : name;
  const aliases = (file.aliases ?? []).filter(({ reach }) => reach !== "inside");
  const merged = (file.wildcards ?? []).flatMap(({ value, reach }) =>
    reach !== "inside" && value.kind === "record" ? value.members : [],
  );
  return [...sharedNames(outline), ...aliases.map(nameOf), ...merged.map(({ name }) => name)];
}

function ownNameOf(value: Expression): string | undefined {
  if (value.kind === "declared") return value.declaration.name || undefined;
  return value.kind === "name" ? value.name : undefined;
}
