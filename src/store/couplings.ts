/** Counts all edges at once. Results leave SQLite as JSON, which is several times quicker than a row for each. */
import { EDGE_KINDS, TYPE_KINDS } from "../graph/model.ts";
import type { Database } from "./database.ts";
import { nodeKey } from "./schema.ts";

/** The ends are keys of nodes. */
export interface EdgeCount {
  readonly start: number;
  readonly end: number;
  readonly kind: number;
  readonly count: number;
}

export const IS_OUTERMOST_TYPE = `kind IN (${TYPE_KINDS.map((kind) => `'${kind}'`).join()})
  AND NOT EXISTS (SELECT 1 FROM symbols around WHERE around.key = symbols.parent AND around.kind != 'module')`;

/** A file's edges lie together, so counting them file by file spares a sort of the whole table. */
export function countBetweenFiles(db: Database): EdgeCount[] {
  const kinds = EDGE_KINDS.length;
  const sql = `SELECT id, (
      SELECT json_group_array((target >> 20) * ${kinds} + kind) FROM edges
      WHERE source >= id << 20 AND source < (id + 1) << 20 AND target >> 20 != id AND kind != ${EDGE_KINDS.indexOf("imports")}
    ) AS ends FROM files`;
  return db.all<{ id: number; ends: string }>(sql).flatMap(({ id, ends }) => {
    const counts = new Map<number, number>();
    for (const end of JSON.parse(ends) as number[]) counts.set(end, (counts.get(end) ?? 0) + 1);
    const start = nodeKey(id, 0);
    return [...counts].map(([end, count]) => ({
      start,
      end: nodeKey(Math.floor(end / kinds), 0),
      kind: end % kinds,
      count,
    }));
  });
}

/** Climbs from each symbol to its owners, since no index leads the other way. */
export function countBetweenTypes(db: Database): EdgeCount[] {
  const sql = `WITH RECURSIVE above (key, owner) AS (
      SELECT key, key FROM symbols
      UNION SELECT above.key, parent FROM above CROSS JOIN symbols ON symbols.key = owner
    ), held (key, type) AS MATERIALIZED (
      SELECT above.key, owner FROM above CROSS JOIN symbols ON symbols.key = owner WHERE ${IS_OUTERMOST_TYPE}
    )
    SELECT json_group_array(json_object('start', start, 'end', end, 'kind', kind, 'count', count)) AS counts FROM (
      SELECT a.type AS start, b.type AS end, kind, count(*) AS count
      FROM held a CROSS JOIN edges ON source = a.key CROSS JOIN held b ON b.key = target
      WHERE a.type != b.type GROUP BY 1, 2, 3
    )`;
  return JSON.parse(db.get<{ counts: string }>(sql)?.counts ?? "[]");
}
