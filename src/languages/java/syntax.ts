/** How Java writes visibility, tests and bodies. */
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
};
