/** What has changed, symbol by symbol: as the user names it, or by comparing the work tree with a revision. */
import { appendTo, groupBy, unique } from "../../graph/collections.ts";
import type { Graph } from "../../graph/graph.ts";
import { type GraphNode, isCallableKind, isTypeKind, type LineRange } from "../../graph/model.ts";
import { baseName, type RepoPath } from "../../graph/paths.ts";
import { nodesOf, summarise, withContents } from "../summary.ts";
import type { Target } from "../targets.ts";
import { type CodeLine, codeLinesOf } from "./code-lines.ts";
import { runsTopLevel } from "./conventions.ts";
import type { Change, Strength } from "./result.ts";
import type { Source } from "./source.ts";

export interface ChangeSet {
  readonly changes: readonly Change[];
  readonly cosmetic: readonly RepoPath[];
  /** Where the search starts, by id, each with how sure it is that its users are affected. */
  readonly seeds: ReadonlyMap<string, Strength>;
  /** The revision, which alone knows the users of what was removed. */
  readonly before?: Source;
}

type Seeds = Map<string, Strength>;

export function namedChanges({ graph }: Source, targets: readonly Target[]): ChangeSet {
  const seeds: Seeds = new Map();
  const changes = new Map<string, Change>();
  for (const { nodes, lines } of targets) {
    for (const node of nodes) {
      const isInside = ({ kind, line }: GraphNode): boolean =>
        !lines || (kind !== "file" && line >= lines.startLine && line <= lines.endLine);
      const parts = withContents(graph, node).slice(1).filter(isInside);
      // A file stands for its symbols. To import it is not yet to use any of them.
      seeds.set(node.id, node.kind === "file" && parts.length > 0 ? "possible" : "direct");
      for (const { id } of parts) seeds.set(id, "direct");
      changes.set(node.id, { node: summarise(node), status: "named", lines });
    }
  }
  return { changes: [...changes.values()], cosmetic: [], seeds };
}

export async function changesBetween(before: Source, after: Source, paths: readonly RepoPath[]): Promise<ChangeSet> {
  const changes: Change[] = [];
  const cosmetic: RepoPath[] = [];
  const seeds: Seeds = new Map();
  for (const path of paths) {
    const isCode = [before, after].some((source) => source.languageOf({ path }));
    const found = isCode ? await changesIn(before, after, path, seeds) : [opaqueChange(before, after, path)];
    if (!isCode) seeds.set(path, "direct");
    if (found.length === 0) cosmetic.push(path);
    for (const change of found) changes.push(change);
  }
  for (const node of rebound(before.graph, after.graph, paths).filter(({ id }) => seeds.get(id) !== "direct")) {
    seeds.set(node.id, "direct");
    if (node.kind !== "file") changes.push({ node: summarise(node), status: "changed" });
  }
  return { changes, cosmetic, seeds, before };
}

async function changesIn(before: Source, after: Source, path: RepoPath, seeds: Seeds): Promise<Change[]> {
  const [old, now] = [await ownLinesIn(before, path), await ownLinesIn(after, path)];
  const changes = new Map<string, Change>();
  for (const id of unique([...now.keys(), ...old.keys()])) {
    const [oldLines, newLines] = [old.get(id), now.get(id)];
    const node = (newLines ? after : before).graph.node(id);
    const lines = newLines ? differingRange(oldLines ?? [], newLines) : differingRange([], oldLines ?? []);
    const status = oldLines && newLines ? "changed" : newLines ? "added" : "removed";
    if (!node || (status === "changed" && !lines && fieldsOf(before, node) === fieldsOf(after, node))) continue;

    const onlyImports = status === "changed" && lines && !differingRange(statements(oldLines), statements(newLines));
    seeds.set(id, node.kind === "file" && onlyImports ? "possible" : "direct");
    if (node.kind === "file" && !onlyImports && !runsTopLevel(after.languageOf(node))) {
      // Such lines are attributes, conditions and the heads of blocks, which bear on the declarations around them.
      for (const symbol of after.graph.symbolsIn(path)) if (!seeds.has(symbol.id)) seeds.set(symbol.id, "indirect");
    }
    // What came or went with its owner needs no line of its own.
    const isImplied = node.kind !== "file" && status === "added" && !old.has(node.parent);
    if (!isImplied) changes.set(id, { node: summarise(node), status, lines });
  }
  return [...changes.values()];
}

