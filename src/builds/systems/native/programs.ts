/** Tells which source files the linker puts together. */
import { appendTo, getOrMake } from "../../../base/collections.ts";
import type { RepoPath } from "../../../base/paths.ts";
import type { Project } from "../../manifests/project.ts";
import { readCMake } from "../cmake/evaluate.ts";
import { type LinkUnit, readMakefiles } from "./makefiles.ts";

/** Whether some target holds both files, itself or through what it links. Nothing unless targets list both. */
export function areLinked(file: RepoPath, other: RepoPath, project: Project): boolean | undefined {
  for (const read of [indexCMake, indexMake]) {
    const holdersOf = project.cached(read, "");
    const [ours, theirs] = [holdersOf(file), holdersOf(other)];
    if (ours.size > 0 && theirs.size > 0) return [...ours].some((target) => theirs.has(target));
  }
  return undefined;
}

/** The targets that list a file, and all that link those, however indirectly. */
type Holders = (file: RepoPath) => ReadonlySet<object>;

function indexCMake(project: Project): Holders {
  const { targets } = project.cached(readCMake, "");
  return holdersAmong(targets, ({ own, exported }) => [...own.linkedTargets, ...exported.linkedTargets]);
}

function indexMake(project: Project): Holders {
  return holdersAmong(readMakefiles(project), ({ libraries }: LinkUnit) => libraries);
}

function holdersAmong<Target extends { readonly sources: Iterable<RepoPath> }>(
  targets: Iterable<Target>,
  librariesOf: (target: Target) => readonly Target[],
): Holders {
  const targetsByFile = new Map<RepoPath, Target[]>();
  const users = new Map<Target, Target[]>();
  for (const target of targets) {
    for (const file of target.sources) appendTo(targetsByFile, file, target);
    for (const library of librariesOf(target)) appendTo(users, library, target);
  }
  const known = new Map<RepoPath, ReadonlySet<Target>>();
  return (file) =>
    getOrMake(known, file, () => {
      const holders = new Set(targetsByFile.get(file));
      for (const holder of holders) for (const user of users.get(holder) ?? []) holders.add(user);
      return holders;
    });
}
