/** An impact for the page, with the parts of its report that cannot be made in a browser. */
import { unique } from "../../base/collections.ts";
import { chained, inFolder } from "../../graph/commands.ts";
import type { Graph } from "../../graph/graph.ts";
import { type Caveat, caveatsIn } from "../../report/text.ts";
import type { Operation } from "../../session/operation.ts";
import { nearestOf } from "../impact/nearest.ts";
import { type ImpactInput, impactOperation } from "../impact/operation.ts";
import { type ChangeGroup, impactReport, rankedChanges } from "../impact/report.ts";
import type { ImpactResult } from "../impact/result.ts";
import { verdictOf } from "../impact/tests-report.ts";

export interface ScriptedImpact extends ImpactResult {
  /** The commands, to be pasted into this machine's shell in any folder. */
  readonly script: string;
  readonly caveats: readonly Caveat[];
  /** How many tests to run, in the words of the report. */
  readonly verdict: string;
  /** The changes in the order of the report. */
  readonly ranked: readonly ChangeGroup[];
  /** The ids of the changes, the endpoints, the direct users and the selected tests that the map can draw. */
  readonly cards: readonly (readonly string[])[];
}

export const scriptedImpactOperation: Operation<ImpactInput, ScriptedImpact> = {
  ...impactOperation,
  async run(input, session) {
    const result = await impactOperation.run(input, session);
    const script = chained(result.commandLines).join("\n");
    const ranked = rankedChanges(result.changes);
    return {
      ...result,
      script: script && inFolder(session.root, script),
      caveats: caveatsIn(impactReport(result)),
      verdict: verdictOf(result),
      ranked,
      cards: cardsOf(session.graph, result, ranked),
    };
  },
};

function cardsOf(graph: Graph, result: ImpactResult, ranked: readonly ChangeGroup[]): string[][] {
  const { endpoints, users } = nearestOf(result);
  const tests = result.tests.filter(({ selected }) => selected).map(({ name }) => name);
  const changed = ranked.map(([{ node, status }]) => (status === "removed" ? node.path : node.id));
  // A test that has changed is drawn once, as a file among the tests.
  const outsideTests = changed.filter((id) => !tests.includes(graph.node(id)?.path ?? ""));
  const reached = [endpoints, users].map((group) => group.map(({ node }) => node.id));
  return [unique(outsideTests), ...reached, tests].map((ids) => ids.filter((id) => graph.node(id)));
}
