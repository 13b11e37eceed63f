/** What the lines above a function say: who calls it, and which tests reach it. */

import type { Range } from "vscode-languageserver";
import * as z from "zod";
import { unique } from "../../base/collections.ts";
import { impactOperation } from "../../features/impact/operation.ts";
import type { AffectedTest } from "../../features/impact/result.ts";
import { directCallers } from "../../features/navigate/calls.ts";
import { isCallableKind } from "../../graph/model.ts";
import { damageAffecting } from "../../query/damage.ts";
import { tallyUnresolved, unresolvedCallsTo } from "../../query/summary.ts";
import type { Operation } from "../../session/operation.ts";
import { type Place, Places } from "./places.ts";

export interface FunctionLens {
  readonly id: string;
  readonly range: Range;
  readonly callers: number;
  /** Calls of the same name that no rule could bind. */
  readonly unresolved: number;
  /** Files that are not valid UTF-8, and may hold more. */
  readonly damagedFiles: number;
}

export const functionsIn: Operation<{ readonly path: string }, FunctionLens[]> = {
  name: "functionsIn",
  description: "The functions of a source file that lie in no other function, with their numbers of callers",
  input: z.object({ path: z.string() }),
  run({ path }, session) {
    const { graph } = session;
    const file = graph.file(path);
    if (file?.role !== "source") return [];
    const places = new Places(session);
    return graph
      .symbolsIn(file.path)
      .filter(({ kind, parent }) => isCallableKind(kind) && !isCallableKind(graph.node(parent)?.kind ?? ""))
      .map((node) => ({
        id: node.id,
        range: places.itemOf(node).range,
        callers: unique(directCallers(graph, node.id).map(({ id }) => id)).length,
        unresolved: tallyUnresolved(unresolvedCallsTo(graph, [node]), {}).count,
        damagedFiles: damageAffecting(graph, () => ({ used: [node] }))?.length ?? 0,
      }));
  },
};

export const testsReaching: Operation<{ readonly ids: readonly string[] }, Place[][]> = {
  name: "testsReaching",
  description: "For each node, the test files that reach it, at the line where the chain from each starts",
  input: z.object({ ids: z.array(z.string()) }),
  async run({ ids }, session) {
    const places = new Places(session);
    const found: Place[][] = [];
    for (const id of ids) {
      const { tests = [] } = session.graph.node(id) ? await impactOperation.run({ targets: [id] }, session) : {};
      const starts = tests.filter(isSeenToReach);
      const sites = starts.flatMap(({ chain }) => chain[0]?.evidence ?? []);
      found.push(sites.map((site) => ({ path: site.path, range: places.wholeLine(site) })));
    }
    return found;
  },
};

/** To be safe, `impact` also selects tests that may run a method in ways that it cannot see. A lens claims only what is seen. */
function isSeenToReach({ selected, reach, chain }: AffectedTest): boolean {
  return selected && reach !== "component" && chain.every(({ kind }) => kind !== "runs-unseen");
}
