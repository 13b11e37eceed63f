/** Counts of the whole graph, which SQLite makes without reading any node. */
import type { Graph } from "../graph/graph.ts";
import { EDGE_KINDS, OUTCOMES, type UnboundReference } from "../graph/model.ts";
import type { Database } from "./database.ts";
import { SetImports } from "./set-imports.ts";

export function countCalls(db: Database, languages: readonly string[]): ReturnType<Graph["callCounts"]> {
  const sites = "total(length(lines) - length(replace(lines, ',', '')) + 1) AS sites";
  const files = "SELECT id FROM files WHERE language IN (SELECT value FROM json_each(?))";
  const count = (from: string): number =>
    db.get<{ sites: number }>(
      `SELECT ${sites} FROM ${from} AND kind = ${EDGE_KINDS.indexOf("calls")} AND file IN (${files})`,
      JSON.stringify(languages),
    )?.sites ?? 0;
  const unbound = (outcome: UnboundReference["outcome"]): number =>
    count(`unboundReferences WHERE outcome = ${OUTCOMES.indexOf(outcome)}`);
  return {
    bound: count("edges WHERE via IS NULL"),
    external: unbound("external"),
    unresolved: unbound("unresolved"),
  };
}

export function countSymbolsAndEdges(db: Database): ReturnType<Graph["size"]> {
  const count = (table: string): number => db.get<{ rows: number }>(`SELECT count(*) AS rows FROM ${table}`)?.rows ?? 0;
  return { symbols: count("symbols"), edges: count("edges") + new SetImports(db).edgeCount() };
}
