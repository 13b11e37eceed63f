/** Answers `Graph` from the index, reading only what is asked for. It caches, so make one for each state of the index. */

import { getOrMake, groupBy } from "../base/collections.ts";
import { int32sOf } from "../base/int32s.ts";
import { compareText } from "../base/order.ts";
import type { RepoPath } from "../base/paths.ts";
import { type DamagedFile, legibleWordsOf } from "../graph/damage.ts";
import type { Graph } from "../graph/graph.ts";
import { lastSegment, readingsOf, symbolId } from "../graph/ids.ts";
import {
  type Coupling,
  type Diagnostic,
  EDGE_KINDS,
  type Edge,
  type EdgeKind,
  type Evidence,
  type FileNode,
  type GraphNode,
  type ImportGroup,
  OUTCOMES,
  type Route,
  type SymbolNode,
  type UnboundReference,
  type UnboundWord,
} from "../graph/model.ts";
import { compareEdges, compareEvidence } from "../graph/order.ts";
import { wordsNamed } from "../syntax/text/word-list.ts";
import { countBetweenFiles, countBetweenTypes, IS_OUTERMOST_TYPE } from "./couplings.ts";
import { DamageTable } from "./damage-table.ts";
import type { Database, SqlValue } from "./database.ts";
import { EdgeCache } from "./edge-cache.ts";
import { countCalls, countSymbolsAndEdges } from "./graph-counts.ts";
import { type EdgeRow, type FileRow, fileNodeOf, type LinkRow, type SymbolRow, symbolNodeOf } from "./graph-rows.ts";
import { MentionTable } from "./mention-table.ts";
import { FIRST_ROUTE, fileIdOf, IS_ASTRAY, KEYS_PER_FILE, keyRange, nodeKey } from "./schema.ts";
import { type SetImportRow, SetImports } from "./set-imports.ts";
import { StaleTable } from "./stale-table.ts";

const FILES = "SELECT id, path, role, language, lineCount, hash FROM files WHERE skipped IS NULL";
const IS_IN_GRAPH = `outcome != ${OUTCOMES.indexOf("presumed")}`;
const [IMPORTS, CALLS] = [EDGE_KINDS.indexOf("imports"), EDGE_KINDS.indexOf("calls")];

export class StoredGraph implements Graph {
  private readonly db: Database;
  private readonly setImports: SetImports;
  private readonly mentions: MentionTable;
  private readonly filesByMention = new Map<string, readonly RepoPath[]>();
  private readonly nodesByKey = new Map<number, GraphNode>();
  private readonly keysById = new Map<string, number>();
  private readonly symbolsByPath = new Map<RepoPath, readonly SymbolNode[]>();
  private readonly membersByPath = new Map<RepoPath, ReadonlyMap<string, readonly SymbolNode[]>>();
  private readonly symbolsByName = new Map<string, readonly SymbolNode[]>();
  private readonly membersByKey = new Map<number, readonly SymbolNode[]>();
  private readonly edgesByEnd = { source: new EdgeCache(), target: new EdgeCache() };
  private readonly unboundReferencesByKey = new Map<number, readonly UnboundReference[]>();
  private readonly unresolvedByName = new Map<string, readonly UnboundReference[]>();
  private readonly wordsByPath = new Map<RepoPath, readonly Int32Array[]>();
  private allFiles: readonly FileNode[] | undefined;
  private allDamaged: readonly DamagedFile[] | undefined;
  private allRoutes: readonly Route[] | undefined;
  private allExternalCalls: ReadonlyMap<string, readonly string[]> | undefined;
  private allNames: readonly string[] | undefined;
  private allUsage: ReturnType<Graph["usage"]> | undefined;
  private allImports: readonly ImportGroup[] | undefined;

  constructor(db: Database) {
    this.db = db;
    this.setImports = new SetImports(db);
    this.mentions = new MentionTable(db, "all");
  }

  files(): readonly FileNode[] {
    this.allFiles ??= this.filesWhere("1").sort(byId);
    return this.allFiles;
  }

  file(path: string): FileNode | undefined {
    const known = this.nodesByKey.get(this.keysById.get(path) ?? -1);
    if (known?.kind === "file") return known;
    return this.allFiles ? undefined : this.filesWhere("path = ?", path)[0];
  }

