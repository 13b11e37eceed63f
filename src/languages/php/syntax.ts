/** How PHP writes visibility, tests and bodies. */
import { bracedBodyKind, isAnnotated, type Syntax, writtenVisibility } from "../../syntax/facts/syntax.ts";

export const SYNTAX: Syntax = {
  visibilityOf: (written) => writtenVisibility(written) ?? "public",
  testMarkOf(written) {
    const { kind, name } = written.declaration;
    if (kind !== "method") return undefined;
    return isAnnotated(written, /^Test$/) ? "marked" : name.startsWith("test") ? "named" : undefined;
  },
  bodyKindOf: bracedBodyKind,
};
