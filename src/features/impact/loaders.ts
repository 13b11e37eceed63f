/**
 * The code that loads a file: by an import, or without naming it, as the rest of its package does.
 *
 * The files of a large package share one list of each, since to spell out every pair would take the square of its size.
 */
import { appendTo } from "../../base/collections.ts";
import { derived } from "../../base/derived.ts";
import { folderOf, foldersAbove, type RepoPath } from "../../base/paths.ts";
import type { Graph } from "../../graph/graph.ts";
import type { FileNode, ImportGroup } from "../../graph/model.ts";
import { usesAlong } from "./edge-uses.ts";
import type { Strength } from "./result.ts";
import type { CodeView } from "./source.ts";
import { type Usage, type User, use } from "./use.ts";

const LEAST_SHARING = 100;

const filesWithin = derived((graph: Graph) => {
  const byFolder = new Map<RepoPath, FileNode[]>();
  for (const file of graph.files()) for (const folder of foldersAbove(file.path)) appendTo(byFolder, folder, file);
  return byFolder;
});

const groupsByFile = derived((graph: Graph) => {
  const byFile = new Map<RepoPath, ImportGroup[]>();
  for (const group of graph.importGroups()) for (const path of group.files) appendTo(byFile, path, group);
  return byFile;
});

export class Loaders {
  private readonly source: CodeView;
  private readonly sharedImporters = new Map<RepoPath, readonly User[]>();
  private readonly sharedSilent = new Map<RepoPath, readonly User[]>();

  constructor(source: CodeView) {
    this.source = source;
  }

  importing({ id: to, path }: FileNode, strength: Strength): Usage[] {
    const { source, sharedImporters } = this;
    if (!sharedImporters.has(path)) {
      const edges = source.graph.edgesTo(to, ["imports"]);
      const uses = edges.flatMap((edge) => usesAlong(source, edge, strength));
      const peers = edges.length < LEAST_SHARING ? [] : importedAlike(source.graph, path);
      if (peers.length < LEAST_SHARING) return uses;
      share(sharedImporters, peers, uses);
    }
    return [{ to, kind: "imports", strength, users: sharedImporters.get(path) ?? [] }];
  }

  silent(file: FileNode, strength: Strength): Usage[] {
    const { source, sharedSilent } = this;
    const { id: to, path, line, language } = file;
    const loads = source.conventionsOf(file)?.loadsSilently;
    // What does not load itself this way is loaded by no other file, which saves going through them all.
    if (!loads?.(path, path)) return [];
    if (!sharedSilent.has(path)) {
      const near = filesWithin(source.graph).get(folderOf(path)) ?? [];
      const loaders = near.filter((each) => each.language === language && loads(each.path, path));
      const peers = loaders.map((each) => each.path).filter((each) => loads(path, each));
      if (peers.length < LEAST_SHARING)
        return loaders.flatMap(({ id }) => (id === to ? [] : use(id, "imports", to, file, strength)));
      share(
        sharedSilent,
        peers,
        loaders.map((each) => use(each.id, "imports", to, each, strength)),
      );
    }
    return [{ to, kind: "imports", strength, site: { path, line }, users: sharedSilent.get(path) ?? [] }];
  }
}

/** The files that only the same imports lead to as to this one. */
function importedAlike(graph: Graph, path: RepoPath): RepoPath[] {
  const groups = groupsByFile(graph);
  const [only, other] = groups.get(path) ?? [];
  return only && !other ? only.files.filter((each) => groups.get(each)?.length === 1) : [];
}

function share(lists: Map<RepoPath, readonly User[]>, paths: readonly RepoPath[], uses: readonly User[]): void {
  const users = uses.map(({ from, evidence }) => ({ from, evidence }));
  for (const path of paths) lists.set(path, users);
}
