import * as z from "zod";
import { derived } from "../../base/derived.ts";
import type { BuildMap } from "../../graph/build-map.ts";
import { type Operation, remember } from "../../session/operation.ts";
import { type Place, Places } from "../../session/places.ts";
import { buildMapOf } from "../build/build-map.ts";
import { impactOperation } from "./operation.ts";
import type { AffectedTest } from "./result.ts";

/** For each node, the test files that reach it, at the line where the chain from each starts. */
export const testsReaching: Operation<{ readonly ids: readonly string[] }, Place[][]> = {
  readsWholeGraph: true,
  input: z.object({ ids: z.array(z.string()) }),
  async run({ ids }, session) {
    const places = new Places(session);
    // An editor asks again whenever a function scrolls into view.
    const knownFor = await remember(session, "tests reaching", () =>
      derived((_: BuildMap) => new Map<string, Place[]>()),
    );
    const known = knownFor(await buildMapOf(session));
    for (const id of ids) {
      if (known.has(id) || !session.graph.node(id)) continue;
      const { tests } = await impactOperation.run({ targets: [id] }, session);
      const sites = tests.filter(isSeenToReach).flatMap(({ chain }) => chain[0]?.evidence ?? []);
      known.set(
        id,
        sites.map((site) => ({ path: site.path, range: places.wholeLine(site) })),
      );
    }
    return ids.map((id) => known.get(id) ?? []);
  },
};

/** To be safe, `impact` also selects tests that may run a method in ways that it cannot see. An editor is told only what is seen. */
function isSeenToReach({ selected, reach, chain }: AffectedTest): boolean {
  return selected && reach !== "component" && chain.every(({ kind }) => kind !== "runs-unseen");
}
