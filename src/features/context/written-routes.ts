/** Finds the routes that a question writes out. */
import type { Graph } from "../../graph/graph.ts";
import { qualifiedNameOf } from "../../graph/ids.ts";
import { handlersOf, routesMeant } from "../../query/routes.ts";

const WRITTEN_ROUTE = /(?<![^\s"'`(])(?:(?:GET|POST|PUT|PATCH|DELETE) +)?\/[\w{:<][^\s"'`),]*/g;
const MOST_ROUTES_MEANT = 3;

/** A path in a question stands for its handler, whose name may have no word in common with it. */
export function withHandlersNamed(question: string, graph: Graph): string {
  const written = (question.match(WRITTEN_ROUTE) ?? []).slice(0, MOST_ROUTES_MEANT);
  const routes = written.flatMap((text) => routesMeant(graph, text.replace(/[.?!:;]+$/, "")));
  const handlers = routes.flatMap(({ node }) => handlersOf(graph, node));
  const names = handlers.map((handler) => ` \`${qualifiedNameOf(handler).replace(/\(.*/, "")}\` ${handler.path}`);
  return question.replace(/$/m, () => names.join(""));
}
