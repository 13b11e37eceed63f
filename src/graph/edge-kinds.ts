/**
 * What each kind of edge means. Walks choose their edges by these traits, so a new kind is a type error here until it
 * is described, and then joins every walk that it belongs to.
 */
import type { EdgeKind } from "./model.ts";

export interface EdgeTraits {
  readonly layer: "files" | "symbols";
  /**
   * How the source's code depends on the target: by running it, or by naming it in some other way. An import uses
   * nothing by itself, and an override does not name the method that it replaces.
   */
  readonly use: "call" | "mention" | "none";
  /** The part that the target plays in the shape of a type. */
  readonly structure: "supertype" | "member" | "none";
  /** Fits "A ... B". */
  readonly verb: "imports" | "calls" | "extends" | "overrides" | "uses";
  /** Where several kinds join the same two nodes, the one with the lowest rank is named first. */
  readonly rank: number;
  readonly description: string;
}

/** In the order in which the kinds are listed for a reader. */
export const EDGE_TRAITS: Readonly<Record<EdgeKind, EdgeTraits>> = {
  imports: {
    layer: "files",
    use: "none",
    structure: "none",
    verb: "imports",
    rank: 9,
    description: "a file names a module",
  },
  calls: {
    layer: "symbols",
    use: "call",
    structure: "none",
    verb: "calls",
    rank: 4,
    description: "code calls a function",
  },
  inherits: {
    layer: "symbols",
    use: "mention",
    structure: "supertype",
    verb: "extends",
    rank: 1,
    description: "a type extends another",
  },
  implements: {
    layer: "symbols",
    use: "mention",
    structure: "supertype",
    verb: "extends",
    rank: 2,
    description: "a type has an interface",
  },
  field: {
    layer: "symbols",
    use: "mention",
    structure: "member",
    verb: "uses",
    rank: 5,
    description: "the type of a field",
  },
  parameter: {
    layer: "symbols",
    use: "mention",
    structure: "member",
    verb: "uses",
    rank: 7,
    description: "the type of a parameter",
  },
  returns: {
    layer: "symbols",
    use: "mention",
    structure: "member",
    verb: "uses",
    rank: 6,
    description: "the type of a result",
  },
  overrides: {
    layer: "symbols",
    use: "none",
    structure: "none",
    verb: "overrides",
    rank: 3,
    description: "a method replaces another",
  },
  references: {
    layer: "symbols",
    use: "mention",
    structure: "none",
    verb: "uses",
    rank: 8,
    description: "any other use",
  },
};

export const CALL_EDGES = edgeKindsWhere(({ use }) => use === "call");
export const MENTION_EDGES = edgeKindsWhere(({ use }) => use === "mention");
export const USE_EDGES = edgeKindsWhere(({ use }) => use !== "none");
export const SUPERTYPE_EDGES = edgeKindsWhere(({ structure }) => structure === "supertype");
export const STRUCTURAL_EDGES = edgeKindsWhere(({ structure }) => structure !== "none");

export function edgeKindsWhere(isWanted: (traits: EdgeTraits) => boolean): readonly EdgeKind[] {
  return (Object.keys(EDGE_TRAITS) as EdgeKind[]).filter((kind) => isWanted(EDGE_TRAITS[kind]));
}
