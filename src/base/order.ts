import type { Edge, Evidence } from "../graph/model.ts";

/** Orders by code unit, so that output never depends on the locale. */
export function compareText(left: string, right: string): number {
  return left < right ? -1 : left > right ? 1 : 0;
}

export function compareEvidence(left: Evidence, right: Evidence): number {
  return compareText(left.path, right.path) || left.line - right.line;
}

export function compareEdges(left: Edge, right: Edge): number {
  return compareText(left.from, right.from) || compareText(left.kind, right.kind) || compareText(left.to, right.to);
}
