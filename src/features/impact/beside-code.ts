/** The tests that a change bears on though no chain of code leads to it: through set-up, helpers, data and scripts. */
import { unique } from "../../base/collections.ts";
import { folderOf, foldersAbove, isWithin, pathIn, type RepoPath, ROOT } from "../../base/paths.ts";
import type { Evidence } from "../../graph/model.ts";
import { isConfig } from "../../scan/file-kinds.ts";
import { roleOf } from "../../scan/roles.ts";
import type { BuildGraph } from "../build/graph.ts";
import { ownerFinderOf } from "./affected-build.ts";
import type { ChangeSet } from "./changes.ts";
import { isAside, isInDocs } from "./file-purposes.ts";
import type { AffectedTest, Change, Step } from "./result.ts";
import { type CodeView, familyOf } from "./source.ts";
import { isTestFile, type Suite, type SuiteMember } from "./suite.ts";

export type Reason = Pick<AffectedTest, "reach" | "chain">;

const SNAPSHOT = /__snapshots__\/([^/]+)\.snap$/;
/** Code among tests that none of them needs. */
const NO_HELPER = /(^|\/)(_*bench\w*|jmh|fuzz\w*|dts[-_]?tests?)\/|\.(bench|test-d)\.\w+$/;

/** The changed manifests, build scripts and data, but for snapshots, which only their own tests read. */
export function untracedAmong(
  paths: readonly RepoPath[],
  suite: Suite,
  build: BuildGraph,
  views: readonly CodeView[],
): RepoPath[] {
  const isCode = (path: RepoPath): boolean =>
    views.some((view) => !view.isData({ path }) && !isEmbedded(build, view, path));
  return paths.filter(
    (path) =>
      (isConfig(path) || !isCode(path) || /(^|\/)build\.rs$/.test(path)) &&
      !(SNAPSHOT.test(path) && suite.byPath.has(testOfSnapshot(path))),
  );
}

/** A script that a program in another language is built with is that program's data. */
function isEmbedded(build: BuildGraph, view: CodeView, path: RepoPath): boolean {
  const family = familyOf(view.languageOf({ path }));
  return ownerFinderOf(build)(path).some(
    (node) =>
      node.kind === "component" && (familyOf(node.language) ?? family) !== family && node.sources.includes(path),
  );
}

/** Adds to the tests that code leads from. The first reason that selects a test stands. */
export function withTestsBesideCode(
  source: CodeView,
  suite: Suite,
  { changes, before }: ChangeSet,
  untraced: readonly RepoPath[],
  reached: ReadonlyMap<SuiteMember, Reason>,
): Map<SuiteMember, Reason> {
  const paths = unique(changes.map(({ node }) => node.path as RepoPath));
  const changed = new Set(paths);
  const reasons = new Map([...reached].map(([test, reason]) => [test, throughSetUp(source, test, reason, changed)]));
  const select = (tests: readonly SuiteMember[], reach: Reason["reach"], to: RepoPath, evidence?: Evidence): void => {
    const kind = evidence ? "imports" : "depends-on";
    for (const test of tests.filter((each) => (reasons.get(each)?.reach ?? "possible") === "possible"))
      reasons.set(test, { reach, chain: [{ from: test.name, to, kind, evidence: evidence ?? { path: to, line: 1 } }] });
  };

  for (const path of paths) {
    const test = suite.byPath.get(path);
    if (test && source.graph.file(path)?.role === "test") reasons.set(test, { reach: "direct", chain: [] });
    else
      select(
        [suite.byPath.get(testOfSnapshot(path)) ?? []].flat().filter((each) => each !== test),
        "indirect",
        path,
      );
  }
  for (const { path, evidence, isLoadedFor } of suite.setUp.filter((each) => each.isWhole && changed.has(each.path))) {
    const tests = suite.members.filter((test) => test.path && isLoadedFor(test.path));
    select(tests, "indirect", path, evidence);
  }
  const known = new Set(suite.setUp.map(({ path }) => path));
  const helpers = changes.filter(({ node, status }) => {
    const view = status === "removed" && before ? before : source;
    return !known.has(node.path as RepoPath) && !suite.byPath.has(node.path as RepoPath) && isUnusedHelper(view, node);
  });
  for (const path of unique(helpers.map(({ node }) => node.path as RepoPath)))
    select(testsNear(suite, path), "component", path);

  // No build says what these tests need, so they are taken to need what is near.
  const isUnmapped = ({ runBy }: SuiteMember): boolean => runBy.length === 0;
  for (const path of untraced.filter(isForPrograms))
    select(testsNear(suite, path).filter(isUnmapped), "component", path);
  const inProduct = paths.filter((path) => isForPrograms(path) && !suite.byPath.has(path));
  for (const test of suite.members) {
    if (!test.path || !isUnmapped(test) || source.isLinked({ path: test.path })) continue;
    const home = projectOf(test.path);
    const cause = inProduct.find((path) => isWithin(path, home));
    if (cause) select([test], "component", cause);
  }
  return reasons;
}

/** A way that starts in a test's set-up gets the step that leads there. */
function throughSetUp(source: CodeView, test: SuiteMember, reason: Reason, changed: ReadonlySet<RepoPath>): Reason {
  const [first] = reason.chain;
  const start = first && source.graph.node(first.from)?.path;
  const setUp = test.setUp.find(({ path }) => path !== test.path && (first ? path === start : changed.has(path)));
  if (!setUp) return reason;
  const step: Step = { from: test.name, to: first?.from ?? setUp.path, kind: "imports", evidence: setUp.evidence };
  return { reach: reason.reach === "direct" ? "indirect" : reason.reach, chain: [step, ...reason.chain] };
}

/** Code among tests that no other file is seen to use is a plug-in, a sample, or loaded by a setting. */
function isUnusedHelper(view: CodeView, { path }: Change["node"]): boolean {
  const { graph } = view;
  const file = graph.file(path);
  if (file?.role !== "test" || view.isData(file) || NO_HELPER.test(path) || isTestFile(view, file)) return false;
  const isUsed = ({ id }: { id: string }): boolean =>
    graph.edgesTo(id).some(({ evidence }) => evidence.some((site) => site.path !== path));
  return !isUsed(file) && !graph.symbolsIn(file.path).some(isUsed);
}

/** Those in the nearest folder above it that has any. */
function testsNear({ members }: Suite, path: RepoPath): SuiteMember[] {
  for (const folder of foldersAbove(path)) {
    const tests = members.filter((test) => isWithin(test.path ?? test.runBy[0]?.folder ?? ROOT, folder));
    if (tests.length > 0) return tests;
  }
  return [];
}

/** The folder that holds a test's folder of tests. */
function projectOf(test: RepoPath): RepoPath {
  return foldersAbove(test).find((folder) => roleOf(pathIn(folder, "file"), "") !== "test") ?? folderOf(test);
}

function isForPrograms(path: RepoPath): boolean {
  return !isAside(path) && !isInDocs(path);
}

function testOfSnapshot(path: RepoPath): RepoPath {
  return path.replace(SNAPSHOT, "$1") as RepoPath;
}
