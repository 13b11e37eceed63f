/** Puts a map together: its cards with their colours, every link between them, and the routes that are drawn at rest. */
import type { Graph } from "../../graph/graph.ts";
import { linkKindOf } from "./atlas.ts";
import { hueOf, type Palette } from "./colours.ts";
import { Cut } from "./cut.ts";
import { focusOn } from "./focus.ts";
import type { Link, MapRequest, MapResult } from "./model.ts";
import type { Outline } from "./outline.ts";
import { routesOf, tally } from "./routes.ts";
import type { Sketch } from "./sketch.ts";

export function chartMap(
  graph: Graph,
  outline: Outline,
  palette: Palette,
  request: MapRequest,
): Omit<MapResult, "tests"> {
  const { cards, holderOf, ...rest } = sketchOf(graph, outline, request);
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

export function sketchOf(graph: Graph, outline: Outline, request: MapRequest): Sketch {
  const focused = focusOn(graph, outline, request);
  if (focused) return focused;
  const cut = new Cut(graph, outline, request);
  const without = new Set(request.without);
  const ends = cut.ties().flatMap((tie): Link[] => {
    const [from, to] = [cut.holderOf(tie.from), cut.holderOf(tie.to)];
    const isShown = from !== undefined && to !== undefined && from !== to && !without.has(linkKindOf(tie.kind));
    return isShown ? [{ from, to, weight: tie.count }] : [];
  });
  const { cards, root } = cut;
  const links = tally(ends, cards.length);
  const focus = root === outline.root ? undefined : { label: root.path, kind: root.kind };
  return { cards, links, routes: routesOf(cards, links), focus, holderOf: (id) => cut.holderOf(id) };
}
