/** What a change reaches in all three layers: symbols, files, and the components and tests of the build. */

import { unique } from "../../base/collections.ts";
import { derived } from "../../base/derived.ts";
import type { RepoPath } from "../../base/paths.ts";
import type { BuildMap } from "../../graph/build-map.ts";
import type { Prompt } from "../../graph/commands.ts";
import type { Search } from "../../graph/search.ts";
import { damageAffecting } from "../../query/damage.ts";
import { type Doubts, nodesOf, type Stoppable, tallyUnresolved, unresolvedCallsTo } from "../../query/summary.ts";
import { BuildGraph } from "../build/graph.ts";
import { affectedNodes, inBuildOrder } from "./affected-build.ts";
import { affectedFiles, affectedSymbols } from "./affected-code.ts";
import { untracedAmong, withTestsBesideCode } from "./beside-code.ts";
import type { ChangeSet } from "./changes.ts";
import { affectedEndpoints } from "./endpoints.ts";
import { isAside } from "./file-purposes.ts";
import { reachedTests } from "./reached-tests.ts";
import type { ImpactResult } from "./result.ts";
import { rankTests } from "./selection.ts";
import { inRelatedCheckouts, siblingCaveats } from "./siblings.ts";
import { sliceTo } from "./slice.ts";
import type { CodeView } from "./source.ts";
import { suiteOf } from "./suite.ts";
import { runsOf } from "./test-runs.ts";
import { Users } from "./users.ts";

export interface Subject {
  readonly source: CodeView;
  readonly search: Search;
  readonly map: BuildMap;
}

/** What is the same for every change to one subject. */
const settingOf = derived(({ source, search, map }: Subject) => {
  const build = new BuildGraph(map);
  const whole = suiteOf(source, build);
  return { source, search, build, whole, suite: whole.members, users: new Users(source, search) };
});

export function impactOf(subject: Subject, changeSet: ChangeSet, options: Doubts & Stoppable & Prompt): ImpactResult {
  const { changes, cosmetic, seeds, unjudged, before } = changeSet;
  const setting = settingOf(subject);
  const { source, build, whole, suite, users } = setting;
  const slice = sliceTo(changeSet, source, users, options.signal);
  const affected = affectedSymbols(source, slice, changeSet);
  const symbols = affected.filter(
    ({ node, reach }) => node.kind !== "route" && (reach !== "possible" || options.possible),
  );

  const paths = unique([...changes.map(({ node }) => node.path as RepoPath), ...unjudged.map(({ path }) => path)]);
  // Documentation is part of no component, but the code that takes it in is.
  const documents = new Set<string>(paths.filter(isAside));
  const readers = symbols.filter(({ step }) => documents.has(step.to));
  const sharing = affectedNodes(build, [...paths, ...readers.map(({ node }) => node.path as RepoPath)]);
  const untraced = untracedAmong(paths, whole, build, before ? [source, before] : [source]);
  const reached = withTestsBesideCode(
    source,
    whole,
    changeSet,
    untraced,
    reachedTests(setting, slice, changeSet, options.signal),
  );
  const ranked = rankTests(suite, build, { reached, sharing, untraced, unjudged }, options);
  const tests = inRelatedCheckouts(ranked, paths, build, before ? [source, before] : [source]);
  const siblings = siblingCaveats(build, paths, sharing, tests, options.workingFolder);

  const changed = [...seeds.keys()].flatMap((id) => source.graph.node(id) ?? before?.graph.node(id) ?? []);
  const damage = damageAffecting(source.graph, () => {
    const steps = [...symbols.map(({ step }) => step), ...tests.flatMap(({ chain }) => chain)];
    return { used: [...changed, ...nodesOf(source.graph, unique(steps.map(({ from }) => from)))] };
  });
  const components = inBuildOrder(build, sharing);
  return {
    changes,
    cosmetic,
    symbols,
    endpoints: affectedEndpoints(
      source.graph,
      affected.filter(({ node }) => node.kind === "route"),
    ),
    files: affectedFiles(symbols),
    components,
    tests: tests.map((test) => ({ ...test, runBy: test.runBy.map(({ id }) => id) })),
    suiteSize: suite.length,
    ...runsOf(build, tests, components, options),
    ...(siblings.length > 0 && { siblings }),
    unresolved: tallyUnresolved(unresolvedCallsTo(source.graph, changed), options, damage),
  };
}
