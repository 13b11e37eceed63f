/** How C# writes visibility, tests and bodies. */
import { bracedBodyKind, isAnnotated, type Syntax, writtenVisibility } from "../../syntax/facts/syntax.ts";

/** xUnit's, NUnit's and MSTest's, and those derived from them, such as `SkippableFact`. */
const TEST = /^(?:\w*(?:Fact|Theory|TestMethod)|Test|TestCase|TestCaseSource)(?:Attribute)?$/;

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
};
