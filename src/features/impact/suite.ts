/** The repository's tests, file by file, joined to what the build map knows about running them. */

import { appendTo } from "../../base/collections.ts";
import { compareText } from "../../base/order.ts";
import type { RepoPath } from "../../base/paths.ts";
import type { Test } from "../../graph/build-map.ts";
import type { FileNode, GraphNode } from "../../graph/model.ts";
import { withContents } from "../../query/summary.ts";
import { type BuildGraph, sourcesOf } from "../build/graph.ts";
import { inlineTestsIn } from "./conventions.ts";
import type { CodeView } from "./source.ts";

export interface SuiteMember {
  readonly name: string;
  readonly path?: RepoPath;
  readonly runBy: readonly Test[];
}

/** Tells tests from their helpers, where no build system does. */
const TEST_NAME = /^test[-_]|^tests?\.|[-_.](tests?|spec)\.|Tests?\.|Spec\./;

export function suiteOf(source: CodeView, build: BuildGraph): SuiteMember[] {
  const { graph } = source;
  const runners = new Map<RepoPath, Test[]>();
  const withoutFiles: SuiteMember[] = [];
  for (const test of build.tests) {
    const program = build.node(test.executable ?? "");
    const files = test.sources.length > 0 ? test.sources : program ? sourcesOf(program) : [];
    const own = files.filter((path) => holdsTests(source, graph.file(path)));
    for (const path of own) appendTo(runners, path, test);
    if (own.length === 0) withoutFiles.push({ name: test.name, runBy: [test] });
  }
  const mapped = new Set([...runners.keys()].map((path) => source.languageOf({ path })));
  for (const file of graph.files().filter(({ language }) => language && !mapped.has(language))) {
    if (holdsTests(source, file) && (TEST_NAME.test(file.name) || source.conventionsOf(file)?.hasInlineTests))
      runners.set(file.path, []);
  }
  const withFiles = [...runners].map(([path, runBy]) => ({ name: path, path, runBy }));
  return [...withFiles, ...withoutFiles].sort((left, right) => compareText(left.name, right.name));
}

/** All that runs when the tests of a file do. */
export function testCodeIn(source: CodeView, path: RepoPath): GraphNode[] {
  const file = source.graph.file(path);
  return file?.role === "test" || !source.conventionsOf({ path })?.hasInlineTests
    ? [file ?? []].flat().flatMap((each) => withContents(source.graph, each))
    : inlineTestsIn(source, path);
}

function holdsTests(source: CodeView, file: FileNode | undefined): boolean {
  if (!file?.language) return false;
  return file.role === "test" || TEST_NAME.test(file.name) || inlineTestsIn(source, file.path).length > 0;
}
