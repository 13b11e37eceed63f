/** The routes that a change adds, alters, removes or reaches. */
import { unique } from "../../base/collections.ts";
import { compareText } from "../../base/order.ts";
import type { Graph } from "../../graph/graph.ts";
import type { Route } from "../../graph/model.ts";
import { handlersOf } from "../../query/routes.ts";
import { nodesOf, summarise } from "../../query/summary.ts";
import { type AffectedEndpoint, type AffectedSymbol, type Change, STRENGTHS } from "./result.ts";

/** A route is known by its method and path, so one that only moved to another file has not changed. */
export function changedRoutes(before: Graph, after: Graph): Change[] {
  const wiringOf = (graph: Graph, { node, guards }: Route): string =>
    [...handlersOf(graph, node).map(({ id }) => id), ...guards.map(({ name }) => name)].join("\n");
  const [old, now] = [before, after].map((graph) => ({
    names: new Set(graph.routes().map(({ node }) => node.name)),
    wirings: new Set(graph.routes().map((route) => `${route.node.name}\n${wiringOf(graph, route)}`)),
  }));
  const fresh = after.routes().filter((route) => !old?.wirings.has(`${route.node.name}\n${wiringOf(after, route)}`));
  const removed = before.routes().filter(({ node }) => !now?.names.has(node.name));
  return [
    ...fresh.map(
      ({ node }): Change => ({ node: summarise(node), status: old?.names.has(node.name) ? "changed" : "added" }),
    ),
    ...removed.map(({ node }): Change => ({ node: summarise(node), status: "removed" })),
  ];
}

export function affectedEndpoints(graph: Graph, reached: readonly AffectedSymbol[]): AffectedEndpoint[] {
  const isTest = (path: string): boolean => graph.file(path)?.role === "test";
  return reached
    .map((each) => {
      const clients = nodesOf(graph, unique(graph.edgesTo(each.node.id, ["requests"]).map(({ from }) => from)));
      return { ...each, requestedBy: clients.filter(({ path }) => !isTest(path)).map(summarise) };
    })
    .sort(
      (left, right) =>
        STRENGTHS.indexOf(left.reach) - STRENGTHS.indexOf(right.reach) ||
        left.depth - right.depth ||
        compareText(left.node.id, right.node.id),
    );
}
