/** How Java writes visibility, tests, bodies and literals. */
import { bracedBodyKind, isAnnotated, type Syntax, writtenVisibility } from "../../syntax/facts/syntax.ts";

/** JUnit's and TestNG's. */
export const TEST = /^(?:(?:Parameterized|Repeated)?Test|TestFactory|TestTemplate)$/;

export const SYNTAX: Syntax = {
  visibilityOf(written) {
    const isImplied = written.declaration.parent?.kind === "interface" || written.node.type === "enum_constant";
    // The component of a record is read through a public accessor.
    return writtenVisibility(written) ?? (isImplied || written.node.type.endsWith("parameter") ? "public" : "package");
  },
  testMarkOf: (written) => (isAnnotated(written, TEST) && written.declaration.kind === "method" ? "marked" : undefined),
  bodyKindOf: bracedBodyKind,
  literals: {
    string_literal: "string",
    binary_expression: "sum",
    element_value_array_initializer: "collection",
    array_initializer: "collection",
    element_value_pair: "entry",
    parenthesized_expression: "wrapper",
    array_creation_expression: "wrapper",
  },
};
