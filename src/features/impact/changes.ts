/**
 * What has changed: as the user names it, or by comparing the work tree with a revision.
 *
 * Invariant: a file that differs is among the changes, unless both versions were parsed and have the same code.
 */
import { groupBy, unique } from "../../base/collections.ts";
import { baseName, extensionOf, foldersAbove, isWithin, type RepoPath } from "../../base/paths.ts";
import { EDGE_TRAITS } from "../../graph/edge-kinds.ts";
import type { Graph } from "../../graph/graph.ts";
import type { GraphNode } from "../../graph/model.ts";
import { nodesOf, summarise, withContents } from "../../query/summary.ts";
import type { Target } from "../../query/targets.ts";
import type { Difference } from "../../scan/comparison.ts";
import { isCode } from "../../scan/file-kinds.ts";
import { changesIn, differingRange, type Seeds, THROUGH_IMPORT } from "./changed-symbols.ts";
import type { CodeLine } from "./code-lines.ts";
import { changedRoutes } from "./endpoints.ts";
import { isAside, isTestData } from "./file-purposes.ts";
import type { Change, Strength } from "./result.ts";
import type { CodeView } from "./source.ts";

export interface ChangeSet {
  readonly changes: readonly Change[];
  readonly cosmetic: readonly RepoPath[];
  /** Where the search starts, by id, each with how sure it is that its users are affected. */
  readonly seeds: ReadonlyMap<string, Strength>;
  /** Changed files of which the graph cannot tell what they bear on. */
  readonly unjudged: readonly Unjudged[];
  /** The revision, which alone knows the users of what was removed. */
  readonly before?: CodeView;
}

export interface Unjudged {
  readonly path: RepoPath;
  /** Unseen `code` may be imported from anywhere, while `data` is mostly read from near by. */
  readonly holds: "code" | "data";
}

/** Each byte-order mark, carriage returns, and line endings of two kinds. */
const FORMS = [/^\xef\xbb\xbf/, /^\xff\xfe/, /^\xfe\xff/, /\r/, /^(?=.*\r).*(?<!\r\0?)\n/s];

export function namedChanges({ graph }: CodeView, targets: readonly Target[]): ChangeSet {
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
  return { changes: [...changes.values()], cosmetic: [], seeds, unjudged: [] };
}

export async function changesBetween(
  before: CodeView,
  after: CodeView,
  differences: readonly Difference[],
): Promise<ChangeSet> {
  const changes: Change[] = [];
  const cosmetic: RepoPath[] = [];
  const unjudged: Unjudged[] = [];
  const seeds: Seeds = new Map();
  for (const difference of differences) {
    const { path, status } = difference;
    const sides = { added: [after], changed: [after, before], removed: [before] }[status];
    const unindexed = sides.find(({ graph }) => !graph.file(path));
    const isParsed = !unindexed && sides.every((side) => side.languageOf({ path }));
    const found = isParsed ? await changesIn(before, after, path, seeds) : undefined;
    const note =
      difference.note ??
      unindexed?.reasonNotIndexed(path) ??
      (isParsed && !found ? "cannot be parsed" : formChange(before, after, difference));
    for (const change of found ?? []) if (!note || change.node.kind !== "file") changes.push(change);
    if (found && !note && (found.length > 0 || !isSample(after, path))) {
      if (found.length === 0) cosmetic.push(path);
      continue;
    }

    changes.push({ ...wholeFileChange(before, after, difference), note });
    seeds.set(path, "direct");
    if (!note) continue;
    for (const side of sides) for (const { id } of nodesBehind(side, path)) seeds.set(id, "direct");
    const mayBeFolder = note === "submodule" || (note === "symbolic link" && extensionOf(path) === "");
    const isUnseenCode = mayBeFolder || (!found && isCode(path));
    unjudged.push({ path, holds: isUnseenCode ? "code" : "data" });
  }

  for (const change of changedRoutes(before.graph, after.graph)) {
    seeds.set(change.node.id, "direct");
    changes.push(change);
  }
  const paths = differences.map(({ path }) => path);
  for (const node of rebound(before.graph, after.graph, paths).filter(({ id }) => seeds.get(id) !== "direct")) {
    seeds.set(node.id, "direct");
    if (node.kind !== "file") changes.push({ node: summarise(node), status: "changed", note: THROUGH_IMPORT });
  }
  for (const path of linksTo(after, changes)) {
    seeds.set(path, "direct");
    unjudged.push({ path, holds: "data" });
  }
  return { changes, cosmetic, seeds, unjudged, before };
}

/** Code that tests read as data, comments and all. */
function isSample({ graph }: CodeView, path: RepoPath): boolean {
  return isTestData(path) && graph.edgesTo(path, ["imports"]).length === 0;
}

/** Decoding hides these, yet a script with CRLF or a byte-order mark may not even start. */
function formChange(before: CodeView, after: CodeView, { path, status, isConverted }: Difference): string | undefined {
  if (status !== "changed" || isConverted) return undefined;
  const [old = "", now = ""] = [before, after].map((side) => side.bytes(path)?.toString("latin1"));
  const isRearranged = old !== now && old.replaceAll("\r", "") === now.replaceAll("\r", "");
  const differs = isRearranged || FORMS.some((form) => form.test(old) !== form.test(now));
  return differs ? "line endings or encoding" : undefined;
}

/** The file and its symbols; for a link, those of the file or folder that it leads to. */
function nodesBehind(source: CodeView, path: RepoPath): GraphNode[] {
  const { graph } = source;
  const target = source.links().get(path);
  const files =
    target === undefined
      ? [graph.file(path) ?? []].flat()
      : graph.files().filter((file) => isWithin(file.path, target));
  return files.flatMap((file) => withContents(graph, file));
}

/** Imports are followed through links, but data that is opened through one goes by the link's name. */
function linksTo(source: CodeView, changes: readonly Change[]): RepoPath[] {
  const data = changes
    .map(({ node }) => node.path as RepoPath)
    .filter((path) => source.isData({ path }) && !isAside(path));
  const places = new Set(data.flatMap((path) => [path, ...foldersAbove(path)]));
  return [...source.links()].filter(([, target]) => places.has(target)).map(([path]) => path);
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
  const uses = [...graph.edgesIn(path), ...graph.unboundReferencesIn(path).map((end) => ({ ...end, to: end.name }))];
  const byUser = groupBy(
    uses.filter(({ kind }) => kind !== "imports" && EDGE_TRAITS[kind].use !== "wiring"),
    ({ from }) => from,
  );
  return new Map([...byUser].map(([id, group]) => [id, group.map(({ to }) => to).join("\n")]));
}

function usesMissing(graph: Graph, other: Graph, id: string): boolean {
  return graph.edgesFrom(id).some(({ to }) => !other.node(to));
}

/** For a file whose symbols say nothing: a manifest, data, prose, or something that is not indexed. */
function wholeFileChange(before: CodeView, after: CodeView, { path, status }: Difference): Change {
  const numbered = (source: CodeView): CodeLine[] =>
    source.lines(path).map((text, index) => ({ text, line: index + 1 }));
  const isText = before.graph.file(path) && after.graph.file(path);
  const lines = isText ? differingRange(numbered(before), numbered(after)) : undefined;
  return { node: { id: path, kind: "file", name: baseName(path), path, line: 1 }, status, lines };
}
