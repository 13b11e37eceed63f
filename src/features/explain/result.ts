/** What `explain` answers. `node`, `declaringClass`, `from` and `to` are node ids; an `fqn` is an id without its path. */

import type { RepoPath } from "../../base/paths.ts";
import type { Evidence, LineRange } from "../../graph/model.ts";
import type { CitableSource } from "../../packing/prompt.ts";
import type { RouteSummary } from "../../query/routes.ts";
import type { Unresolved } from "../../query/summary.ts";
import type { Finding } from "../vulns/result.ts";
import type { ExplainMode, Policy } from "./request.ts";

export interface Explanation extends Policy {
  /** The code to explain. It has several parts for overloads, and for a type with methods declared outside it. */
  readonly selection: readonly QuotedCode[];
  /** Present when the budget cannot hold a type or file. The selection is then one part for each entry of its outline. */
  readonly outline?: Outline;
  /** Those that the selection handles, with their guards. Empty under the `paper` profile. */
  readonly routes: readonly RouteSummary[];
  /** The classes or files that distances are measured from. */
  readonly enclosing: readonly string[];
  /** In the order of the prompt. */
  readonly callees: readonly CalleeRecord[];
  /** In the order of their calls. */
  readonly dropped: readonly DroppedCallee[];
  /** Calls in the selection that no rule could bind, so that their callees are in neither list. */
  readonly unresolved: Unresolved;
  /** Known advisories of packages that the selection or a kept callee uses, worst first. */
  readonly advisories: readonly AdvisoryWarning[];
  readonly prompt: string;
  /** What each `[n]` of the prompt stands for. */
  readonly sources: readonly CitableSource[];
  /** The size of the whole prompt, counted as the profile counts. */
  readonly tokens: number;
  /** Present when `compare` was asked for: every mode under this profile and budget. */
  readonly comparison?: readonly ModeCost[];
}

/** How many of the members, or of the lines where nothing is declared, an outline has room for. */
export interface Outline {
  readonly shown: number;
  readonly total: number;
}

export interface QuotedCode extends LineRange {
  readonly node: string;
  readonly file: RepoPath;
  readonly text: string;
}

export type SnippetMode = "FULL_BODY" | "SIGNATURE_ONLY";

export interface CalleeRecord extends LineRange {
  /** The `n` of its `[n]`. */
  readonly number: number;
  readonly node: string;
  readonly fqn: string;
  /** The file, for a free function. */
  readonly declaringClass: string;
  readonly file: string;
  /** In structural edges from the enclosing class. Null when only the call links them. */
  readonly distance: 0 | 1 | 2 | null;
  readonly score: number;
  readonly mode: SnippetMode;
  /** The budget had no room for the body that it would otherwise show. */
  readonly shortened?: true;
  readonly fragment: string;
  /** The pieces of the fragment. Only a collapsed parent has more than one. */
  readonly excerpts: readonly QuotedCode[];
  /** Of the fragment, counted as the profile counts. */
  readonly tokens: number;
  /** The calls in the selection that this record accounts for. */
  readonly calledAt: readonly Evidence[];
  readonly reason: InclusionReason;
}

export interface InclusionReason {
  /** The last three are no callees: the type of a handler's parameter, its guard, and a member of an outline. */
  readonly kind:
    | "self"
    | "reachable"
    | "collapsed-parent"
    | "delegate"
    | "call-only"
    | "parameter"
    | "guard"
    | "member";
  /** The class or file that `path` leads to. */
  readonly node: string;
  /** From the enclosing class, edge by edge. */
  readonly path: readonly PathEdge[];
  /** The `fqn` of each callee that was collapsed into this record. */
  readonly replaces: readonly string[];
  /** The reason in words, as the prompt has it. */
  readonly text: string;
}

/** Points from the user to the used, whichever way the path crosses it. A `call` is no structural edge: draw it dashed. */
export interface PathEdge {
  readonly from: string;
  readonly to: string;
  readonly type: "inheritance" | "interface" | "field" | "parameter" | "return" | "call";
}

export type DropReason = "unreachable" | "duplicate" | "collapsed" | "degenerate" | "budget" | "cap";

export interface DroppedCallee {
  readonly node: string;
  readonly fqn: string;
  readonly file: string;
  readonly line: number;
  readonly why: DropReason;
  /** The callee that took its place. A `duplicate` without one is part of the selection itself. */
  readonly inFavourOf?: string;
}

export interface AdvisoryWarning
  extends Pick<Finding, "id" | "package" | "version" | "fixed" | "severity" | "summary" | "url"> {
  /** Only the uses in the code that is covered. */
  readonly usedAt: readonly Evidence[];
}

export interface ModeCost {
  readonly mode: ExplainMode;
  /** Of the whole prompt. */
  readonly tokens: number;
  readonly fragmentTokens: number;
  /** How many of the selection's callees the prompt shows, or stands for by a collapse. */
  readonly kept: number;
  /** How many there are outside the selection. */
  readonly callees: number;
  readonly records: number;
  readonly bodies: number;
}