  node(id: string): GraphNode | undefined {
    const known = this.nodesByKey.get(this.keysById.get(id) ?? -1) ?? this.file(id);
    if (known) return known;
    return readingsOf(id).flatMap(({ path, qualifiedName }) =>
      this.symbolsWhere("key BETWEEN ? AND ? AND qualifiedName = ?", ...this.rangeOf(path), qualifiedName),
    )[0];
  }

  symbolsIn(path: RepoPath): readonly SymbolNode[] {
    return getOrMake(this.symbolsByPath, path, () =>
      this.symbolsWhere(`key BETWEEN ? AND ? - ${KEYS_PER_FILE - FIRST_ROUTE} ORDER BY key`, ...this.rangeOf(path)),
    );
  }

  symbolsNamed(name: string): readonly SymbolNode[] {
    return getOrMake(this.symbolsByName, name, () => this.symbolsWhere("name = ?", name).sort(byId));
  }

  symbolNames(): readonly string[] {
    this.allNames ??= this.db
      .all<{ name: string }>("SELECT DISTINCT name FROM symbols")
      .map(({ name }) => name)
      .sort(compareText);
    return this.allNames;
  }

  filesMentioning(name: string): readonly RepoPath[] {
    return getOrMake(this.filesByMention, name, () => this.mentions.filesWith([name]).sort(compareText));
  }

  members(id: string): readonly SymbolNode[] {
    const path = this.node(id)?.path;
    if (path === undefined) return [];
    const key = this.keyOf(id);
    return getOrMake(this.membersByKey, key, () => {
      const byParent = getOrMake(this.membersByPath, path, () => groupBy(this.symbolsIn(path), ({ parent }) => parent));
      const own = byParent.get(id) ?? [];
      const added = this.symbolsWhere("parent = ? AND parent >> 20 != key >> 20", key);
      return [...own, ...added.sort((left, right) => compareEvidence(left, right) || byId(left, right))];
    });
  }

  edgesFrom(id: string, kinds?: readonly EdgeKind[]): readonly Edge[] {
    return this.edgesAt("source", id, kinds);
  }

  edgesTo(id: string, kinds?: readonly EdgeKind[]): readonly Edge[] {
    return this.edgesAt("target", id, kinds);
  }

  edgesToFrom(id: string, kinds: readonly EdgeKind[], paths: readonly RepoPath[]): readonly Edge[] {
    const files = JSON.stringify(paths.map((path) => fileIdOf(this.keyOf(path))));
    return this.edgesWhere("target = ? AND +file IN (SELECT value FROM json_each(?))", kinds, this.keyOf(id), files);
  }

  edgesIn(path: RepoPath, kinds?: readonly EdgeKind[]): readonly Edge[] {
    this.symbolsIn(path);
    return this.evidenceIn(path)
      .flatMap(([condition, ...params]) => this.edgesWhere(condition, kinds, ...params))
      .concat(this.edgesOfSets("source", this.keyOf(path), kinds))
      .sort(compareEdges);
  }

  importGroups(): readonly ImportGroup[] {
    this.files();
    const pathsOf = (keys: readonly number[]): RepoPath[] =>
      keys.flatMap((key) => this.nodesByKey.get(key)?.path ?? []).sort(compareText);
    this.allImports ??= this.setImports
      .groups()
      .map(({ importers, files }) => ({ importers: pathsOf(importers), files: pathsOf(files) }));
    return this.allImports;
  }

  unboundReferencesFrom(id: string): readonly UnboundReference[] {
    const key = this.keyOf(id);
    return getOrMake(this.unboundReferencesByKey, key, () =>
      this.unboundReferencesWhere(`source = ? AND ${IS_IN_GRAPH}`, key),
    );
  }

  unboundReferencesIn(path: RepoPath): readonly UnboundReference[] {
    return this.evidenceIn(path).flatMap(([condition, ...params]) =>
      this.unboundReferencesWhere(`${condition} AND ${IS_IN_GRAPH}`, ...params),
    );
  }

  unresolvedCallsNamed(name: string): readonly UnboundReference[] {
    return getOrMake(this.unresolvedByName, name, () =>
      this.unboundReferencesWhere(`outcome = 0 AND kind = ${CALLS} AND name = ?`, name),
    );
  }

