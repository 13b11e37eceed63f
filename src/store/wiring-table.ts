/** The programs that wiring has asked for, the wires of each file, and the routes and edges that joining them gives. */
import { appendTo, getOrMake } from "../base/collections.ts";
import type { RepoPath } from "../base/paths.ts";
import { twinNumberer } from "../graph/ids.ts";
import { EDGE_KINDS, type EdgeKind } from "../graph/model.ts";
import type { Joined, JoinedEnd, JoinedRoute, Wire } from "../link/index.ts";
import type { Database, SqlValue } from "./database.ts";
import { COLUMN_COUNTS } from "./link-rows.ts";
import { FIRST_ROUTE, nodeKey } from "./schema.ts";
import { ROUTE_TRAITS } from "./symbol-traits.ts";

export interface WiredState {
  readonly file: number;
  /** Which frameworks were on for it, and what it was to them. */
  readonly setting: string;
  readonly isWired: number;
  readonly lookups: Uint8Array | null;
}

interface Link {
  readonly source: number;
  readonly kind: number;
  readonly target: number | string;
  readonly file: number;
  readonly line: number;
  readonly via: string;
}

const REQUESTS = EDGE_KINDS.indexOf("requests");
const CALLS = EDGE_KINDS.indexOf("calls");

export class WiringTable {
  private readonly db: Database;

  constructor(db: Database) {
    this.db = db;
  }

  /** By file, the frameworks that it turns on. */
  uses(): Map<number, string[]> {
    const sql = "SELECT id, frameworks FROM files CROSS JOIN frameworkUses ON key = content WHERE role != 'vendored'";
    const rows = this.db.all<{ id: number; frameworks: string }>(sql);
    return new Map(rows.map(({ id, frameworks }) => [id, frameworks.split(" ")]));
  }

  roles(): Map<number, string | null> {
    return new Map(
      this.db.all<{ id: number; role: string | null }>("SELECT id, role FROM files").map(({ id, role }) => [id, role]),
    );
  }

  program(key: string | null): Uint8Array | undefined {
    return this.db.get<{ bytes: Uint8Array }>("SELECT bytes FROM programs WHERE key = ?", key)?.bytes;
  }

  hasProgram(key: string | null): boolean {
    return this.db.get("SELECT 1 FROM programs WHERE key = ?", key) !== undefined;
  }

  states(): Map<number, WiredState> {
    return new Map(
      this.db.all<WiredState>("SELECT file, setting, isWired, lookups FROM wires").map((row) => [row.file, row]),
    );
  }

  put(file: number, setting: string, wired?: { wires: readonly Wire[]; lookups: Uint32Array }): void {
    const lookups = wired ? new Uint8Array(wired.lookups.buffer) : null;
    const wires = wired?.wires.length ? JSON.stringify(wired.wires) : null;
    this.db.run("INSERT OR REPLACE INTO wires VALUES (?, ?, ?, ?, ?)", file, setting, wired ? 1 : 0, lookups, wires);
  }

  remove(file: number): void {
    this.db.run("DELETE FROM wires WHERE file = ?", file);
  }

  wires(): Map<number, Wire[]> {
    const rows = this.db.all<{ file: number; wires: string }>("SELECT file, wires FROM wires WHERE wires IS NOT NULL");
    return new Map(rows.map(({ file, wires }) => [file, JSON.parse(wires)]));
  }

  clearJoined(): void {
    this.db.exec(`DELETE FROM symbols WHERE key IN (SELECT key FROM routes); DELETE FROM routes; DELETE FROM wiringGaps;
      DELETE FROM edges WHERE via IS NOT NULL; DELETE FROM unboundReferences WHERE outcome = 0 AND kind = ${REQUESTS}`);
  }

