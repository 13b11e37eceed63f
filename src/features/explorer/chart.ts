/** Puts a map together: its cards with their colours, every link between them, and the routes that are drawn at rest. */
import type { Graph } from "../../graph/graph.ts";
import type { Occurrences } from "../../query/occurrences.ts";
import { routeOf } from "../../query/routes.ts";
import { routesOf } from "./backbone.ts";
import { hueOf, type Palette } from "./colours.ts";
import { Cut } from "./cut.ts";
import { sketchFlow } from "./flow-map.ts";
import { focusOn } from "./focus.ts";
import { edgeFilterOf } from "./hops.ts";
import { linkOf, tally } from "./links.ts";
import type { Link, MapRequest, MapResult } from "./model.ts";
import type { Outline } from "./outline.ts";
import { requestsToServers } from "./programs.ts";
import { sketchRoutes } from "./route-map.ts";
import type { Sketch } from "./sketch.ts";

/** Without `occurrences`, a call tree has no possible uses. */
export function chartMap(
  graph: Graph,
  outline: Outline,
  palette: Palette,
  request: MapRequest,
  occurrences?: Occurrences,
): Omit<MapResult, "tests"> {
  const { cards, holderOf, strands: _, ...rest } = sketchOf(graph, outline, request, occurrences);
  const { marked = [], reveal = [] } = request;
  return {
    ...rest,
    cards: cards.map(({ units, ...card }) => ({ ...card, hue: hueOf(palette, units) })),
    legend: palette.legend,
    holders: [...new Set([...marked, ...reveal])].flatMap((id) => {
      const holder = holderOf(id);
      return holder === undefined ? [] : [[id, holder] as const];
    }),
  };
}

export function sketchOf(graph: Graph, outline: Outline, request: MapRequest, occurrences?: Occurrences): Sketch {
  const route = request.mode === "flow" ? routeOf(graph, { id: request.focus ?? "", kind: "route" }) : undefined;
  if (route) return sketchFlow(graph, outline.atlas, route, request);
  const focused = focusOn(graph, outline, request, occurrences);
  if (focused) return focused;
  if (request.view === "routes") return sketchRoutes(graph, outline.atlas, request);
  const cut = new Cut(graph, outline, request);
  const isShown = edgeFilterOf(request);
  const requests = request.view === "build" ? [] : requestsToServers(graph).map((edge) => ({ ...edge, count: 1 }));
  const ends = [...cut.ties(), ...requests].flatMap((tie): Link[] => {
    const [from, to] = [cut.holderOf(tie.from), cut.holderOf(tie.to)];
    return from !== undefined && to !== undefined && from !== to && isShown(tie)
      ? [linkOf(from, to, tie.kind, tie.count)]
      : [];
  });
  const { cards, root } = cut;
  const links = tally(ends, cards.length);
  const focus = root === outline.root ? undefined : { label: root.path, kind: root.kind };
  return { cards, links, routes: routesOf(cards, links), focus, holderOf: (id) => cut.holderOf(id) };
}
