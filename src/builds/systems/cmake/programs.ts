/** Tells which source files the linker puts together. */
import { appendTo, getOrMake } from "../../../base/collections.ts";
import type { RepoPath } from "../../../base/paths.ts";
import type { Project } from "../../manifests/project.ts";
import { readCMake } from "./evaluate.ts";
import type { Target } from "./model.ts";

/** Whether some target holds both files, itself or through what it links. Nothing unless targets list both. */
export function areLinked(file: RepoPath, other: RepoPath, project: Project): boolean | undefined {
  const { targetsByFile, holdersOf } = project.cached(indexTargets, "");
  const [ours, theirs] = [file, other].map((path) => targetsByFile.get(path)?.map(holdersOf));
  if (!ours || !theirs) return undefined;
  return ours.some((holders) => [...holders].some((target) => theirs.some((each) => each.has(target))));
}

interface TargetIndex {
  readonly targetsByFile: ReadonlyMap<RepoPath, readonly Target[]>;
  /** A target and all that link it, however indirectly. */
  holdersOf(target: Target): ReadonlySet<Target>;
}

function indexTargets(project: Project): TargetIndex {
  const targetsByFile = new Map<RepoPath, Target[]>();
  const users = new Map<Target, Target[]>();
  for (const target of project.cached(readCMake, "").targets) {
    for (const file of target.sources) appendTo(targetsByFile, file, target);
    for (const linked of [...target.own.linkedTargets, ...target.exported.linkedTargets])
      appendTo(users, linked, target);
  }
  const known = new Map<Target, ReadonlySet<Target>>();
  const holdersOf = (target: Target): ReadonlySet<Target> =>
    getOrMake(known, target, () => {
      const holders = new Set([target]);
      for (const holder of holders) for (const user of users.get(holder) ?? []) holders.add(user);
      return holders;
    });
  return { targetsByFile, holdersOf };
}
