/**
 * The repository's tests, file by file, joined to what the build map knows about running them.
 *
 * Invariant: a file that declares tests is a member, whether or not a command is known for it.
 */

import { appendTo } from "../../base/collections.ts";
import { compareText } from "../../base/order.ts";
import type { RepoPath } from "../../base/paths.ts";
import { isScriptOfTests } from "../../builds/systems/npm/test-files.ts";
import type { Test } from "../../graph/build-map.ts";
import { SUPERTYPE_EDGES } from "../../graph/edge-kinds.ts";
import type { FileNode, GraphNode } from "../../graph/model.ts";
import { withContents } from "../../query/summary.ts";
import { isCode } from "../../scan/file-kinds.ts";
import { type BuildGraph, sourcesOf } from "../build/graph.ts";
import { inlineTestsIn } from "./conventions.ts";
import { isTestData } from "./file-purposes.ts";
import { type SetUp, setUpOf } from "./set-up.ts";
import type { CodeView } from "./source.ts";

export interface SuiteMember {
  readonly name: string;
  readonly path?: RepoPath;
  readonly runBy: readonly Test[];
  /** The set-up whose code runs with it. */
  readonly setUp: readonly SetUp[];
}

export interface Suite {
  /** By name. */
  readonly members: readonly SuiteMember[];
  readonly byPath: ReadonlyMap<RepoPath, SuiteMember>;
  readonly setUp: readonly SetUp[];
}

/** Tells tests from their helpers, where no build system does. */
const TEST_NAME =
  /^test[-_](?!(helper|util|support|setup)s?\.)|^tests?\.|[-_.](tests?|spec|cy)\.|Tests?\.|Spec\.|Suite\.scala$|\.t\.sol$|^runtests\.jl$/;
/** The one test file of a small project, and the PHPUnit tests that lie beside their code. */
const TEST_IN_PRODUCT = /^tests?\.\w+$|\wTest\.php$/;
/** RSpec, Minitest's specs and Pest declare tests by calls, which make no symbols. */
const SPEC_NAME = /_(spec|test)\.rb$|Test\.php$/;
const SPEC_CALL = /^\s*(RSpec\.)?(describe|feature|it|test)[ (]/;
/** Tests in a language of their own. */
const TEST_SCRIPT = /\.(bats|feature|robot|phpt|t)$/;

export function suiteOf(source: CodeView, build: BuildGraph): Suite {
  const { graph } = source;
  const runners = new Map<RepoPath, Test[]>();
  const withoutFiles: SuiteMember[] = [];
  for (const test of build.tests) {
    const program = build.node(test.executable ?? "");
    const files = test.sources.length > 0 ? test.sources : program ? sourcesOf(program) : [];
    const own = files.filter((path) => holdsTests(source, graph.file(path)));
    for (const path of own) appendTo(runners, path, test);
    if (own.length === 0) withoutFiles.push({ name: test.name, runBy: [test], setUp: [] });
  }
  const mapped = new Set([...runners.keys()].map((path) => source.languageOf({ path })));
  for (const file of graph.files().filter(({ path }) => !runners.has(path))) {
    if (mapped.has(file.language ?? "none") ? declaresTests(source, file) : isTestFile(source, file))
      runners.set(file.path, []);
  }
  const frameworksOf = (tests: readonly Test[]): string[] =>
    tests.map(({ framework }) => framework).filter((name) => name !== "UNKNOWN");
  const setUp = setUpOf(source, new Map([...runners].map(([path, tests]) => [path, frameworksOf(tests)])));
  const withCode = setUp.filter(({ code }) => code.length > 0);
  const byPath = new Map<RepoPath, SuiteMember>();
  for (const [path, runBy] of runners)
    byPath.set(path, { name: path, path, runBy, setUp: withCode.filter(({ isLoadedFor }) => isLoadedFor(path)) });
  const members = [...byPath.values(), ...withoutFiles].sort((left, right) => compareText(left.name, right.name));
  return { members, byPath, setUp };
}

/** All that runs when the tests of a file do. */
export function testCodeIn(source: CodeView, path: RepoPath): GraphNode[] {
  const file = source.graph.file(path);
  return file?.role === "test" || !source.conventionsOf({ path })?.hasInlineTests
    ? [file ?? []].flat().flatMap((each) => withContents(source.graph, each))
    : inlineTestsIn(source, path);
}

/** By its name or by what it holds. In the product, `OrderSpec.cs` and `environments/test.rb` are no tests. */
export function isTestFile(source: CodeView, file: FileNode): boolean {
  const { path, name, role } = file;
  if (isTestData(path) || role === "vendored") return false;
  const isNamed = role === "test" ? TEST_NAME.test(name) : role === "source" && TEST_IN_PRODUCT.test(path);
  return (isNamed && isCode(path)) || (role === "test" && TEST_SCRIPT.test(name)) || declaresTests(source, file);
}

/** Tests that other test files import or inherit run as part of those. */
function declaresTests(source: CodeView, { path, name, role }: FileNode): boolean {
  const { graph } = source;
  if (isTestData(path) || role === "vendored" || name.includes(".bench.")) return false;
  if (role !== "test" && !TEST_NAME.test(name)) return inlineTestsIn(source, path).length > 0;
  if (role === "test" && SPEC_NAME.test(name) && source.lines(path).some((line) => SPEC_CALL.test(line))) return true;
  const symbols = graph.symbolsIn(path);
  if (!symbols.some(({ isTest }) => isTest)) return isScriptOfTests(graph, path, () => source.lines(path).join("\n"));
  const isBase = (id: string): boolean => graph.edgesTo(id, SUPERTYPE_EDGES).length > 0;
  return symbols.some(({ isTest, parent }) => isTest && !isBase(parent));
}

function holdsTests(source: CodeView, file: FileNode | undefined): boolean {
  if (!file || !source.isLinked(file)) return false;
  return file.role === "test" || TEST_NAME.test(file.name) || inlineTestsIn(source, file.path).length > 0;
}
