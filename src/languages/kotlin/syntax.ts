/** How Kotlin writes visibility, tests and bodies. */
import { bracedBodyKind, isAnnotated, type Syntax, writtenVisibility } from "../../syntax/facts/syntax.ts";
import { TEST } from "../java/syntax.ts";

export const SYNTAX: Syntax = {
  visibilityOf: (written) => writtenVisibility(written) ?? "public",
  testMarkOf: (written) => (isAnnotated(written, TEST) && written.body ? "marked" : undefined),
  bodyKindOf: bracedBodyKind,
};
