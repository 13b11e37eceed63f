/** Finds a Python project's test files, and what runs each. */

import { preferring } from "../../../base/collections.ts";
import { baseName, foldersAbove, isWithin, pathIn, type RepoPath, relativePath } from "../../../base/paths.ts";
import type { Command } from "../../../graph/build-map.ts";
import type { Graph } from "../../../graph/graph.ts";
import type { FileNode } from "../../../graph/model.ts";
import { folderMatcher, globMatcher } from "../../manifests/globs.ts";
import { stringsAt, valueAt } from "../../manifests/manifest.ts";
import type { Project } from "../../manifests/project.ts";
import { readToml } from "../../manifests/toml.ts";
import type { TestFile } from "../../map/file-tests.ts";
import { djangoCommands, isSettings, TEST_METHOD, tagsFor } from "./django.ts";
import { onlyTag, tagsApart } from "./django-tags.ts";
import { readIni } from "./ini.ts";
import { type Manager, pythonWords } from "./managers.ts";
import type { PythonProject } from "./projects.ts";
import { sourceRootsOf } from "./roots.ts";
import { allByDjango, allByUnittest, byDjango, byPytest, byUnittest, type Python } from "./test-commands.ts";

export interface Suite {
  /** What runs the whole of it, where one command does. */
  readonly command: Command | undefined;
  readonly files: readonly TestFile[];
}

interface PytestSettings {
  readonly folder: RepoPath;
  readonly table: unknown;
}

/** A function, or a class without a base that is not itself a base. unittest would pass over them, and succeed. */
const PLAIN_TEST =
  /^((async +)?def +test_(?!suite\b)|class +(Test\w*)(\((object)?\))?:(?![\s\S]*^class .*[(, ]\3[,)]))/m;
const USUAL_NAMES = ["test_*.py", "*_test.py"];

/** In the order in which pytest tries them. */
const SETTINGS = [
  ["pytest.toml", "pytest"],
  ["pytest.ini", "pytest"],
  [".pytest.ini", "pytest"],
  ["pyproject.toml", "tool", "pytest", "ini_options"],
  ["pyproject.toml", "tool", "pytest"],
  ["tox.ini", "pytest"],
  ["setup.cfg", "tool:pytest"],
] as const;

export function suiteOf(
  project: Project,
  graph: Graph,
  found: PythonProject,
  manager: Manager,
  code: readonly FileNode[],
): Suite {
  const { folder } = found;
  const paths = code.map(({ path }) => path).filter((path) => path.endsWith(".py"));
  const python: Python = (...args) => ({ folder, words: pythonWords(manager, ...args) });
  const withPytest = (path: RepoPath, framework = "pytest") => ({
    path,
    runner: { framework, selector: byPytest(python, path) },
  });
  const settings = pytestSettings(project, folder);
  const requires = (pattern: RegExp): boolean => found.requirements.some(({ name }) => pattern.test(name ?? ""));
  const isConfigured = settings !== undefined || paths.some((path) => baseName(path) === "conftest.py");
  // pytest can run Django's tests only if something sets Django up for it.
  const django = isConfigured || requires(/^pytest-django$/) ? [] : djangoCommands(project, found, manager, paths);
  const hasPytest = isConfigured || requires(/^pytest($|-)/);
  const byItself = djangoTests(project, found, django, paths);
  const [main] = django
    .filter((command) => byItself.some(({ runner }) => runner.selector?.command === command))
    .reverse();
  const taken = new Set(byItself.map(({ path }) => path));
  const others = collected(paths, settings).filter((path) => !taken.has(path) && !isSettings(project, path));
  const withDjango = (command: Command | undefined, files: readonly TestFile[]): Suite => {
    const selectors = byItself.flatMap(({ runner }) => runner.selector ?? []);
    return {
      command:
        main && (main.folder === folder || files.length === 0)
          ? allByDjango(main, selectors)
          : (command ?? django.at(-1)),
      files: [...byItself, ...files],
    };
  };
  if (hasPytest)
    return withDjango(
      python("-m", "pytest"),
      others.map((path) => withPytest(path)),
    );

  const files = others.map((path): TestFile => {
    const imports = graph
      .unboundReferencesFrom(path)
      .flatMap(({ kind, name }) => (kind === "imports" ? name.split(".")[0] : []));
    if (imports.includes("pytest")) return withPytest(path);
    if (PLAIN_TEST.test(project.text(path) ?? "")) return withPytest(path, "UNKNOWN");
    if (!imports.includes("unittest")) return { path, runner: { framework: "UNKNOWN" } };
    return { path, runner: { framework: "unittest", selector: byUnittest(python, path) } };
  });
  const cases = files.flatMap(({ path, runner }) => (runner.framework === "unittest" ? path : []));
  const needsPytest = files.some(({ runner }) => runner.selector && runner.framework !== "unittest");
  if (needsPytest) return withDjango(python("-m", "pytest"), files);
  return withDjango(cases.length > 0 ? allByUnittest(project, python, cases) : undefined, files);
}