  externalCallsOf(owner: string, member?: string): readonly UnboundReference[] {
    const name = member === undefined ? owner : `${owner}.${member}`;
    const condition = `outcome = ${OUTCOMES.indexOf("external")} AND kind = ${CALLS}`;
    this.allExternalCalls ??= groupBy(
      this.db
        .all<{ name: string }>(`SELECT DISTINCT name FROM unboundReferences WHERE ${condition}`)
        .map((row) => row.name),
      lastSegment,
    );
    return (this.allExternalCalls.get(lastSegment(name)) ?? [])
      .filter((each) => each === name || each.endsWith(`.${name}`))
      .sort(compareText)
      .flatMap((each) => this.unboundReferencesWhere(`${condition} AND name = ?`, each));
  }

  unboundWordsIn(path: RepoPath, name: string): readonly UnboundWord[] {
    const sql = `SELECT unboundWords, words FROM files f JOIN contents ON key = content
      LEFT JOIN unresolvedWords ON file = f.id WHERE path = ?`;
    const lists = getOrMake(this.wordsByPath, path, () =>
      Object.values(this.db.get<Record<string, Uint8Array | null>>(sql, path) ?? {}).flatMap((packed) =>
        packed ? [int32sOf(packed)] : [],
      ),
    );
    return lists.flatMap((words) => wordsNamed(words, name));
  }

  unresolvedImports(): readonly UnboundReference[] {
    return this.unboundReferencesWhere(`outcome = 0 AND kind = ${IMPORTS}`);
  }

  routes(): readonly Route[] {
    type Details = Omit<Route, "node" | "guards"> & { guards: { name: string; node?: number }[] };
    if (this.allRoutes) return this.allRoutes;
    const nodes = this.symbolsWhere("key IN (SELECT key FROM routes) ORDER BY key");
    const rows = this.db.all<{ details: string }>("SELECT details FROM routes ORDER BY key");
    this.allRoutes = nodes
      .map((node, at): Route => {
        const { guards, ...details }: Details = JSON.parse(rows[at]?.details ?? "");
        const idOf = (key: number | undefined): string | undefined => (key === undefined ? key : this.nodeAt(key)?.id);
        return { node, ...details, guards: guards.map(({ name, node }) => ({ name, id: idOf(node) })) };
      })
      .sort((left, right) => compareEvidence(left.node, right.node) || byId(left.node, right.node));
    return this.allRoutes;
  }

  unmatchedRequests(): readonly UnboundReference[] {
    return this.unboundReferencesWhere(`outcome = 0 AND kind = ${EDGE_KINDS.indexOf("requests")}`);
  }

  wiringGaps(): readonly (Diagnostic & Evidence)[] {
    return this.db
      .all<Diagnostic & Evidence>("SELECT path, line, message FROM wiringGaps")
      .map(({ path, line, message }) => ({ path, line, message }))
      .sort((left, right) => compareEvidence(left, right) || compareText(left.message, right.message));
  }

  externalUses(isWanted: (name: string) => boolean): readonly UnboundReference[] {
    const names = this.db
      .all<{ name: string }>("SELECT DISTINCT name FROM unboundReferences WHERE outcome != 0")
      .map(({ name }) => name)
      .filter(isWanted);
    return this.unboundReferencesWhere(
      "outcome != 0 AND name IN (SELECT value FROM json_each(?))",
      JSON.stringify(names),
    );
  }

  filesNotLinked(mentioning?: string): readonly RepoPath[] {
    const failed = new MentionTable(this.db, "failed");
    const paths =
      mentioning === undefined ? failed.paths() : failed.filesWith(new StaleTable(this.db).namesFor(mentioning));
    return paths.sort(compareText);
  }

  damagedFiles(): readonly DamagedFile[] {
    this.allDamaged ??= new DamageTable(this.db).files();
    return this.allDamaged;
  }

  damagedFilesMentioning(names: readonly string[], language: string): readonly RepoPath[] {
    const words = names.flatMap((name) => legibleWordsOf(name).slice(0, 1));
    return new DamageTable(this.db).filesWithAny(words, language);
  }

