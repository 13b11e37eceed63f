/** Who calls whom among the programs of a repository, as `overview` tells it. */
import { derived } from "../../base/derived.ts";
import { ROOT } from "../../base/paths.ts";
import type { Graph } from "../../graph/graph.ts";
import type { Edge } from "../../graph/model.ts";
import { programRequestsIn } from "../overview/application.ts";
import { programFinder } from "../overview/programs.ts";

export const programsIn = derived(programFinder);

export const requestsBetweenPrograms = derived((graph: Graph) => programRequestsIn(ROOT, graph));

/** A route that is declared away from its server, as in a `.proto` file, would hide who serves it. These lead to the handler. */
export const requestsToServers = derived((graph: Graph): Edge[] => {
  const programOf = programsIn(graph);
  return requestsBetweenPrograms(graph)
    .filter(({ route, to }) => programOf(route.path) !== to)
    .map(({ edge, server }) => ({ ...edge, to: server.id }));
});
