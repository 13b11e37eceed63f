import * as z from "zod";
import type { Operation } from "../../session/operation.ts";
import { type Place, Places } from "../../session/places.ts";
import { impactOperation } from "./operation.ts";
import type { AffectedTest } from "./result.ts";

/** For each node, the test files that reach it, at the line where the chain from each starts. */
export const testsReaching: Operation<{ readonly ids: readonly string[] }, Place[][]> = {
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

/** To be safe, `impact` also selects tests that may run a method in ways that it cannot see. An editor is told only what is seen. */
function isSeenToReach({ selected, reach, chain }: AffectedTest): boolean {
  return selected && reach !== "component" && chain.every(({ kind }) => kind !== "runs-unseen");
}
