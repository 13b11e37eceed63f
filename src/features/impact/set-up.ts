/** The code that a test runner or a framework loads for tests, though none of them imports it. */
import { derived } from "../../base/derived.ts";
import { baseName, folderOf, foldersAbove, isWithin, pathIn, type RepoPath, ROOT } from "../../base/paths.ts";
import type { Evidence, FileNode, GraphNode } from "../../graph/model.ts";
import { withContents } from "../../query/summary.ts";
import { isTestData } from "./file-purposes.ts";
import { namedInSettings } from "./runner-settings.ts";
import { type CodeView, familyOf } from "./source.ts";

export interface SetUp {
  readonly path: RepoPath;
  /** Where it is asked for; its own first line when its name is enough. */
  readonly evidence: Evidence;
  /** What the runner runs of it for each test. */
  readonly code: readonly GraphNode[];
  /** Any edit to the file counts. Otherwise the rest of it serves only those who ask, as fixtures do. */
  readonly isWhole: boolean;
  isLoadedFor(test: RepoPath): boolean;
}

/** Each test file, with the frameworks that are known to run it. */
export type Frameworks = ReadonlyMap<RepoPath, readonly string[]>;

/** Runners find these by name. The group is the folder whose tests they serve. */
const BY_NAME = [
  /^(?:(.*)\/)?(?:conftest\.py|(?:spec|rails|test)_helper\.rb|src\/setupTests\.[jt]sx?)$/,
  /^(.*\b[tT]ests)\/(?:Pest|bootstrap)\.php$/,
  /^(.*\bcypress)\/support\/(?:e2e|component|index)\.[jt]sx?$/,
  /^(?:(.*)\/)?(?:buildSrc|build-logic)\/src\/main\//,
];

/**
 * What starts an application, each with the file that marks the top of one. It names most of the application without
 * running it, so what it uses is not followed.
 */
const START_UP: readonly (readonly [RegExp, string])[] = [
  [/(^|\/)(settings([/_]\w+)?|apps|migrations\/\w+)\.py$/, "manage.py"],
  [/(^|\/)(config\/(application|boot|environment|environments\/test|initializers\/.+)|db\/schema)\.rb$/, "Gemfile"],
  [/(^|\/)(spec|test)\/(support|factories|fabricators)(\/.+)?\.rb$/, "Gemfile"],
  [/(^|\/)(config|bootstrap|database\/migrations)\/.+\.php$/, "composer.json"],
];

const MOCK = /^(.*\/)?__mocks__\/(.+)\.\w+$/;

/** By file, the lines of tests and settings that speak of mocks, each with the line after it. */
const mockingsIn = derived((source: CodeView) =>
  source.graph
    .files()
    .filter(({ path, role }) => (role === "test" || role === "config" || /setup/i.test(path)) && !MOCK.test(path))
    .filter(({ path }) => /\.([cm]?[jt]sx?|json)$/.test(path))
    .map(({ path }) => {
      const lines = source.lines(path);
      return { path, text: lines.flatMap((text, at) => (/mock/i.test(text) ? [text, lines[at + 1]] : [])).join() };
    }),
);

export function setUpOf(source: CodeView, tests: Frameworks): SetUp[] {
  const { graph } = source;
  const files = graph.files().filter(({ path, role }) => role !== "vendored" && !isTestData(path));
  const configured = namedInSettings(source, files).map(({ file, folder, evidence, framework }) => {
    const isOwn = (test: RepoPath, known = tests.get(test) ?? []): boolean =>
      framework === undefined || known.length === 0 || known.includes(framework);
    const code = hooksIn(source, file).flatMap((hook) => withContents(graph, hook));
    return { ...narrowed(serving(source, file, folder, [file, ...code]), isOwn), evidence };
  });
  const found = files
    .filter(({ language }) => language)
    .flatMap((file) => mock(source, file, tests) ?? foundByName(source, file) ?? startUp(source, file, tests) ?? []);
  return [...configured, ...found, ...testMains(source)];
}

function foundByName(source: CodeView, file: FileNode): SetUp | undefined {
  const match = BY_NAME.map((pattern) => pattern.exec(file.path)).find(Boolean);
  if (!match) return undefined;
  const hooks = hooksIn(source, file).filter(({ kind }) => kind === "function");
  return serving(source, file, (match[1] ?? ROOT) as RepoPath, [file, ...hooks]);
}

function startUp(source: CodeView, file: FileNode, tests: Frameworks): SetUp | undefined {
  const marker = START_UP.find(([pattern]) => pattern.test(file.path))?.[1];
  const top = marker === undefined ? undefined : folderWith(source, marker, file.path);
  // The views of a page of settings may have the same name.
  const isHandler = ({ id }: { id: string }): boolean => source.graph.edgesTo(id, ["handles"]).length > 0;
  if (top === undefined || source.graph.symbolsIn(file.path).some(isHandler)) return undefined;
  // The tests may lie beside the application's folder.
  const hasTests = top === ROOT || [...tests.keys()].some((test) => isWithin(test, top));
  return serving(source, file, hasTests ? top : ROOT, []);
}

/** A package's mock is used unasked, and shared code may ask for any mock on behalf of all tests. */
function mock(source: CodeView, file: FileNode, tests: Frameworks): SetUp | undefined {
  const [, folder = "", module] = MOCK.exec(file.path) ?? [];
  if (module === undefined) return undefined;
  const { graph } = source;
  const home = folderWith(source, "package.json", file.path) ?? ROOT;
  const forAll = serving(source, file, home, withContents(graph, file));
  const isOwnModule = ["ts", "tsx", "js", "jsx"].some((end) => graph.file(`${folder}${module}.${end}`));
  const name = baseName(`${folder}${module}`.replace(/\/index$/, ""));
  const askers = mockingsIn(source).filter(({ text }) => text.includes(name) || text.includes("automock"));
  if (!isOwnModule || askers.some(({ path }) => !tests.has(path))) return forAll;
  return { ...forAll, isLoadedFor: (test) => askers.some(({ path }) => path === test) };
}

/** Go runs it around all the tests of its package. */
function testMains(source: CodeView): SetUp[] {
  const mains = source.graph.symbolsNamed("TestMain").filter(({ path }) => path.endsWith("_test.go"));
  return mains.map((main) => ({
    path: main.path,
    evidence: { path: main.path, line: main.line },
    code: [main],
    isWhole: false,
    isLoadedFor: (test) => folderOf(test) === folderOf(main.path),
  }));
}

/** For the tests in a folder that are in its own language. */
function serving(source: CodeView, { path, language }: FileNode, folder: RepoPath, code: readonly GraphNode[]): SetUp {
  return {
    path,
    evidence: { path, line: 1 },
    code,
    isWhole: source.graph.symbolsIn(path).every(({ fixture }) => fixture === undefined),
    isLoadedFor: (test) => isWithin(test, folder) && familyOf(source.languageOf({ path: test })) === familyOf(language),
  };
}

function narrowed(setUp: SetUp, passes: (test: RepoPath) => boolean): SetUp {
  return { ...setUp, isLoadedFor: (test) => setUp.isLoadedFor(test) && passes(test) };
}

/** What no code uses is there for the runner to call. A fixture must be asked for. */
function hooksIn({ graph }: CodeView, file: FileNode): GraphNode[] {
  return graph.members(file.id).filter(({ id, fixture }) => fixture === undefined && graph.edgesTo(id).length === 0);
}

function folderWith({ graph }: CodeView, name: string, path: RepoPath): RepoPath | undefined {
  return foldersAbove(path).find((folder) => graph.file(pathIn(folder, name)));
}