  usage(): ReturnType<Graph["usage"]> {
    const sql = `SELECT path, qualifiedName, users FROM (
        SELECT target, count(DISTINCT file) AS users FROM edges
        WHERE kind != ${IMPORTS} AND target >> 20 != file AND file IN (SELECT id FROM files WHERE role = 'source')
        GROUP BY target
      ) JOIN symbols ON key = target JOIN files ON id = target >> 20`;
    this.allUsage ??= this.db
      .all<{ path: RepoPath; qualifiedName: string; users: number }>(sql)
      .map(({ path, qualifiedName, users }) => ({ id: symbolId(path, qualifiedName), path, users }))
      .sort((left, right) => compareText(left.id, right.id));
    return this.allUsage;
  }

  outermostTypes(): readonly SymbolNode[] {
    this.files();
    return this.symbolsWhere(IS_OUTERMOST_TYPE).sort(byId);
  }

  couplings(between: "files" | "types"): readonly Coupling[] {
    this.files();
    return (between === "files" ? countBetweenFiles : countBetweenTypes)(this.db).flatMap((row) => {
      const [kind, from, to] = [EDGE_KINDS[row.kind], this.nodeAt(row.start), this.nodeAt(row.end)];
      return kind && from && to ? { kind, from: from.id, to: to.id, count: row.count } : [];
    });
  }

  callCounts(languages: readonly string[]): ReturnType<Graph["callCounts"]> {
    return countCalls(this.db, languages);
  }

  size(): { readonly symbols: number; readonly edges: number } {
    return countSymbolsAndEdges(this.db);
  }

  /** Forgets what it read for any name while it was asked about one. Its other answers were complete. */
  noteNewLinks(): void {
    this.allExternalCalls = undefined;
    this.wordsByPath.clear();
  }

  keyOf(id: string): number {
    return this.keysById.get(id) ?? (this.node(id) && this.keysById.get(id)) ?? -1;
  }

  private rangeOf(path: string): [number, number] {
    return keyRange(this.file(path) ? fileIdOf(this.keyOf(path)) : -1);
  }

  private evidenceIn(path: RepoPath): [string, ...number[]][] {
    const range = this.rangeOf(path);
    const file = fileIdOf(range[0]);
    return [
      ["source BETWEEN ? AND ? AND file = ?", ...range, file],
      [`file = ? AND ${IS_ASTRAY}`, file],
    ];
  }

  private nodeAt(key: number): GraphNode | undefined {
    const known = this.nodesByKey.get(key);
    if (known) return known;
    return key % KEYS_PER_FILE === 0
      ? this.filesWhere("id = ?", fileIdOf(key))[0]
      : this.symbolsWhere("key = ?", key)[0];
  }

  private remember<Node extends GraphNode>(key: number, node: Node): Node {
    this.nodesByKey.set(key, node);
    this.keysById.set(node.id, key);
    return node;
  }

  private filesWhere(condition: string, ...params: SqlValue[]): FileNode[] {
    return this.db
      .all<FileRow>(`${FILES} AND ${condition}`, ...params)
      .map((row) => this.remember(nodeKey(row.id, 0), fileNodeOf(row)));
  }

  private symbolsWhere(condition: string, ...params: SqlValue[]): SymbolNode[] {
    return this.db.all<SymbolRow>(`SELECT * FROM symbols WHERE ${condition}`, ...params).flatMap((row) => {
      const file = this.nodeAt(nodeKey(fileIdOf(row.key), 0));
      if (file?.kind !== "file") return [];
      const symbol = this.remember(row.key, symbolNodeOf(row, file));
      symbol.parent = this.nodeAt(row.parent)?.id ?? file.path;
      return [symbol];
    });
  }

  private edgesAt(end: "source" | "target", id: string, kinds: readonly EdgeKind[] | undefined): readonly Edge[] {
    const key = this.keyOf(id);
    return this.edgesByEnd[end].get(key, kinds, () => {
      const [edges, ofSets] = [this.edgesWhere(`${end} = ?`, kinds, key), this.edgesOfSets(end, key, kinds)];
      return ofSets.length > 0 ? edges.concat(ofSets).sort(compareEdges) : edges;
    });
  }

