import { compareText } from "../base/order.ts";
import type { Edge, Evidence } from "./model.ts";

export function compareEvidence(left: Evidence, right: Evidence): number {
  return compareText(left.path, right.path) || left.line - right.line;
}

export function compareEdges(left: Edge, right: Edge): number {
  return compareText(left.from, right.from) || compareText(left.kind, right.kind) || compareText(left.to, right.to);
}
