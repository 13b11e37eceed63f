/** How an expression starts: with its place in this list if it is new, or with a higher number if it was seen before. */
import type { Expression } from "../expressions.ts";

export const KINDS = [
  undefined,
  "name",
  "member",
  "call",
  "variable",
  "expected",
  "instance",
  "global",
  "declared",
  "self",
  "super",
  "unknown",
  "null",
  "module",
  "typeParameter",
  "signature",
  "typeOf",
  "generic",
  "union",
  "intersection",
  "tuple",
  "first",
  "record",
  "item",
  "parameter",
  "typeArgument",
  "without",
] as const satisfies readonly (Expression["kind"] | undefined)[];

const CODES = new Map(KINDS.map((kind, code) => [kind, code]));

export function codeOf(kind: Expression["kind"]): number {
  return CODES.get(kind) ?? 0;
}