  private edgesOfSets(end: "source" | "target", key: number, kinds: readonly EdgeKind[] | undefined): Edge[] {
    if (key % KEYS_PER_FILE !== 0 || kinds?.includes("imports") === false) return [];
    return end === "source"
      ? this.setImports.from(fileIdOf(key)).flatMap((row) => this.edgesOfSet(row))
      : this.setImports.to(key).flatMap((row) => this.edgesOfSet(row, [key]));
  }

  private edgesOfSet(row: SetImportRow, targets = this.setImports.membersOf(row.fileSet)): Edge[] {
    const [from, evidence] = [this.nodeAt(nodeKey(row.file, 0))?.id, this.evidenceOf(row)];
    return targets.flatMap((key) => {
      const to = this.nodeAt(key)?.id;
      return from && to ? { kind: "imports" as const, from, to, evidence } : [];
    });
  }

  private edgesWhere(condition: string, kinds: readonly EdgeKind[] | undefined, ...params: SqlValue[]): Edge[] {
    const ofKinds = kinds ? ` AND kind IN (${kinds.map((kind) => EDGE_KINDS.indexOf(kind)).join()})` : "";
    const edges: Edge[] = [];
    for (const row of this.db.all<EdgeRow>(`SELECT * FROM edges WHERE ${condition}${ofKinds}`, ...params)) {
      const [kind, from, to] = [EDGE_KINDS[row.kind], this.nodeAt(row.source), this.nodeAt(row.target)];
      if (!kind || !from || !to) continue;
      const evidence = this.evidenceOf(row);
      const edge = { kind, from: from.id, to: to.id, evidence };
      // The linker joins channels itself, so those rows name no framework.
      const via = row.via ?? (kind === "triggers" ? "channel" : undefined);
      edges.push(via ? { ...edge, via } : this.withReceivers(edge, row));
    }
    return merged(edges.sort(compareEdges));
  }

  private withReceivers(edge: Edge, { callsUp, onSelf, receivers }: EdgeRow): Edge {
    if (!callsUp && !onSelf && !receivers) return edge;
    const types = receivers?.split(",").flatMap((key) => this.nodeAt(Number(key))?.id ?? []);
    return {
      ...edge,
      ...(callsUp > 0 && { callsUp: true }),
      ...(onSelf > 0 && { onSelf: true }),
      ...(types && { receivers: types.sort(compareText) }),
    };
  }

  private unboundReferencesWhere(condition: string, ...params: SqlValue[]): UnboundReference[] {
    type Row = LinkRow & { outcome: number; name: string; package: string | null };
    const ends = this.db
      .all<Row>(`SELECT * FROM unboundReferences WHERE ${condition}`, ...params)
      .flatMap((row): UnboundReference[] => {
        const from = this.nodeAt(row.source)?.id;
        const kind = EDGE_KINDS[row.kind] as UnboundReference["kind"];
        const outcome = OUTCOMES[row.outcome] ?? "unresolved";
        return from
          ? [{ kind, outcome, from, name: row.name, package: row.package ?? undefined, evidence: this.evidenceOf(row) }]
          : [];
      });
    const orderOf = ({ from, kind, outcome, name, evidence }: UnboundReference): string =>
      [from, kind, outcome, name, evidence[0]?.path].join("\0");
    return ends.sort((left, right) => compareText(orderOf(left), orderOf(right)));
  }

  private evidenceOf({ file, lines }: Pick<LinkRow, "file" | "lines">): Evidence[] {
    const path = this.nodeAt(nodeKey(file, 0))?.path;
    return path === undefined ? [] : lines.split(",").map((line) => ({ path, line: Number(line) }));
  }
}

/** An edge has one row for each file that proves it. */
function merged(sorted: readonly Edge[]): Edge[] {
  const edges: Edge[] = [];
  for (const edge of sorted) {
    const last = edges.at(-1);
    if (!last || compareEdges(last, edge) !== 0) edges.push(edge);
    else {
      // Only the code of a type lies in several files, and what its rows say of receivers may differ.
      const { onSelf, receivers, ...rest } = edge;
      edges[edges.length - 1] = { ...rest, evidence: [...last.evidence, ...edge.evidence].sort(compareEvidence) };
    }
  }
  return edges;
}

function byId(left: GraphNode, right: GraphNode): number {
  return compareText(left.id, right.id);
}
