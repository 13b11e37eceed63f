/** The lines that prove a link between two cards. */

import { unique } from "../../base/collections.ts";
import { compareText } from "../../base/order.ts";
import type { BuildMap } from "../../graph/build-map.ts";
import type { Graph } from "../../graph/graph.ts";
import type { Evidence, GraphNode } from "../../graph/model.ts";
import { compareEvidence } from "../../graph/order.ts";
import type { Occurrences } from "../../query/occurrences.ts";
import { nodesOf, withContents } from "../../query/summary.ts";
import type { Tie } from "./atlas.ts";
import { sketchOf } from "./chart.ts";
import { edgeFilterOf } from "./hops.ts";
import type { MapRequest, SiteKind } from "./model.ts";
import { titleOf } from "./neighbours.ts";
import type { Outline } from "./outline.ts";
import { requestsToServers } from "./programs.ts";
import type { Placed, Use } from "./sketch.ts";

/** One edge at one line. */
export interface Site extends Evidence {
  readonly kind: SiteKind;
  /** Titles, for people. */
  readonly from: string;
  readonly to: string;
}

export interface Proof {
  readonly sites: readonly Site[];
  readonly hasMore: boolean;
}

const MAX_SITES = 60;

export function sitesOf(graph: Graph, edges: readonly Use[]): Site[] {
  const title = (id: string): string => {
    const node = graph.node(id);
    return node ? titleOf(graph, node) : "";
  };
  return edges
    .flatMap(({ kind, from, to, evidence }) =>
      evidence.map((at) => ({ ...at, kind, from: title(from), to: title(to) })),
    )
    .sort(compareEvidence);
}

/** `ends` are ids of cards on the map that the request gives. */
export function proofOf(
  graph: Graph,
  outline: Outline,
  request: MapRequest,
  ends: readonly [from: string, to: string],
  build: BuildMap | undefined,
  occurrences?: Occurrences,
): Proof {
  const { cards, strands, holderOf } = sketchOf(graph, outline, request, occurrences);
  const [start, end] = ends.map(holderOf);
  const liesIn = (inner: number | undefined, card: number | undefined): boolean => {
    let at = inner;
    while (at !== undefined && at !== card) at = cards[at]?.parent;
    return at !== undefined;
  };
  const isShown = edgeFilterOf(request);
  const fits = (edge: Pick<Tie, "kind" | "from" | "to">): boolean =>
    isShown(edge) && liesIn(holderOf(edge.from), start) && liesIn(holderOf(edge.to), end);
  if (build && !graph.node(ends[0])) return capped(buildSites(build, fits));
  if (strands) {
    const uses = strands.filter(({ from, to }) => liesIn(from, start) && liesIn(to, end)).map(({ use }) => use);
    return capped(sitesOf(graph, uses));
  }

  const [from, to] = ends.map((id) => graph.node(id));
  const partsOf = (node: GraphNode): string[] => withContents(graph, node).map(({ id }) => id);
  const sites = sitesOf(graph, requestsToServers(graph).filter(fits));
  if (to && !from) {
    const edges = partsOf(to).flatMap((id) => graph.edgesTo(id));
    return capped([...sites, ...sitesOf(graph, edges.filter(fits))]);
  }
  for (const node of from ? [from] : nodesOf(graph, unitsTied(outline, cards[start ?? -1], cards[end ?? -1]))) {
    if (sites.length > MAX_SITES) break;
    const edges = partsOf(node).flatMap((id) => graph.edgesFrom(id));
    for (const site of sitesOf(graph, edges.filter(fits))) sites.push(site);
  }
  return capped(sites);
}

/** The units of one card that may have an edge into another. */
function unitsTied({ atlas }: Outline, start: Placed | undefined, end: Placed | undefined): string[] {
  const [sources, targets] = [start, end].map((card) => new Set(card?.units.map(({ id }) => id)));
  if (sources?.size === 1) return [...sources];
  const ties = atlas.ties.filter(({ from, to }) => sources?.has(from) && targets?.has(to));
  const importers = atlas.imports
    .filter(({ files }) => files.some((path) => targets?.has(path)))
    .flatMap(({ importers }) => importers.filter((path) => sources?.has(path)));
  return unique([...ties.map(({ from }) => from), ...importers]).sort(compareText);
}

function buildSites({ nodes }: BuildMap, fits: (edge: Pick<Tie, "kind" | "from" | "to">) => boolean): Site[] {
  const names = new Map(nodes.map(({ id, name }) => [id, name]));
  return nodes.flatMap(({ id, name, dependsOn }) =>
    dependsOn
      .filter(({ to }) => fits({ kind: "build", from: id, to }))
      .map(({ to, evidence }): Site => ({ ...evidence, kind: "build", from: name, to: names.get(to) ?? to })),
  );
}

function capped(sites: readonly Site[]): Proof {
  return { sites: sites.slice(0, MAX_SITES), hasMore: sites.length > MAX_SITES };
}
