/** How PHP writes visibility, tests, bodies and literals. */
import { bracedBodyKind, isAnnotated, type Syntax, writtenVisibility } from "../../syntax/facts/syntax.ts";

export const SYNTAX: Syntax = {
  visibilityOf: (written) => writtenVisibility(written) ?? "public",
  testMarkOf(written) {
    const { kind, name } = written.declaration;
    if (kind !== "method") return undefined;
    return isAnnotated(written, /^Test$/) ? "marked" : name.startsWith("test") ? "named" : undefined;
  },
  bodyKindOf: bracedBodyKind,
  literals: {
    string: "string",
    encapsed_string: "string",
    binary_expression: "sum",
    array_creation_expression: "collection",
    argument: "entry",
    array_element_initializer: "entry",
    parenthesized_expression: "wrapper",
  },
};
