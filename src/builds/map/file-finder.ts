import { appendTo, unique } from "../../base/collections.ts";
import { compareText } from "../../base/order.ts";
import { foldersAbove, type RepoPath } from "../../base/paths.ts";
import type { Graph } from "../../graph/graph.ts";

/** The indexed files at any depth below some folders, sorted. */
export type FileFinder = (folders: readonly RepoPath[]) => RepoPath[];

export function fileFinder(graph: Graph): FileFinder {
  const below = new Map<RepoPath, RepoPath[]>();
  for (const { path } of graph.files()) for (const folder of foldersAbove(path)) appendTo(below, folder, path);
  return (folders) => unique(folders.flatMap((folder) => below.get(folder) ?? [])).sort(compareText);
}