/** For the file and each of its symbols, the code that is not that of a symbol inside it. */
async function ownLinesIn(source: Source, path: RepoPath): Promise<Map<string, CodeLine[]>> {
  const file = source.graph.file(path);
  if (!file) return new Map();
  const own = new Map(withContents(source.graph, file).map(({ id }): [string, CodeLine[]] => [id, []]));
  for (const code of await codeLinesOf(path, source.lines(path))) {
    for (const { id } of source.ownersAt({ path, line: code.line })) appendTo(own, id, code);
  }
  return own;
}

function statements(lines: readonly CodeLine[] = []): CodeLine[] {
  return lines.filter(({ isImport }) => !isImport);
}

/** Where lines were only taken out, it is the line that follows them. */
function differingRange(old: readonly CodeLine[], now: readonly CodeLine[]): LineRange | undefined {
  const shortest = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  while (head < shortest && old[head]?.text === now[head]?.text) head++;
  if (head === old.length && head === now.length) return undefined;
  while (head + tail < shortest && old.at(-1 - tail)?.text === now.at(-1 - tail)?.text) tail++;
  const startLine = (now[head] ?? now.at(-1))?.line ?? 1;
  return { startLine, endLine: Math.max(startLine, now.at(-1 - tail)?.line ?? 1) };
}

/** Which fields a type declares, and in what order, decides its layout, its constructor and how it is serialised. */
function fieldsOf(source: Source, { id, kind }: GraphNode): string {
  const fields = isTypeKind(kind) ? source.graph.members(id).filter((member) => member.kind === "field") : [];
  const declared = fields.filter((field) => !source.ownersAt(field).some((owner) => isCallableKind(owner.kind)));
  return declared.map(({ name }) => name).join();
}

/** Code that reads the same but now means something else, since an import here or a re-export next door changed. */
function rebound(before: Graph, after: Graph, paths: readonly RepoPath[]): GraphNode[] {
  const importers = paths.flatMap((path) => before.edgesTo(path, ["imports"]).map(({ from }) => from));
  const files = nodesOf(after, unique([...paths, ...importers])).filter(({ path }) => before.file(path));
  // Those that use what came or went are found as its users.
  const isExplained = (id: string): boolean => usesMissing(before, after, id) || usesMissing(after, before, id);
  return unique(files.map(({ path }) => path)).flatMap((path) => {
    const [old, now] = [meaningsIn(before, path), meaningsIn(after, path)];
    const differing = unique([...now.keys(), ...old.keys()]).filter((id) => old.get(id) !== now.get(id));
    return nodesOf(after, differing).filter(({ id }) => before.node(id) && !isExplained(id));
  });
}

/** For each node of a file, all that its names stand for. */
function meaningsIn(graph: Graph, path: RepoPath): Map<string, string> {
  const uses = [...graph.edgesIn(path), ...graph.looseEndsIn(path).map((end) => ({ ...end, to: end.name }))];
  const byUser = groupBy(
    uses.filter(({ kind }) => kind !== "imports"),
    ({ from }) => from,
  );
  return new Map([...byUser].map(([id, group]) => [id, group.map(({ to }) => to).join("\n")]));
}

function usesMissing(graph: Graph, other: Graph, id: string): boolean {
  return graph.edgesFrom(id).some(({ to }) => !other.node(to));
}

/** A file with no symbols: a manifest, data, prose, or something that is not indexed. */
function opaqueChange(before: Source, after: Source, path: RepoPath): Change {
  const status = before.has(path) && after.has(path) ? "changed" : after.has(path) ? "added" : "removed";
  const numbered = (source: Source): CodeLine[] =>
    source.lines(path).map((text, index) => ({ text, line: index + 1, isImport: false }));
  const isText = status === "changed" && after.graph.file(path);
  const lines = isText ? differingRange(numbered(before), numbered(after)) : undefined;
  return { node: { id: path, kind: "file", name: baseName(path), path, line: 1 }, status, lines };
}
