import { count } from "../../base/plural.ts";
import type { Diagnostic, Evidence } from "../../graph/model.ts";
import type { Session } from "../../session/operation.ts";
import { countSymbolsAndEdges } from "../../store/graph-counts.ts";

const MAX_WARNINGS = 5;

/** The size and place of the index, and what it took to bring it up to date. */
export function describeIndex({ graph, store, links, refreshed }: Session): string[] {
  const { symbols, edges } = countSymbolsAndEdges(store.db);
  const { changed, extracted, linked } = refreshed;
  const rest = links.count > 0 ? ` so far, with ${count(links.count, "file")} not yet linked` : "";
  return [
    `graph: ${count(graph.files().length, "file")}, ${count(symbols, "symbol")}, ${count(edges, "edge")}${rest}`,
    `cache: ${store.location}`,
    `refresh: ${count(changed, "file")} changed, ${extracted} parsed, ${linked} linked, ready after ${Math.round(performance.now())} ms`,
  ];
}

/** What every answer is warned of: broken manifests, and globs that exclude nothing. */
export function describeWarnings(warnings: readonly (Diagnostic & Evidence)[]): string[] {
  const shown = warnings.slice(0, MAX_WARNINGS).map(({ path, line, message }) => `${path}:${line}: ${message}`);
  const more = warnings.length - shown.length;
  return more > 0 ? [...shown, `${more} more like these; \`portolan status\` lists them`] : shown;
}
