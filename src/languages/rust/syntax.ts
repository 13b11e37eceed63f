/** How Rust writes visibility, tests and bodies. */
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
};
