/** Turns targets and tests into nodes of the build map. */
import { posix } from "node:path";
import { groupBy, preferring, unique } from "../../../base/collections.ts";
import { compareText } from "../../../base/order.ts";
import { extensionOf, type RepoPath } from "../../../base/paths.ts";
import { type BuildEdge, type BuildNode, buildNodeId, type Test } from "../../../graph/build-map.ts";
import type { Graph } from "../../../graph/graph.ts";
import { twinNumberer } from "../../../graph/ids.ts";
import { distinctEdges, distinctPackages } from "../../map/parts.ts";
import type { NativeBuild, NativeSystem, NativeTarget, NativeTest, Need, Site } from "./model.ts";

const HEADER = /^\.h(?:h|pp|xx)?$/;
const FRAMEWORKS: readonly (readonly [string, RegExp])[] = [
  ["gtest", /\b(?:gtest|gmock|googletest)(?:\b|_)/i],
  ["catch2", /\bcatch2/i],
  ["doctest", /\bdoctest\b/i],
  ["cmocka", /\bcmocka\b/i],
  ["criterion", /\bcriterion\b/i],
  ["cppunit", /\bcppunit\b/i],
  ["junit", /\bjunit\b/i],
  ["pytest", /\bpytest\b/],
  ["go test", /(?:^|[ /])go test\b/],
];

interface Targets {
  readonly byKey: ReadonlyMap<string, NativeTarget>;
  readonly ids: ReadonlyMap<string, string>;
}

export function nodesOf(system: NativeSystem, site: Site, build: NativeBuild, graph: Graph): BuildNode[] {
  const ids = idsOf(build.targets, ({ type, folder, name }) =>
    buildNodeId(type === "aggregator" || type === "runner" ? type : "component", system.name, folder, name),
  );
  const targets = {
    byKey: new Map(build.targets.map((target) => [target.key, target])),
    ids: new Map(ids.map(([{ key }, id]) => [key, id])),
  };
  const nodeOf = (target: NativeTarget): BuildNode => {
    const { key, name, type, folder, evidence, artifact, runs } = target;
    const dependsOn = edgesOf(
      target.needs.filter((need) => need.key !== key),
      targets,
    );
    const node = { id: targets.ids.get(key) ?? "", name, system: system.name, folder, evidence, dependsOn, runs };
    if (type === "aggregator") return { ...node, kind: type };
    const before = [system.commands(site.buildFolder).configure.words];
    const command = { folder: site.folder, before, words: system.buildCommand(site.buildFolder, target) };
    if (type === "runner") return { ...node, kind: type, arguments: target.arguments, command };
    const sources = unique(target.sources).sort(compareText);
    const scope = isForTests(target, graph) ? "test" : "runtime";
    return {
      ...node,
      kind: "component",
      type,
      language: languageOf(sources, graph),
      artifact: artifact && posix.join(site.folder, site.buildFolder, artifact),
      sources,
      packages: distinctPackages(target.packages.map((use) => ({ ...use, scope }))),
      command,
    };
  };
  const tests = idsOf(build.tests, ({ folder, name }) => buildNodeId("test", system.name, folder, name));
  return [
    ...build.targets.map(nodeOf),
    ...tests.map(([test, id]) => ({ id, ...testOf(system, test, targets, graph) })),
  ];
}

/** Namesakes in one folder are legal in Meson, as for a library and its program. They take `~2` in source order. */
function idsOf<T>(items: readonly T[], idOf: (item: T) => string): [T, string][] {
  const numbered = twinNumberer();
  return items.map((item) => [item, numbered(idOf(item))]);
}

function edgesOf(needs: readonly Need[], { ids }: Targets): BuildEdge[] {
  return distinctEdges(
    needs.flatMap(({ key, evidence }) => {
      const to = ids.get(key);
      return to ? [{ to, evidence }] : [];
    }),
  );
}

function testOf(system: NativeSystem, test: NativeTest, targets: Targets, graph: Graph): Omit<Test, "id"> {
  const { name, folder, evidence, executable, selector } = test;
  const keys = executable === undefined ? test.needs : [executable, ...test.needs];
  const named = keys.flatMap((key) => targets.byKey.get(key) ?? []);
  const { harness, covered } = splitHarness(named, targets, graph);
  const own = named.filter((target) => harness.includes(target)).flatMap(({ sources }) => sources);
  const hints = [
    ...test.words,
    ...harness.flatMap((target) => [target.name, ...target.packages.map((use) => use.name)]),
  ];
  return {
    kind: "test",
    name,
    system: system.name,
    folder,
    evidence,
    dependsOn: edgesOf(
      keys.map((key) => ({ key, evidence: evidence[0] })),
      targets,
    ),
    framework: FRAMEWORKS.find(([, pattern]) => pattern.test(hints.join(" ")))?.[0] ?? system.testRunner,
    sources: unique([...test.files, ...own.filter((path) => isTestFile(path, graph))]).sort(compareText),
    executable: executable === undefined ? undefined : targets.ids.get(executable),
    covers: covered.flatMap(({ key }) => targets.ids.get(key) ?? []).sort(compareText),
    selector,
  };
}

/** A test covers the first components outside test code that are reached from what it runs. */
function splitHarness(
  named: readonly NativeTarget[],
  { byKey }: Targets,
  graph: Graph,
): { harness: NativeTarget[]; covered: NativeTarget[] } {
  const reached = new Set(named);
  const harness: NativeTarget[] = [];
  const covered: NativeTarget[] = [];
  for (const target of reached) {
    const isProduct = target.type !== "runner" && target.type !== "aggregator" && !isForTests(target, graph);
    (isProduct ? covered : harness).push(target);
    if (!isProduct) for (const needed of target.needs.flatMap(({ key }) => byKey.get(key) ?? [])) reached.add(needed);
  }
  return { harness, covered };
}

/** A test program often compiles some of the product's files as well. */
function isForTests({ type, sources }: NativeTarget, graph: Graph): boolean {
  const isTest = (path: RepoPath): boolean => isTestFile(path, graph);
  return type === "executable" ? sources.some(isTest) : sources.length > 0 && sources.every(isTest);
}

function isTestFile(path: RepoPath, graph: Graph): boolean {
  return graph.file(path)?.role === "test";
}

/** That of most sources. Any C++ makes it C++, since that is what links it; a header may be either. */
function languageOf(sources: readonly RepoPath[], graph: Graph): string {
  const compiled = preferring(sources, (path) => !HEADER.test(extensionOf(path)));
  const languages = compiled.flatMap((path) => (extensionOf(path) === ".c" ? "c" : (graph.file(path)?.language ?? [])));
  if (languages.includes("cpp")) return "cpp";
  const [most] = [...groupBy(languages, String)].sort(([, left], [, right]) => right.length - left.length);
  return most?.[0] ?? "UNKNOWN";
}
