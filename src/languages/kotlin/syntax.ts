/** How Kotlin writes visibility, tests, bodies and literals. */
import { bracedBodyKind, isAnnotated, type Syntax, writtenVisibility } from "../../syntax/facts/syntax.ts";
import { TEST } from "../java/syntax.ts";

export const SYNTAX: Syntax = {
  visibilityOf: (written) => writtenVisibility(written) ?? "public",
  testMarkOf: (written) => (isAnnotated(written, TEST) && written.body ? "marked" : undefined),
  bodyKindOf: bracedBodyKind,
  literals: {
    string_literal: "string",
    multiline_string_literal: "string",
    binary_expression: "sum",
    collection_literal: "collection",
    value_argument: "entry",
    parenthesized_expression: "wrapper",
  },
};
