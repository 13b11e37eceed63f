/** Lists the HTTP endpoints and RPC methods of a repository. */
import * as z from "zod";
import { compareText } from "../../base/order.ts";
import type { Graph } from "../../graph/graph.ts";
import type { Diagnostic, Evidence, Route } from "../../graph/model.ts";
import type { Operation } from "../../session/operation.ts";

export interface RoutesInput {
  /** Words that must each occur in the method, path or handler. */
  readonly filter?: string;
}

export interface RoutesResult {
  readonly routes: readonly ListedRoute[];
  /** The places where routes may have been missed. */
  readonly gaps: readonly (Diagnostic & Evidence)[];
}

export interface ListedRoute extends Pick<Route, "method" | "path" | "framework" | "names" | "guards"> {
  readonly id: string;
  readonly evidence: readonly Evidence[];
  /** Absent for an inline handler, and for one outside the repository. */
  readonly handler?: Evidence & { readonly id: string; readonly name: string };
}

export const routesOperation: Operation<RoutesInput, RoutesResult> = {
  name: "routes",
  description: "HTTP endpoints and RPC methods, with their handlers and guards",
  input: z.strictObject({ filter: z.string().optional() }),
  run({ filter = "" }, { graph }) {
    const words = filter.toLowerCase().split(/\s+/);
    const routes = graph
      .routes()
      .map((route) => listed(graph, route))
      .filter(({ method, path, handler }) =>
        words.every((word) => `${method} ${path} ${handler?.name ?? ""}`.toLowerCase().includes(word)),
      )
      .sort((left, right) => compareText(left.path, right.path) || compareText(left.method, right.method));
    return { routes, gaps: graph.wiringGaps() };
  },
};

function listed(graph: Graph, { node, ...route }: Route): ListedRoute {
  const target = graph.node(graph.edgesFrom(node.id, ["handles"])[0]?.to ?? "");
  const handler = target && { id: target.id, name: target.name, path: target.path, line: target.line };
  return { id: node.id, ...route, evidence: [{ path: node.path, line: node.line }], handler };
}
