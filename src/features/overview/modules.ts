/** Divides source files into a given number of modules, along the folders. */
import { getOrMake, groupBy, unique } from "../../base/collections.ts";
import { compareText } from "../../base/order.ts";
import { folderOf, foldersAbove, isWithin, type RepoPath } from "../../base/paths.ts";
import type { Graph } from "../../graph/graph.ts";
import type { FileNode } from "../../graph/model.ts";

export interface Module extends Group {
  /** The folders of the other modules that it imports, most imported first. */
  readonly imports: readonly RepoPath[];
}

interface Group {
  readonly folder: RepoPath;
  /** Those in the folder and below it that are in no deeper module. */
  readonly files: readonly FileNode[];
  readonly lines: number;
}

/** A folder with less than this share of an average module's lines is not worth a module of its own. */
const MIN_SHARE = 0.15;
const DOMINANT_SHARE = 0.85;

/** Largest first. Again and again, the largest subfolder of any module becomes a module itself. */
export function splitIntoModules(graph: Graph, files: readonly FileNode[], folder: RepoPath, count: number): Module[] {
  if (files.length === 0) return [];
  const whole = groupOf(files, folder);
  const pending = [whole];
  const chosen = new Set<Group>();
  const owners = new Map<RepoPath, Group>();
  for (let next = pending.pop(); next; next = pending.pop()) {
    if (chosen.size > 0 && (new Set(owners.values()).size >= count || next.lines < (MIN_SHARE * whole.lines) / count))
      break;
    chosen.add(next);
    for (const { path } of next.files) owners.set(path, next);
    pending.push(...subfoldersOf(next));
    pending.sort(bySize).reverse();
  }

  const groups = [...groupBy(files, ({ path }) => owners.get(path)).values()].map((own) =>
    withHome(groupOf(own, folder)),
  );
  const folders = new Map(groups.flatMap((group) => group.files.map(({ path }) => [path, group.folder] as const)));
  const imports = new Map<RepoPath, Set<RepoPath>>();
  for (const { importers, files } of graph.importGroups()) {
    const targets = unique(files.flatMap((path) => folders.get(path) ?? []));
    for (const path of importers) for (const target of targets) getOrMake(imports, path, () => new Set()).add(target);
  }
  return groups.sort(bySize).map((group) => {
    const imported = group.files.flatMap(({ path }) => [...(imports.get(path) ?? [])]);
    const ranked = [
      ...groupBy(
        imported.filter((other) => other !== group.folder),
        (other) => other,
      ),
    ];
    ranked.sort(
      ([leftName, left], [rightName, right]) => right.length - left.length || compareText(leftName, rightName),
    );
    return { ...group, imports: ranked.map(([other]) => other) };
  });
}

/** A subfolder that holds nearly everything, as `src` does, is the module itself rather than a part of it. */
function subfoldersOf({ folder, files, lines }: Group): Group[] {
  const depth = folder === "" ? 0 : folder.split("/").length;
  const below = files.filter(({ path }) => folderOf(path) !== folder);
  return [...groupBy(below, ({ path }) => path.split("/")[depth]).values()]
    .map((group) => groupOf(group, folder))
    .flatMap((group) => (group.lines > DOMINANT_SHARE * lines ? subfoldersOf(group) : [group]));
}

/** Named after the deepest folder that holds all its files. */
function groupOf(files: readonly FileNode[], fallback: RepoPath): Group {
  const above = files[0] ? foldersAbove(files[0].path) : [];
  const folder = above.find((each) => files.every(({ path }) => isWithin(path, each))) ?? fallback;
  return { folder, files, lines: linesOf(files) };
}

/** A stray file or two should not give a module the name of a folder far above its code. */
function withHome(group: Group): Group {
  const linesIn = (folder: RepoPath): number => linesOf(group.files.filter(({ path }) => isWithin(path, folder)));
  const largest = group.files.reduce((left, right) => (right.lineCount > left.lineCount ? right : left));
  const home = foldersAbove(largest.path).find((folder) => linesIn(folder) > DOMINANT_SHARE * group.lines);
  return { ...group, folder: home ?? group.folder };
}

function linesOf(files: readonly FileNode[]): number {
  return files.reduce((sum, { lineCount }) => sum + lineCount, 0);
}

function bySize(left: Group, right: Group): number {
  return right.lines - left.lines || compareText(left.folder, right.folder);
}
