/** Picks the solutions and projects that people build. */
import { firstOfEach, groupBy, preferring } from "../../../base/collections.ts";
import { folderOf, foldersAbove, isWithin, type RepoPath } from "../../../base/paths.ts";
import type { BuildRoot } from "../../../graph/build-map.ts";
import { describeGaps, type Gap } from "../../map/gaps.ts";
import { type DotnetProject, SYSTEM } from "./project.ts";
import type { Solution } from "./solutions.ts";

/** A project or a solution. */
export interface Buildable {
  readonly path: RepoPath;
  readonly commands: BuildRoot["commands"];
  readonly gaps: readonly Gap[];
}

/** In each folder the largest solution; then the projects that nothing builds, and that lie below no solution. */
export function topsOf(solutions: readonly Solution[], projects: readonly DotnetProject[]): RepoPath[] {
  const filled = solutions.filter(({ members }) => members.length > 0);
  const whole = preferring(filled, ({ isFilter }) => !isFilter).toSorted(
    (left, right) => right.members.length - left.members.length,
  );
  const links = [...whole.flatMap(({ members }) => members), ...projects.flatMap(({ references }) => references)];
  const named = new Set(links.map(({ path }) => path));
  const loose = projects.filter(({ path }) => !whole.some((solution) => isWithin(path, folderOf(solution.path))));
  const tops = [...whole, ...loose.filter(({ path }) => !named.has(path))];
  return firstOfEach(
    (tops.length > 0 ? tops : loose).map(({ path }) => path),
    folderOf,
  );
}

/** A gap is told by the nearest root above it, or else by the first. */
export function rootsOf(all: readonly Buildable[], tops: readonly RepoPath[]): BuildRoot[] {
  const byFolder = new Map(tops.map((path) => [folderOf(path), path]));
  const topOf = ({ path }: Buildable): RepoPath | undefined =>
    foldersAbove(path).flatMap((folder) => byFolder.get(folder) ?? [])[0] ?? tops[0];
  const members = groupBy(all, topOf);
  return all
    .filter(({ path }) => byFolder.get(folderOf(path)) === path)
    .map(({ path, commands }) => {
      const gaps = (members.get(path) ?? []).flatMap((member) => member.gaps);
      const partial = describeGaps(gaps, "dotnet msbuild -preprocess PROJECT");
      return { system: SYSTEM, folder: folderOf(path), evidence: [{ path, line: 1 }], commands, partial };
    });
}
