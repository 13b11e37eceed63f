/** Tells which JavaScript and TypeScript files are tests. */
import type { RepoPath } from "../../../base/paths.ts";
import type { Graph } from "../../../graph/graph.ts";
import type { FileNode } from "../../../graph/model.ts";
import { type FoundRunner, importsOf } from "./test-runners.ts";

const SCRIPT = /(?<!\.d)\.[cm]?[jt]sx?$/;
const TEST_FILE = /\.(test|spec)\.[cm]?[jt]sx?$/;
/** The other names under which Node's runner looks for tests. */
const NODE_TEST_FILE = /(^|\/)(test\/.+|test(-[^/]+)?|[^/]+[-_]test)\.[cm]?[jt]s$/;
const DECLARES_TEST = /^[ \t]*(await )?((Deno|QUnit|t|tap)\.)?(describe|it|test|suite|specify)(\.\w+)*[ \t]*[(`]/m;
const DATA_FOLDER = /(^|\/)_*(fixtures?|helpers?|mocks)_*\//;

/** Where a framework looks by default for tests of any name. */
const FOLDERS = new Map([
  ["jest", /(^|\/)__tests__\//],
  ["mocha", /(^|\/)(tests?|spec|__tests__)\//],
  ["jasmine", /(^|\/)spec\//],
  ["ava", /(^|\/)(tests?|__tests__)\//],
  ["tap", /(^|\/)(tests?|__tests?__)\//],
  ["tape", /(^|\/)tests?\//],
]);

export function hasTestName(graph: Graph, path: RepoPath): boolean {
  return TEST_FILE.test(path) || (NODE_TEST_FILE.test(path) && importsOf(graph, path).includes("node:test"));
}

/** Whether a file declares tests that are its own. Those of a file that is imported run with the importer. */
export function isScriptOfTests(graph: Graph, path: RepoPath, read: () => string): boolean {
  return SCRIPT.test(path) && graph.edgesTo(path, ["imports"]).length === 0 && DECLARES_TEST.test(read());
}

export function mayBeTest({ role, name }: FileNode): boolean {
  return role === "test" || /^test\.|[._-](int|integration|e2e|spec|test)\.\w+$/.test(name);
}

/** `path` starts at the package. */
export function isFoundBy({ framework, isTaken }: FoundRunner, path: string): boolean {
  const folders = FOLDERS.get(framework);
  const isSearched = folders !== undefined && (folders.test(path) || path === "test.js");
  return (isTaken || isSearched) && !DATA_FOLDER.test(path);
}
