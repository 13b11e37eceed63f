import { count } from "../../base/plural.ts";
import type { Session } from "../../session/operation.ts";

/** The size and place of the index, and what it took to bring it up to date. */
export function describeIndex({ graph, store, refreshed }: Session): string[] {
  const { symbols, edges } = graph.size();
  const { changed, extracted, linked } = refreshed;
  return [
    `graph: ${count(graph.files().length, "file")}, ${count(symbols, "symbol")}, ${count(edges, "edge")}`,
    `cache: ${store.location}`,
    `refresh: ${count(changed, "file")} changed, ${extracted} parsed, ${linked} linked, ready after ${Math.round(performance.now())} ms`,
  ];
}
