/** How TypeScript and JavaScript write visibility, tests and bodies. */
import { bracedBodyKind, type Syntax, writtenVisibility } from "../../syntax/facts/syntax.ts";

export const SYNTAX: Syntax = {
  // Whether a module's own name is exported is told by `fileLocal` and by its aliases.
  visibilityOf: (written) =>
    written.declaration.name.startsWith("#") ? "private" : (writtenVisibility(written) ?? "public"),
  // A test is a call, such as `test("…", () => {})`, and declares nothing.
  testMarkOf: () => undefined,
  bodyKindOf: bracedBodyKind,
};
