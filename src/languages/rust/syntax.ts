/** How Rust writes visibility, tests, bodies and literals. */
import { bracedBodyKind, isAnnotated, type Syntax } from "../../syntax/facts/syntax.ts";
import { isOnlyForTests } from "./attributes.ts";

/** Also `tokio::test`, `rstest` and the like. */
const TEST = /test$|^test_case$|^bench$/;

export const SYNTAX: Syntax = {
  visibilityOf(written) {
    const { declaration, modifiers, node } = written;
    if (declaration.kind === "macro") return isAnnotated(written, /^macro_export$/) ? "public" : "internal";
    // A variant, and an item of a trait or of its implementation, is as visible as its owner.
    const isImplied = node.type === "enum_variant" || declaration.parent?.kind === "interface" || declaration.tag;
    return isImplied || modifiers.includes("pub") ? "public" : "internal";
  },
  testMarkOf(written) {
    if (written.declaration.kind === "function" && isAnnotated(written, TEST)) return "marked";
    return isOnlyForTests(written.node) ? "support" : undefined;
  },
  bodyKindOf: bracedBodyKind,
  literals: {
    string_literal: "string",
    raw_string_literal: "string",
    binary_expression: "sum",
    array_expression: "collection",
    field_initializer_list: "collection",
    field_initializer: "entry",
    parenthesized_expression: "wrapper",
    reference_expression: "wrapper",
    struct_expression: "wrapper",
  },
};
