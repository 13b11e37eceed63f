/**
 * What each kind of edge means. Walks choose their edges by these traits, so a new kind is a type error here until it
 * is described, and then joins every walk that it belongs to.
 */
import type { EdgeKind } from "./model.ts";

export interface EdgeTraits {
  /**
   * How the source depends on the target: by loading its file, by running it, by having a framework run it, or by
   * naming it in some other way. An override does not name the method that it replaces.
   */
  readonly use: "import" | "call" | "wiring" | "mention" | "none";
  /** The part that the target plays in the shape of a type. */
  readonly structure: "supertype" | "member" | "none";
  /** Fits "A ... B". */
  readonly verb: "imports" | "calls" | "extends" | "overrides" | "uses" | "runs" | "calls-route" | "renders";
  /** Where several kinds join the same two nodes, the one with the lowest rank is named first. */
  readonly rank: number;
  /** Explains the kind to a user. */
  readonly hint: string;
}

/** In the order in which the kinds are listed for a reader. */
export const EDGE_TRAITS = {
  imports: { use: "import", structure: "none", verb: "imports", rank: 9, hint: "a file names a module" },
  calls: { use: "call", structure: "none", verb: "calls", rank: 4, hint: "code calls a function" },
  inherits: { use: "mention", structure: "supertype", verb: "extends", rank: 1, hint: "a type extends another" },
  implements: { use: "mention", structure: "supertype", verb: "extends", rank: 2, hint: "a type has an interface" },
  field: { use: "mention", structure: "member", verb: "uses", rank: 5, hint: "the type of a field" },
  parameter: { use: "mention", structure: "member", verb: "uses", rank: 7, hint: "the type of a parameter" },
  returns: { use: "mention", structure: "member", verb: "uses", rank: 6, hint: "the type of a result" },
  overrides: { use: "none", structure: "none", verb: "overrides", rank: 3, hint: "a method replaces another" },
  references: { use: "mention", structure: "none", verb: "uses", rank: 8, hint: "any other use" },
  handles: { use: "wiring", structure: "none", verb: "runs", rank: 0, hint: "a route runs its handler" },
  guards: { use: "wiring", structure: "none", verb: "runs", rank: 0, hint: "a route runs this before its handler" },
  requests: { use: "wiring", structure: "none", verb: "calls-route", rank: 0, hint: "code names a route" },
  triggers: {
    use: "wiring",
    structure: "none",
    verb: "runs",
    rank: 0,
    hint: "code starts a job, listener or native function",
  },
  renders: { use: "wiring", structure: "none", verb: "renders", rank: 0, hint: "code or a template uses a template" },
} as const satisfies Record<EdgeKind, EdgeTraits>;

export type StructuralEdgeKind = {
  [Kind in EdgeKind]: (typeof EDGE_TRAITS)[Kind]["structure"] extends "none" ? never : Kind;
}[EdgeKind];

export type WiringEdgeKind = {
  [Kind in EdgeKind]: (typeof EDGE_TRAITS)[Kind]["use"] extends "wiring" ? Kind : never;
}[EdgeKind];

export const WIRING_EDGES = edgeKindsWhere(({ use }) => use === "wiring");
export const CALL_EDGES = edgeKindsWhere(({ use }) => use === "call");
/** Those along which running goes on: calls, and what a framework does in their place. */
export const FLOW_EDGES = edgeKindsWhere(({ use }) => use === "call" || use === "wiring");
export const MENTION_EDGES = edgeKindsWhere(({ use }) => use === "mention");
export const USE_EDGES = edgeKindsWhere(({ use }) => use === "call" || use === "wiring" || use === "mention");
export const SUPERTYPE_EDGES = edgeKindsWhere(({ structure }) => structure === "supertype");
export const STRUCTURAL_EDGES = edgeKindsWhere(({ structure }) => structure !== "none");

export function edgeKindsWhere(isWanted: (traits: EdgeTraits) => boolean): readonly EdgeKind[] {
  return (Object.keys(EDGE_TRAITS) as EdgeKind[]).filter((kind) => isWanted(EDGE_TRAITS[kind]));
}
