/** Ranks the tests, and decides which of them are worth running. */

import { getOrMake } from "../../base/collections.ts";
import { folderOf, foldersAbove, isWithin, type RepoPath, ROOT } from "../../base/paths.ts";
import type { Test } from "../../graph/build-map.ts";
import type { Doubts } from "../../query/summary.ts";
import type { BuildGraph } from "../build/graph.ts";
import { affectedNodes, ownerFinderOf } from "./affected-build.ts";
import type { Reason } from "./beside-code.ts";
import type { Unjudged } from "./changes.ts";
import { isAside, isInDocs } from "./file-purposes.ts";
import { type AffectedTest, STRENGTHS, type Step } from "./result.ts";
import type { SuiteMember } from "./suite.ts";

export interface SelectionInputs {
  readonly reached: ReadonlyMap<SuiteMember, Reason>;
  /** The chains of the build nodes that hold or need any changed file. */
  readonly sharing: Chains;
  /** Changed manifests and data, to which no chain of code need lead. */
  readonly untraced: readonly RepoPath[];
  readonly unjudged: readonly Unjudged[];
}

export type RankedTest = Omit<AffectedTest, "runBy"> & { readonly runBy: readonly Test[] };

type Chains = ReadonlyMap<string, readonly Step[]>;

const RANKS: readonly AffectedTest["reach"][] = [...STRENGTHS, "component"];

export function rankTests(
  suite: readonly SuiteMember[],
  build: BuildGraph,
  { reached, sharing, untraced, unjudged }: SelectionInputs,
  { possible = false }: Doubts,
): RankedTest[] {
  const needingUntraced = affectedNodes(build, [...untraced, ...unjudged.map(({ path }) => path)]);
  const doubts = doubtsByFolder(suite, [...unjudged, ...unowned(suite, build, untraced)]);
  const tests = suite.flatMap((member): RankedTest | [] => {
    const { name, path, runBy } = member;
    const byCode = reached.get(member);
    if (byCode && (byCode.reach !== "possible" || possible)) return { name, ...byCode, selected: true, runBy };
    const byData = chainOf(member, needingUntraced) ?? chainByFolder(member, untraced) ?? chainByDoubt(member, doubts);
    if (byData) return { name, reach: "component", chain: byData, selected: true, runBy };
    if (byCode) return { name, ...byCode, selected: false, runBy };
    const chain = chainOf(member, sharing);
    // A test with no code that could be followed, such as a script, may run anything in its components.
    return chain ? { name, reach: "component", chain, selected: path === undefined, runBy } : [];
  });
  return tests.sort(
    (left, right) => RANKS.indexOf(left.reach) - RANKS.indexOf(right.reach) || left.chain.length - right.chain.length,
  );
}

function chainOf({ runBy }: SuiteMember, chains: Chains): readonly Step[] | undefined {
  return runBy.map(({ id }) => chains.get(id)).find(Boolean);
}

/** Where no build system runs a test, the manifests and data in the folders above it may all bear on it. */
function chainByFolder({ name, path, runBy }: SuiteMember, untraced: readonly RepoPath[]): Step[] | undefined {
  if (path === undefined || runBy.length > 0) return undefined;
  const above = untraced.find((file) => isWithin(path, folderOf(file)) && !isAside(file));
  return above && chainTo(above, name);
}

/** Data that no test is known to need is in doubt too. */
function unowned(suite: readonly SuiteMember[], build: BuildGraph, untraced: readonly RepoPath[]): Unjudged[] {
  const [ownersOf, known] = [ownerFinderOf(build), new Map<string, boolean>()];
  const isNeeded = (path: RepoPath): boolean =>
    getOrMake(known, [folderOf(path), ...ownersOf(path).map(({ id }) => id)].join("\0"), () => {
      const chains = affectedNodes(build, [path]);
      return suite.some((member) => chainOf(member, chains) ?? chainByFolder(member, [path]));
    });
  return untraced.filter((path) => !isAside(path) && !isNeeded(path)).map((path) => ({ path, holds: "data" }));
}

/** The folders whose tests all run, each with a file that is the reason: for data, the nearest folder that has tests. */
function doubtsByFolder(suite: readonly SuiteMember[], files: readonly Unjudged[]): Map<RepoPath, RepoPath> {
  const withTests = new Set(suite.flatMap(foldersOf));
  const doubts = new Map<RepoPath, RepoPath>();
  for (const { path, holds } of files.filter((file) => !isAside(file.path) && !isInDocs(file.path))) {
    const folder = holds === "code" ? ROOT : (foldersAbove(path).find((each) => withTests.has(each)) ?? ROOT);
    if (!doubts.has(folder)) doubts.set(folder, path);
  }
  return doubts;
}

function chainByDoubt(member: SuiteMember, doubts: ReadonlyMap<RepoPath, RepoPath>): Step[] | undefined {
  const file = foldersOf(member)
    .map((folder) => doubts.get(folder))
    .find(Boolean);
  return file && chainTo(file, member.name);
}

/** Innermost first. */
function foldersOf({ path, runBy }: SuiteMember): RepoPath[] {
  const folder = path === undefined ? (runBy[0]?.folder ?? ROOT) : folderOf(path);
  return [folder, ...foldersAbove(folder)];
}

function chainTo(file: RepoPath, test: string): Step[] {
  return [{ from: test, to: file, kind: "depends-on", evidence: { path: file, line: 1 } }];
}
