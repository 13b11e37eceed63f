/** The small facts of a symbol, packed into one column, since every column slows a cold index. */
import { BODY_KINDS, type FileRole, type SymbolNode } from "../graph/model.ts";
import type { LinkedSymbol } from "../link/index.ts";

type Traits = Pick<SymbolNode, "bodyKind" | "arity" | "visibility" | "isTest" | "isOverride" | "isAccessor">;

const VISIBILITIES = ["public", "protected", "internal", "package", "private"] as const;
const TEST_MARKS = [undefined, "marked", "named", "support"] as const;

export const ROUTE_TRAITS = BODY_KINDS.indexOf("code") << 4;

/** From the lowest bit: one each for override and accessor, two each for test and body, three for visibility, then the arity. */
export function packTraits({ overrides, accessor, test, position, visibility, arity }: LinkedSymbol): number {
  return (
    (overrides ? 1 : 0) |
    (accessor ? 2 : 0) |
    (TEST_MARKS.indexOf(test) << 2) |
    (BODY_KINDS.indexOf(position.bodyKind) << 4) |
    (VISIBILITIES.indexOf(visibility ?? "public") << 6) |
    (arity << 9)
  );
}

export function unpackTraits(bits: number, role: FileRole): Traits {
  const test = TEST_MARKS[(bits >> 2) & 3];
  return {
    isOverride: (bits & 1) !== 0,
    isAccessor: (bits & 2) !== 0,
    isTest: test === "marked" || (test === "named" && role === "test"),
    bodyKind: BODY_KINDS[(bits >> 4) & 3] ?? "none",
    visibility: VISIBILITIES[(bits >> 6) & 7] ?? "public",
    arity: bits >> 9,
  };
}