/** The files that Django's runner takes, each by the nearest command. It would pass over plain functions. */
function djangoTests(
  project: Project,
  { folder }: PythonProject,
  commands: readonly Command[],
  paths: readonly RepoPath[],
): TestFile[] {
  const roots = sourceRootsOf(project, folder).flatMap((root) => (root.prefix ? [] : root.folder));
  const texts = (): string[] => paths.flatMap((path) => project.text(path) ?? []);
  const apart = new Map(commands.map((each) => [each, tagsApart(tagsFor(project, each.folder, folder), texts)]));
  return paths.flatMap((path) => {
    const name = baseName(path);
    const text = commands.length > 0 && /^test|_tests?\.py$/.test(name) ? project.text(path) : undefined;
    if (text === undefined || isSettings(project, path)) return [];
    const hasCases = TEST_METHOD.test(text) && /^class +\w+\((?!(object)?\))/m.test(text);
    if (!hasCases && (PLAIN_TEST.test(text) || !/^(tests?_.*|tests)\.py$/.test(name))) return [];
    const beside =
      name.startsWith("test") && /^(from|import) +(django|rest_framework)\b/m.test(text) && commands.length === 1;
    const command = commands.find((each) => isWithin(path, each.folder)) ?? (beside ? commands[0] : undefined);
    if (!command) return [];
    const selector = byDjango(project, command, roots, path);
    const preparation = (apart.get(command)?.(text) ?? []).map((tag) => ({
      command: onlyTag(command, tag),
      item: selector.item,
    }));
    return {
      path,
      runner: { framework: "django", selector: preparation[0] ? { ...selector, preparation } : selector },
    };
  });
}

function pytestSettings(project: Project, home: RepoPath): PytestSettings | undefined {
  for (const folder of [home, ...foldersAbove(home)]) {
    for (const [name, ...keys] of SETTINGS) {
      const path = pathIn(folder, name);
      if (!project.hasFile(path)) continue;
      const table = valueAt((name.endsWith(".toml") ? readToml : readIni)(project, path).data, ...keys);
      if (table !== undefined) return { folder, table };
    }
  }
  return undefined;
}

/** The files that pytest takes for tests when it is run with no arguments. */
function collected(paths: readonly RepoPath[], settings: PytestSettings | undefined): RepoPath[] {
  const listed = (key: string): string[] => stringsAt(settings?.table, key).flatMap((line) => line.match(/\S+/g) ?? []);
  // Like pytest, match a pattern against the end of a path.
  const endMatcher = (patterns: readonly string[]) => globMatcher(patterns.map((pattern) => `**/${pattern}`));
  const names = listed("python_files");
  const isTestName = endMatcher(names.length > 0 ? names : USUAL_NAMES);
  const isSkipped = endMatcher(listed("norecursedirs"));
  const isSearched = folderMatcher(listed("testpaths"));
  const stepsTo = (path: RepoPath): RepoPath[] => {
    const local = settings ? relativePath(settings.folder, path) : path;
    return [local, ...foldersAbove(local)];
  };
  const named = paths.filter(
    (path) =>
      isTestName(path) && !/^(__init__|conftest)\.py$/.test(baseName(path)) && !stepsTo(path).slice(1).some(isSkipped),
  );
  return [...preferring(named, (path) => stepsTo(path).some(isSearched))];
}
