/** How Go writes visibility, tests, bodies and literals. */
import { bracedBodyKind, type Syntax } from "../../syntax/facts/syntax.ts";

const TEST = /^(?:Test|Benchmark|Fuzz|Example)(?!\p{Ll})/u;

export const SYNTAX: Syntax = {
  visibilityOf: ({ declaration }) => (/^\p{Lu}/u.test(declaration.name) ? "public" : "package"),
  testMarkOf: ({ declaration: { kind, name } }) => (kind === "function" && TEST.test(name) ? "named" : undefined),
  bodyKindOf: bracedBodyKind,
  literals: {
    interpreted_string_literal: "string",
    raw_string_literal: "string",
    binary_expression: "sum",
    literal_value: "collection",
    keyed_element: "entry",
    parenthesized_expression: "wrapper",
    expression_list: ({ children }) => (children.length === 1 ? "wrapper" : undefined),
    composite_literal: "wrapper",
    literal_element: "wrapper",
    unary_expression: (node) => (node.has("&") ? "wrapper" : undefined),
  },
};