  putJoined({ routes, edges, unmatched, gaps }: Joined, idOf: (path: RepoPath) => number): void {
    const keys = this.putRoutes(routes, idOf);
    const keyOf = (end: JoinedEnd): number => (typeof end === "number" ? end : (keys.get(end) ?? 0));
    const linkOf = (
      kind: EdgeKind,
      from: JoinedEnd,
      target: Link["target"],
      site: JoinedRoute["site"],
      via: string,
    ): Link => ({
      source: keyOf(from),
      kind: EDGE_KINDS.indexOf(kind),
      target,
      file: idOf(site.path),
      line: site.line,
      via,
    });
    const links = edges.map(({ kind, from, to, site, via }) => linkOf(kind, from, keyOf(to), site, via));
    const all = [...links, ...this.inlineLinks(keys, links, idOf)];
    this.db.insertAll(
      "edges",
      COLUMN_COUNTS.edges,
      rowsOf(all, ({ source, kind, target, file, via }, lines) => [source, kind, target, file, lines, 0, via, 0, null]),
    );
    const unbound = unmatched.map(({ from, name, site }) => linkOf("requests", from, name, site, ""));
    this.db.insertAll(
      "unboundReferences",
      COLUMN_COUNTS.unboundReferences,
      rowsOf(unbound, ({ source, kind, target, file }, lines) => [source, kind, 0, target, file, null, lines]),
    );
    this.db.insertAll(
      "wiringGaps",
      3,
      gaps.flatMap(({ site, message }) => [site.path, site.line, message]),
    );
  }

  private putRoutes(routes: readonly JoinedRoute[], idOf: (path: RepoPath) => number): Map<JoinedRoute, number> {
    const keys = new Map<JoinedRoute, number>();
    const files = new Map<number, { count: number; numbered: (name: string) => string }>();
    const [symbols, details]: [SqlValue[], SqlValue[]] = [[], []];
    for (const route of routes) {
      const { method, path, framework, names, guards, site } = route;
      const id = idOf(site.path);
      const file = getOrMake(files, id, () => ({ count: 0, numbered: twinNumberer() }));
      const [key, name] = [nodeKey(id, FIRST_ROUTE + file.count++), `${method} ${path}`];
      keys.set(route, key);
      symbols.push(key, nodeKey(id, 0), "route", name, file.numbered(name), site.line, site.line, site.line);
      symbols.push(Math.max(site.line, site.endLine), null, null, null, ROUTE_TRAITS, null);
      details.push(key, JSON.stringify({ method, path, framework, names, guards }));
    }
    this.db.insertAll("symbols", COLUMN_COUNTS.symbols, symbols);
    this.db.insertAll("routes", 2, details);
    return keys;
  }

  /** What an inline handler does is done by its route. */
  private inlineLinks(
    keys: ReadonlyMap<JoinedRoute, number>,
    wired: readonly Link[],
    idOf: (path: RepoPath) => number,
  ): Link[] {
    const byFile = new Map<number, Omit<Link, "via">[]>();
    const sql = `SELECT source, kind, target, file, lines FROM edges WHERE source BETWEEN ? AND ? AND file = ? AND kind = ${CALLS}`;
    const linksIn = (file: number): Omit<Link, "via">[] => [
      ...this.db
        .all<Omit<Link, "line" | "via"> & { lines: string }>(
          sql,
          nodeKey(file, 0),
          nodeKey(file, FIRST_ROUTE - 1),
          file,
        )
        .flatMap(({ lines, ...edge }) => lines.split(",").map((line) => ({ ...edge, line: Number(line) }))),
      ...wired.filter(({ source, file: own }) => own === file && source < nodeKey(file, FIRST_ROUTE)),
    ];
    return [...keys].flatMap(([{ inline, framework }, source]) => {
      if (!inline) return [];
      const file = idOf(inline.path);
      const within = getOrMake(byFile, file, () => linksIn(file)).filter(
        ({ line }) => line >= inline.line && line <= inline.endLine,
      );
      return within.map((link) => ({ ...link, source, via: framework }));
    });
  }
}

/** One row for all the lines of a file that prove one link. */
function rowsOf(links: readonly Link[], rowOf: (link: Link, lines: string) => SqlValue[]): SqlValue[] {
  const same = new Map<string, Link[]>();
  for (const link of links) appendTo(same, `${link.source} ${link.kind} ${link.target} ${link.file}`, link);
  return [...same.values()].flatMap((group) => {
    const lines = [...new Set(group.map(({ line }) => line))].sort((left, right) => left - right);
    return group[0] ? rowOf(group[0], lines.join()) : [];
  });
}
