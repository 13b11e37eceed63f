/** Ranks the tests, and decides which of them are worth running. */
import type { Test } from "../../graph/build-map.ts";
import { folderOf, isWithin, type RepoPath } from "../../graph/paths.ts";
import type { BuildGraph } from "../build/graph.ts";
import type { Doubts } from "../summary.ts";
import { affectedNodes, isAside } from "./affected-build.ts";
import type { Reached } from "./reached-tests.ts";
import { type AffectedTest, STRENGTHS, type Step } from "./result.ts";
import type { SuiteMember } from "./suite.ts";

export interface Grounds {
  readonly reached: ReadonlyMap<SuiteMember, Reached>;
  /** The chains of the build nodes that hold or need any changed file. */
  readonly sharing: Chains;
  /** Changed manifests and data, to which no chain of code need lead. */
  readonly untraced: readonly RepoPath[];
}

export type RankedTest = Omit<AffectedTest, "runBy"> & { readonly runBy: readonly Test[] };

type Chains = ReadonlyMap<string, readonly Step[]>;

const RANKS: readonly AffectedTest["reach"][] = [...STRENGTHS, "component"];

export function rankTests(
  suite: readonly SuiteMember[],
  build: BuildGraph,
  { reached, sharing, untraced }: Grounds,
  { possible = false }: Doubts,
): RankedTest[] {
  const needingUntraced = affectedNodes(build, untraced);
  const tests = suite.flatMap((member): RankedTest | [] => {
    const { name, path, runBy } = member;
    const byCode = reached.get(member);
    if (byCode && (byCode.reach !== "possible" || possible)) return { name, ...byCode, selected: true, runBy };
    const byData = chainOf(member, needingUntraced) ?? chainByFolder(member, untraced);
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
  return above && [{ from: name, to: above, kind: "depends-on", evidence: { path: above, line: 1 } }];
}
