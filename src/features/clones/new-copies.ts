/** Finds the copies that a change made. Moving, renaming or editing an old copy makes none. */
import { getOrMake } from "../../base/collections.ts";
import type { RepoPath } from "../../base/paths.ts";
import type { Graph } from "../../graph/graph.ts";
import type { Copies, Copy } from "./grouping.ts";
import { Likeness } from "./likeness.ts";
import { nearSimilarity } from "./similarity.ts";
import type { Fingerprints } from "./source.ts";
import { type CloneScope, type Unit, unitsIn } from "./units.ts";

export interface Version {
  readonly graph: Graph;
  readonly fingerprints: Fingerprints;
}

/** Their node ids. `differing` are the files that are not the same in both versions. */
export function newCopiesIn(
  groups: readonly Copies[],
  [before, now]: readonly [Version, Version],
  differing: readonly RepoPath[],
  scope: CloneScope,
): Set<string> {
  const changedPaths = new Set(differing);
  const [former, current] = [unitsById(before, differing, scope), unitsById(now, differing, scope)];
  const vanished = new Set([...former].filter(([id]) => !current.has(id)).map(([, unit]) => unit));
  const predecessors = new Map<Copy, Unit | undefined>();
  const predecessorOf = (copy: Copy): Unit | undefined =>
    getOrMake(predecessors, copy, () => {
      if (!changedPaths.has(copy.unit.path)) return copy.unit;
      return before.graph.node(copy.node) ? former.get(copy.node) : takeClosest(vanished, copy.unit);
    });

  const likeness = new Likeness(before.fingerprints);
  const isNew = (copy: Copy, copies: Copies): boolean => {
    const was = predecessorOf(copy);
    if (!was) return true;
    const wasCloneOf = (other: Copy): boolean => {
      const otherWas = other === copy ? undefined : predecessorOf(other);
      return otherWas !== undefined && likeness.between(was, otherWas) > 0;
    };
    return was.exact !== copy.unit.exact && !copies.some(wasCloneOf);
  };
  return new Set(groups.flatMap((copies) => copies.filter((copy) => isNew(copy, copies)).map(({ node }) => node)));
}

function unitsById({ graph, fingerprints }: Version, paths: readonly RepoPath[], scope: CloneScope): Map<string, Unit> {
  const units = new Map<string, Unit>();
  for (const path of paths) {
    const file = graph.file(path);
    for (const unit of file ? unitsIn(fingerprints, file, scope) : []) {
      const id = fingerprints.idAt(path, unit.index);
      if (id !== undefined) units.set(id, unit);
    }
  }
  return units;
}

/** One function that went accounts for one that came. */
function takeClosest(vanished: Set<Unit>, unit: Unit): Unit | undefined {
  const units = [...vanished];
  const closest =
    units.find(({ exact }) => exact === unit.exact) ??
    units.find(({ shape }) => shape === unit.shape) ??
    units.find((other) => nearSimilarity(other, unit) > 0);
  if (closest) vanished.delete(closest);
  return closest;
}
