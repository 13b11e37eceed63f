/** How C# writes visibility, tests, bodies and literals. */
import { bracedBodyKind, isAnnotated, type Syntax, writtenVisibility } from "../../syntax/facts/syntax.ts";

/** xUnit's, NUnit's and MSTest's. */
const TEST = /^(?:Fact|Theory|Test|TestCase|TestCaseSource|(?:Data)?TestMethod)(?:Attribute)?$/;

export const SYNTAX: Syntax = {
  visibilityOf(written) {
    const { declaration, node } = written;
    const owner = declaration.parent?.kind;
    // An explicit implementation is open to all through its interface, and a record's parameter is a property.
    const isOpen =
      owner === "interface" ||
      owner === "enum" ||
      node.has("explicit_interface_specifier") ||
      node.type === "parameter";
    return writtenVisibility(written) ?? (isOpen ? "public" : owner === "class" ? "private" : "internal");
  },
  testMarkOf: (written) => (isAnnotated(written, TEST) ? "marked" : undefined),
  bodyKindOf: bracedBodyKind,
  literals: {
    string_literal: "string",
    verbatim_string_literal: "string",
    raw_string_literal: "string",
    interpolated_string_expression: "string",
    binary_expression: "sum",
    initializer_expression: "collection",
    collection_expression: "collection",
    argument: "entry",
    attribute_argument: "entry",
    assignment_expression: "entry",
    parenthesized_expression: "wrapper",
    array_creation_expression: "wrapper",
    implicit_array_creation_expression: "wrapper",
    collection_element: "wrapper",
    expression_element: "wrapper",
    object_creation_expression: "wrapper",
    implicit_object_creation_expression: "wrapper",
  },
};
