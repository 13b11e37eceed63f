import { type Conventions, isOutsideTypeTest, isRegistered } from "../conventions.ts";
import { sharedNames } from "../exports.ts";

/** PHP libraries read any other tag at run time, as PHPUnit does `@dataProvider` and Doctrine `@ORM\Column`. */
const PHP_ANNOTATION =
  /(^|[\s*])@(?!(param|return|var|throws|see|link|since|author|copyright|license|package|todo|inherit[dD]oc)\b)[A-Za-z]/;

export const CONVENTIONS: Conventions = {
  packages: undefined,
  hasOtherSource: undefined,
  exportsOf: sharedNames,
  hasInheritance: true,
  isDuckTyped: true,
  hasInlineTests: false,
  protocolMethods: undefined,
  mayCreate: isOutsideTypeTest,
  runsTopLevel: true,
  inertLines: undefined,
  runsOnLoad: isRegistered,
  loadsSilently: undefined,
  moduleNameOf: undefined,
  obeyedComments:
    () =>
    ({ text }) =>
      text.includes("/**") && PHP_ANNOTATION.test(text),
  blankLineDetachesComment: false,
};
