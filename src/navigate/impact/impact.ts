/** What a change reaches in all three layers: symbols, files, and the components and tests of the build. */
import type { BuildMap } from "../../graph/build-map.ts";
import { unique } from "../../graph/collections.ts";
import type { RepoPath } from "../../graph/paths.ts";
import type { Search } from "../../graph/search.ts";
import { roleOf } from "../../scan/roles.ts";
import { BuildGraph } from "../build/graph.ts";
import { type Doubts, tallyUnresolved, unresolvedCallsTo } from "../summary.ts";
import { affectedNodes, inBuildOrder } from "./affected-build.ts";
import { affectedFiles, affectedSymbols } from "./affected-code.ts";
import type { ChangeSet } from "./changes.ts";
import { reachedTests } from "./reached-tests.ts";
import { type AffectedTest, type ImpactResult, STRENGTHS, type Step } from "./result.ts";
import { sliceTo } from "./slice.ts";
import type { Source } from "./source.ts";
import { type SuiteMember, suiteOf } from "./suite.ts";
import { commandsFor } from "./test-commands.ts";

export interface Subject {
  readonly source: Source;
  readonly search: Search;
  readonly map: BuildMap;
}

const RANKS: readonly AffectedTest["reach"][] = [...STRENGTHS, "component"];

export function impactOf({ source, search, map }: Subject, changeSet: ChangeSet, doubts: Doubts): ImpactResult {
  const { changes, cosmetic, seeds, before } = changeSet;
  const build = new BuildGraph(map);
  const suite = suiteOf(source, build);
  const slice = sliceTo(changeSet, source, search);
  const symbols = affectedSymbols(source, slice, changeSet);
  const reached = reachedTests({ source, search, suite }, slice, changeSet);

  const paths = unique(changes.map(({ node }) => node.path as RepoPath));
  const sharing = affectedNodes(build, paths);
  // No chain of code leads to a manifest or to data, so there the build is all the evidence that there is.
  const untraced = affectedNodes(
    build,
    paths.filter((path) => isUntraced(source, before, path)),
  );
  const tests = suite.flatMap((member) => {
    const [byCode, forced, shared] = [reached.get(member), chainOf(member, untraced), chainOf(member, sharing)];
    const isLikely = byCode !== undefined && (byCode.reach !== "possible" || doubts.possible === true);
    const chain = forced ?? shared;
    const found = isLikely || !forced ? byCode : undefined;
    const { name, runBy } = member;
    const outcome = found ?? (chain && { reach: "component" as const, chain });
    // A test with no code of its own, such as a script, may run anything in its components.
    const selected = isLikely || forced !== undefined || member.path === undefined;
    return outcome ? { name, ...outcome, selected, runBy } : [];
  });
  tests.sort(
    (left, right) => RANKS.indexOf(left.reach) - RANKS.indexOf(right.reach) || left.chain.length - right.chain.length,
  );

  const changed = [...seeds.keys()].flatMap((id) => source.graph.node(id) ?? before?.graph.node(id) ?? []);
  return {
    changes,
    cosmetic,
    symbols,
    files: affectedFiles(symbols),
    components: inBuildOrder(build, sharing),
    tests: tests.map((test) => ({ ...test, runBy: test.runBy.map(({ id }) => id) })),
    suiteSize: suite.length,
    commands: commandsFor(build, unique(tests.filter(({ selected }) => selected).flatMap(({ runBy }) => runBy))),
    unresolved: tallyUnresolved(unresolvedCallsTo(source.graph, changed), doubts),
  };
}

function isUntraced(source: Source, before: Source | undefined, path: RepoPath): boolean {
  return roleOf(path, "") === "config" || !(source.languageOf({ path }) || before?.languageOf({ path }));
}

function chainOf({ runBy }: SuiteMember, chains: ReadonlyMap<string, readonly Step[]>): readonly Step[] | undefined {
  return runBy.map(({ id }) => chains.get(id)).find(Boolean);
}
