/** Where a symbol stands among the others: its members, its place in the type hierarchy, and how much it is used. */

import { unique } from "../../base/collections.ts";
import { FLOW_EDGES, MENTION_EDGES, SUPERTYPE_EDGES } from "../../graph/edge-kinds.ts";
import type { Graph } from "../../graph/graph.ts";
import type { EdgeKind, Evidence, GraphNode } from "../../graph/model.ts";
import { walk } from "../../graph/walks.ts";
import { damageAffecting } from "../../query/damage.ts";
import { type RouteSummary, routeOf, summariseRoute } from "../../query/routes.ts";
import {
  type Doubts,
  type NodeSummary,
  nodesOf,
  summarise,
  tallyUnresolved,
  type Unresolved,
  unresolvedCallsTo,
} from "../../query/summary.ts";
import { codeOf, withConstructors } from "./calls.ts";

export interface Relations {
  readonly members: readonly NodeSummary[];
  readonly supertypes: readonly NodeSummary[];
  /** The names of supertypes outside the repository, or unresolved. */
  readonly otherSupertypes: readonly string[];
  readonly subtypes: readonly NodeSummary[];
  /** The subtypes of those, however far down. */
  readonly furtherSubtypes: readonly (NodeSummary & { readonly supertype: string })[];
  readonly overrides: readonly NodeSummary[];
  readonly overriddenBy: readonly NodeSummary[];
  readonly callerCount: number;
  /** How many name it without calling it. */
  readonly userCount: number;
  readonly calleeCount: number;
  readonly unresolved: Unresolved;
  /** For a route: what it is, and the code that requests it. */
  readonly route?: RouteSummary & {
    readonly requestedBy: readonly (NodeSummary & { readonly sites: readonly Evidence[] })[];
  };
  /** For a handler: the routes that run it. */
  readonly routes?: readonly NodeSummary[];
}

export function relationsOf(graph: Graph, node: GraphNode, doubts: Doubts): Relations {
  const { id } = node;
  const above = (kinds: readonly EdgeKind[]): NodeSummary[] => neighbours(graph, id, "up", kinds).map(summarise);
  const below = (kinds: readonly EdgeKind[]): NodeSummary[] => neighbours(graph, id, "down", kinds).map(summarise);
  const callsIn = withConstructors(graph, node).flatMap((target) => graph.edgesTo(target.id, FLOW_EDGES));
  const callsOut = codeOf(graph, node).flatMap((part) => graph.edgesFrom(part.id, FLOW_EDGES));
  const route = routeOf(graph, node);
  const requestedBy = graph
    .edgesTo(id, ["requests"])
    .flatMap(({ from, evidence }) => nodesOf(graph, [from]).map((each) => ({ ...summarise(each), sites: evidence })));
  const routes = below(["handles"]);
  return {
    ...(route && { route: { ...summariseRoute(graph, route), requestedBy } }),
    ...(routes.length > 0 && { routes }),
    members: graph.members(id).map(summarise),
    supertypes: above(SUPERTYPE_EDGES),
    otherSupertypes: graph
      .unboundReferencesFrom(id)
      .filter(({ kind }) => SUPERTYPE_EDGES.includes(kind))
      .map(({ name }) => name),
    subtypes: below(SUPERTYPE_EDGES),
    furtherSubtypes: furtherBelow(graph, id, SUPERTYPE_EDGES),
    overrides: above(["overrides"]),
    overriddenBy: [
      ...below(["overrides"]),
      ...furtherBelow(graph, id, ["overrides"]).map(({ supertype, ...method }) => method),
    ],
    callerCount: unique(callsIn.map(({ from }) => from)).length,
    userCount: unique(graph.edgesTo(id, MENTION_EDGES).map(({ from }) => from)).length,
    calleeCount: unique(callsOut.map(({ to }) => to)).length,
    unresolved: tallyUnresolved(unresolvedCallsTo(graph, [node]), doubts, damageAround(graph, node)),
  };
}

function furtherBelow(graph: Graph, id: string, kinds: readonly EdgeKind[]): Relations["furtherSubtypes"] {
  const steps = walk(
    [id],
    (each) => graph.edgesTo(each, kinds),
    ({ from }) => from,
  );
  return [...steps]
    .filter(({ depth, isRepeat }) => depth > 1 && !isRepeat)
    .flatMap(({ step, parent }) =>
      nodesOf(graph, [step.from]).map((node) => ({ ...summarise(node), supertype: parent })),
    );
}

/** The nodes one edge away: `up` follows edges from the node, and `down` those to it. */
export function neighbours(
  graph: Graph,
  id: string,
  direction: "up" | "down",
  kinds: readonly EdgeKind[],
): GraphNode[] {
  const ids =
    direction === "up"
      ? graph.edgesFrom(id, kinds).map(({ to }) => to)
      : graph.edgesTo(id, kinds).map(({ from }) => from);
  return nodesOf(graph, ids);
}

/** The damaged files that may affect the text of a node, or its edges in either direction. */
export function damageAround(graph: Graph, node: GraphNode): Evidence[] | undefined {
  return damageAffecting(graph, () => ({
    used: [node],
    users: codeOf(graph, node),
    quoted: [node.kind === "file" ? { path: node.path, startLine: 1, endLine: node.lineCount } : node],
  }));
}
