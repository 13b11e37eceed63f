/**
 * Answers "list all API endpoints" from the routes, which no ranking of files could.
 *
 * Invariant: a question counts only when it asks nothing else.
 */
import { groupBy } from "../../base/collections.ts";
import type { Graph } from "../../graph/graph.ts";
import { qualifiedNameOf } from "../../graph/ids.ts";
import type { ContextFile, ContextResult } from "../../packing/result.ts";
import { countTokens } from "../../packing/tokens.ts";
import { handlersOf, routesMeant } from "../../query/routes.ts";
import { renderForAgent } from "../../report/budget.ts";
import { listRoutes } from "../routes/operation.ts";
import { routesReport } from "../routes/report.ts";

const TOPIC = /^(?:endpoints|routes|apis|urls)$/;
const NEUTRAL = new Set(
  `list show give tell me what which where are is there does do all every the of a an this it in for by and their its
  api http rest web rpc grpc public available exposed expose exposes defined declared served serve serves have has exist
  app application server service backend project repo repository codebase handlers with`.split(/\s+/),
);
const WRITTEN_ROUTE = /(?<![^\s"'`(])(?:(?:GET|POST|PUT|PATCH|DELETE) +)?\/[\w{:<][^\s"'`),]*/g;
const MOST_ROUTES_MEANT = 3;

export function answerAboutRoutes(
  question: string,
  graph: Graph,
  budget: number,
  maxFiles: number,
): ContextResult | undefined {
  const words = (question.toLowerCase().match(/[\p{L}\p{N}_-]+/gu) ?? []).filter((word) => !NEUTRAL.has(word));
  if (words.length === 0 || !words.every((word) => TOPIC.test(word)) || graph.routes().length === 0) return undefined;
  const result = listRoutes(graph, "");
  const markdown = renderForAgent(routesReport(result), budget);
  const files = [...groupBy(graph.routes(), ({ node }) => node.path)].flatMap(([path, { length }]): ContextFile[] => {
    const file = graph.file(path);
    const { role, language } = file ?? {};
    return role
      ? [{ path, role, language, score: length, signals: {}, reasons: ["declares routes"], excerpts: [] }]
      : [];
  });
  const best = files.sort((left, right) => right.score - left.score).slice(0, maxFiles);
  const confidence = result.gaps.length > 0 ? "medium" : "high";
  return { confidence, tokens: countTokens(markdown), budget, files: best, unknownWords: [], omitted: [], markdown };
}

/** A path in a question stands for its handler, whose name may have no word in common with it. */
export function withHandlersNamed(question: string, graph: Graph): string {
  const written = (question.match(WRITTEN_ROUTE) ?? []).slice(0, MOST_ROUTES_MEANT);
  const routes = written.flatMap((text) => routesMeant(graph, text.replace(/[.?!:;]+$/, "")));
  const handlers = routes.flatMap(({ node }) => handlersOf(graph, node));
  const names = handlers.map((handler) => ` \`${qualifiedNameOf(handler).replace(/\(.*/, "")}\` ${handler.path}`);
  return question.replace(/$/m, () => names.join(""));
}
