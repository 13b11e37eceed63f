/** What other matches say for a file: those that import it, and the tests that bear its name. */
import { groupBy, increase } from "../base/collections.ts";
import { baseName, nearest, type RepoPath } from "../base/paths.ts";
import type { Graph } from "../graph/graph.ts";
import type { Query } from "./query.ts";
import type { Candidate } from "./shortlist.ts";

const VOUCHING_FILES = 8;
const VOUCHING_TESTS = 20;
const FOLDER_MODULE = /\/(?:index|mod|__init__)\.\w+$/;
const TEST_AFFIX = /^test[_-]|[_-]?(?:tests?|spec)$/i;

/** One step of a walk from the best matches along their imports. What the whole shortlist imports gains little. */
export function importSupport(query: Query, shortlist: readonly Candidate[], graph: Graph): Map<RepoPath, number> {
  const listed = new Map(shortlist.map(({ path }) => [path as string, path]));
  const [support, importers] = [new Map<RepoPath, number>(), new Map<RepoPath, number>()];
  for (const [place, { path }] of shortlist.filter(({ path }) => query.wanted.has(path)).entries()) {
    for (const { to } of graph.edgesFrom(path, ["imports"])) {
      const imported = listed.get(to);
      if (!imported || imported === path) continue;
      increase(importers, imported);
      if (place < VOUCHING_FILES) increase(support, imported, 1 / (place + 2));
    }
  }
  for (const [path, amount] of support) support.set(path, amount / Math.sqrt(importers.get(path) ?? 1));
  return support;
}

/** Tests speak as users do, so a report often matches `test_parser.py` better than `parser.py`. */
export function testSupport(query: Query, candidates: readonly Candidate[]): Map<RepoPath, number> {
  const tests = candidates.filter(({ path }) => query.files.get(path)?.role === "test").slice(0, VOUCHING_TESTS);
  const sources = groupBy(
    [...query.files.values()].filter(({ role }) => role === "source"),
    ({ path }) => subjectOf(path),
  );
  const support = new Map<RepoPath, number>();
  for (const test of tests.toReversed()) {
    // Of files that share a name, a test is about the one beside it.
    for (const { path } of nearest(test.path, sources.get(subjectOf(test.path)) ?? [], ({ path }) => path))
      support.set(path, test.firstStageScore);
  }
  return support;
}

/** What a file is named after: `shop/cart/index.ts` and `CartTest.java` are both about a cart. */
export function subjectNameOf(path: RepoPath): string {
  return baseName(path.replace(FOLDER_MODULE, "")).replace(/(?<=.)\..*/s, "");
}

function subjectOf(path: RepoPath): string {
  return subjectNameOf(path).replace(TEST_AFFIX, "").replace(/[-_]/g, "").toLowerCase();
}
