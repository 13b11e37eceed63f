/** A record on its way through the phases, and what becomes of those that do not make it. */

import { compareText } from "../../base/order.ts";
import type { Graph } from "../../graph/graph.ts";
import { qualifiedNameOf } from "../../graph/ids.ts";
import type { Evidence, GraphNode, SymbolNode } from "../../graph/model.ts";
import type { ExplainMode, ExplainProfile } from "./request.ts";
import type { CalleeRecord, DropReason, InclusionReason, PathEdge, SnippetMode } from "./result.ts";
import { declaringNodeOf } from "./selection.ts";
import type { Snippet } from "./snippets.ts";

export interface Candidate {
  readonly node: SymbolNode;
  readonly declaring: GraphNode;
  readonly kind: InclusionReason["kind"];
  readonly path: readonly PathEdge[];
  readonly distance: CalleeRecord["distance"];
  readonly score: number;
  /** The place of its first call among those of the selection. */
  readonly order: number;
  readonly sites: readonly Evidence[];
  readonly snippet: Snippet;
  /** The ids of the advisories that its code is exposed to. */
  readonly advisories: readonly string[];
  /** After a collapse: the callees that are no longer shown. */
  readonly replaces: readonly SymbolNode[];
  /** For a collapsed parent: the ids of the classes whose calls it gathers. */
  readonly subclasses?: readonly string[];
  /** For a collapsed parent: the callees that are its own methods, which share its fate. */
  readonly merged?: readonly Candidate[];
  /** For the one implementation of an abstract method: that method. */
  readonly implemented?: SymbolNode;
  /** For what is shown though the selection does not call it: why. */
  readonly note?: string;
}

export interface Drop {
  readonly candidate: Candidate;
  readonly why: DropReason;
  readonly inFavourOf?: SymbolNode;
}

/** What one phase makes of the candidates. */
export interface Sifted {
  readonly kept: readonly Candidate[];
  readonly dropped: readonly Drop[];
}

/** What is shown for another reason than a call. It ranks below every callee. */
export function uncalled(
  graph: Graph,
  node: SymbolNode,
  kind: "parameter" | "guard" | "member",
  note: string,
  snippet: Snippet,
): Candidate {
  const unplaced = { path: [], distance: null, score: 0, order: Number.MAX_SAFE_INTEGER, sites: [] };
  const declaring = declaringNodeOf(graph, node);
  return { node, declaring, kind, note, snippet, ...unplaced, advisories: [], replaces: [] };
}

/** The most of a candidate that a mode would show, given room. */
export function fullestForm(candidate: Candidate, mode: ExplainMode, profile: ExplainProfile): SnippetMode {
  if (mode !== "bodies") return "SIGNATURE_ONLY";
  if (candidate.kind === "collapsed-parent" && profile === "paper") return "FULL_BODY";
  return candidate.distance === 2 || candidate.snippet.body === "none" ? "SIGNATURE_ONLY" : "FULL_BODY";
}

/** A callee that only its call links to lies between the distances 1 and 2, as its score does. */
export function compareDistance(left: Candidate, right: Candidate): number {
  return (left.distance ?? 1.5) - (right.distance ?? 1.5);
}

/** A parent has the earliest call of its group, so it comes before its delegate. */
export function ranked(candidates: readonly Candidate[], profile: ExplainProfile): Candidate[] {
  const isParent = ({ kind }: Candidate): number => Number(kind === "collapsed-parent");
  return candidates.toSorted(
    (left, right) =>
      right.score - left.score ||
      (profile === "improved" ? right.sites.length - left.sites.length : 0) ||
      compareDistance(left, right) ||
      left.order - right.order ||
      isParent(right) - isParent(left) ||
      compareText(qualifiedNameOf(left.node), qualifiedNameOf(right.node)),
  );
}
