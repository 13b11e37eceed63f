import type { SymbolNode } from "../../graph/model.ts";
import { type Conventions, isOutsideTypeTest, nameAfter } from "../conventions.ts";
import { sharedNames } from "../exports.ts";
import { PACKAGIST } from "./import-names.ts";

/** PHP libraries read any other tag at run time, as PHPUnit does `@dataProvider` and Doctrine `@ORM\Column`. */
const PHP_ANNOTATION =
  /(^|[\s*])@(?!(param|return|var|throws|see|link|since|author|copyright|license|package|todo|inherit[dD]oc)\b)[A-Za-z]/;

export const CONVENTIONS: Conventions = {
  packages: PACKAGIST,
  hasOtherSource: undefined,
  exportsOf: sharedNames,
  hasInheritance: true,
  isDuckTyped: true,
  hasInlineTests: false,
  otherNamesOf,
  protocolMethods: undefined,
  mayCreate: isOutsideTypeTest,
  runsTopLevel: true,
  inertLines: undefined,
  runsOnLoad: undefined,
  loadsSilently: undefined,
  moduleNameOf: undefined,
  loadUsageRules: async () => (await import("./usage.ts")).usage,
  obeyedComments:
    () =>
    ({ text }) =>
      text.includes("/**") && PHP_ANNOTATION.test(text),
  blankLineDetachesComment: false,
};

/** A template reads `getTotal` as `total`, and a model's magic methods stand in for its scopes and attributes. */
function otherNamesOf(symbol: SymbolNode): string[] {
  return nameAfter(/^(get|set|is|scope)/, symbol).map((name) =>
    name.endsWith("Attribute")
      ? name
          .replace(/Attribute$/, "")
          .replace(/\p{Lu}/gu, "_$&")
          .toLowerCase()
      : name,
  );
}
