/** What `impact` answers. */
import type { Command } from "../../graph/build-map.ts";
import type { EdgeTraits } from "../../graph/edge-kinds.ts";
import type { Evidence, LineRange } from "../../graph/model.ts";
import type { NodeSummary, Unresolved } from "../../query/summary.ts";
import type { BuildNodeSummary } from "../build/graph.ts";

/** A chain is as strong as its weakest step. Strongest first. */
export const STRENGTHS = ["direct", "indirect", "possible"] as const;
export type Strength = (typeof STRENGTHS)[number];

export interface ImpactResult {
  /** The commit that the work tree was compared with. For sibling checkouts, `app=ID,lib=ID`. */
  readonly since?: string;
  /** With `since`: what part of the work tree is not seen, as in a sparse checkout, and how to bring it. */
  readonly partial?: readonly string[];
  readonly changes: readonly Change[];
  /** Files in which only comments or blank lines changed. */
  readonly cosmetic: readonly string[];
  /** Strongest first, then nearest. Without the changes themselves, and without test code. */
  readonly symbols: readonly AffectedSymbol[];
  /** The routes that run what has changed. Strongest first, then nearest. */
  readonly endpoints: readonly AffectedEndpoint[];
  /** Those that hold the symbols, in the same order. */
  readonly files: readonly AffectedFile[];
  /** In the order in which to rebuild them. */
  readonly components: readonly AffectedComponent[];
  /** Strongest first, then nearest. */
  readonly tests: readonly AffectedTest[];
  /** How many tests there are in all. */
  readonly suiteSize: number;
  /** Run in this order, they run every selected test that the build map knows how to run. */
  readonly commands: readonly Command[];
  /** The same for this machine's shell, from where the user stands. Join the lines with `&&`. */
  readonly commandLines: readonly string[];
  /** The names of the selected tests that they may not run. */
  readonly withoutCommand: readonly string[];
  /** Where they would test a release and not a sibling checkout's source, or two siblings publish a package. */
  readonly siblings?: readonly string[];
  readonly unresolved: Unresolved;
}

export interface Change {
  readonly node: NodeSummary;
  /** `named` is a target. What was renamed is `removed` under its old name and `added` under its new one. */
  readonly status: "named" | "added" | "changed" | "removed";
  /** From the first line that differs to the last; for what was removed, as the revision numbered them. */
  readonly lines?: LineRange;
  /** What changed, where the status does not tell: `imports`, `file mode`; or why a text is not compared: `binary`. */
  readonly note?: string;
}

/** One link of a chain, which leads from what is affected to the change. */
export interface Step {
  readonly from: string;
  readonly to: string;
  readonly kind:
    | EdgeTraits["verb"]
    | "dispatches"
    | "may-call"
    | "may-use"
    | "may-request"
    | "creates"
    | "runs-unseen"
    | "runs-outside"
    | "launches"
    | "browses"
    | "requests"
    | "contains"
    | "depends-on";
  readonly evidence: Evidence;
  /** For `dispatches`: the method that the call names. */
  readonly through?: string;
}

export interface AffectedSymbol {
  readonly node: NodeSummary;
  readonly reach: Strength;
  readonly depth: number;
  /** The first step of its chain. The next is that of the symbol that it leads to. */
  readonly step: Step;
}

export interface AffectedEndpoint extends AffectedSymbol {
  /** Code outside tests that requests it or links to it. */
  readonly requestedBy: readonly NodeSummary[];
}

export interface AffectedFile {
  readonly path: string;
  readonly reach: Strength;
  /** The ids of its affected symbols. */
  readonly symbols: readonly string[];
}

export interface AffectedComponent {
  readonly node: BuildNodeSummary;
  /** From 1. The components of one stage can be built in parallel. */
  readonly stage: number;
  readonly chain: readonly Step[];
  readonly command?: Command;
}

export interface AffectedTest {
  /** The test file; for a test that has no files, its name in the build. */
  readonly name: string;
  /** `component` is a test that only shares a component with the change. */
  readonly reach: Strength | "component";
  readonly selected: boolean;
  /** Empty for a test that has changed itself. */
  readonly chain: readonly Step[];
  /** The ids of the build map's tests that run it. */
  readonly runBy: readonly string[];
}
