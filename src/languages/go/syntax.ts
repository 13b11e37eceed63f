/** How Go writes visibility, tests and bodies. */
import { bracedBodyKind, type Syntax } from "../../syntax/facts/syntax.ts";

const TEST = /^(?:Test|Benchmark|Fuzz|Example)(?!\p{Ll})/u;

export const SYNTAX: Syntax = {
  visibilityOf: ({ declaration }) => (/^\p{Lu}/u.test(declaration.name) ? "public" : "package"),
  testMarkOf: ({ declaration: { kind, name } }) => (kind === "function" && TEST.test(name) ? "named" : undefined),
  bodyKindOf: bracedBodyKind,
};
