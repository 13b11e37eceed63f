/** Finds how a project starts Django's test runner, and with which settings. */

import { unique } from "../../../base/collections.ts";
import { baseName, folderOf, isWithin, pathIn, type RepoPath, relativePath } from "../../../base/paths.ts";
import type { Command } from "../../../graph/build-map.ts";
import type { Project } from "../../manifests/project.ts";
import { checkoutOf } from "../../siblings/providers.ts";
import { excluding, type Tags, tagsIn } from "./django-tags.ts";
import { type Manager, pythonWords } from "./managers.ts";
import type { PythonProject } from "./projects.ts";

/** Where people write down how their tests are run. */
const TASK_FILE =
  /^(makefile|justfile|tox\.ini|noxfile\.py|tasks\.py|pyproject\.toml|package\.json|gulpfile\.\w+|.*\.(sh|ya?ml))$/i;
const RUNS_TESTS = /(manage\.py|django-admin|-m django)["', ]+test\b/;
const CONTINUATION = /\\\n|(?<=["'],)\n(?=[ \t]*["'][^"'\n]*["'](?!\s*:))/g;
const NAMES_SETTINGS = /(?:--settings|DJANGO_SETTINGS_MODULE)["':=, ]+([\w.]+)/;
const TEST_SETTINGS = /(^|\/)(settings[/_]test(s|ing)?|test(s|ing)?(app|_?project)?[/_]settings)(\/__init__)?\.py$/;
const HOLDS_SETTINGS = /^(INSTALLED_APPS\b|from \S+ import \*)/m;
const SIDE_PROJECT = /(^|\/)(docs?|examples?|demos?|samples?|sandbox)(_\w+)?\//;

export const TEST_METHOD = /^[ \t]+(async +)?def +test/m;

/** One command for each `manage.py`, innermost first. A reusable app has none, and is run by its tests' settings. */
export function djangoCommands(
  project: Project,
  { folder, requirements }: PythonProject,
  manager: Manager,
  paths: readonly RepoPath[],
): Command[] {
  const isRequired = requirements.some(({ name }) => name === "django");
  const isDjangos = (path: RepoPath): boolean => isRequired || /\bdjango\b/.test(project.text(path) ?? "");
  const scripts = paths.filter((path) => baseName(path) === "manage.py" && isDjangos(path));
  const commandIn = (home: RepoPath, start: readonly string[], settings: string | undefined): Command => ({
    folder: home,
    words: pythonWords(
      manager,
      ...start,
      "test",
      ...(settings ? [`--settings=${settings}`] : []),
      ...excluding(tagsFor(project, home, folder)),
    ),
  });
  const managed = scripts
    .map((script) => {
      const home = folderOf(script);

      return commandIn(home, ["manage.py"], settingsFor(project, home, folder, paths));
    })
    .sort((left, right) => right.folder.length - left.folder.length);
  const hasOwn = scripts.some(
    (script) => folderOf(script) === folder || !SIDE_PROJECT.test(relativePath(folder, script)),
  );
  const settings = isRequired && !hasOwn ? settingsFor(project, folder, folder, paths) : undefined;
  return settings ? [...managed, commandIn(folder, ["-m", "django"], settings)] : managed;
}

export function tagsFor(project: Project, home: RepoPath, top: RepoPath): Tags {
  return tagsIn(testLines(project, home, top));
}

/** The lines of the project's tasks that start the runner. A list of arguments counts as one line. */
function testLines(project: Project, home: RepoPath, top: RepoPath): string[] {
  const checkout = checkoutOf(project, home);
  return unique([home, top, checkout, pathIn(checkout, ".github/workflows")])
    .flatMap((folder) => project.filesIn(folder))
    .filter((path) => TASK_FILE.test(baseName(path)))
    .flatMap((path) => project.text(path)?.replace(CONTINUATION, " ").split("\n") ?? [])
    .filter((line) => RUNS_TESTS.test(line) && !/^\s*(#|\/\/)/.test(line));
}

/** The module that the project's own tasks name, or else the one that is named for tests. */
function settingsFor(project: Project, home: RepoPath, top: RepoPath, paths: readonly RepoPath[]): string | undefined {
  const own = paths.filter((path) => isWithin(path, home));
  const moduleOf = (path: RepoPath): string =>
    relativePath(home, path)
      .replace(/(\/__init__)?\.py$/, "")
      .replaceAll("/", ".");
  const forTests = own.filter((path) => isSettings(project, path)).map(moduleOf);
  const modules = new Set(own.map(moduleOf));
  const written = testLines(project, home, top)
    .map((line) => NAMES_SETTINGS.exec(line)?.[1])
    .filter((name) => name === undefined || modules.has(name));
  const [first, ...others] = unique(written);
  return (
    written.find((name) => name && forTests.includes(name)) ??
    (others.length === 0 ? first : undefined) ??
    (forTests.length === 1 ? forTests[0] : undefined)
  );
}

/** `test_settings.py` is as often a test of the settings. */
export function isSettings(project: Project, path: RepoPath): boolean {
  const text = TEST_SETTINGS.test(path) ? (project.text(path) ?? "") : "";
  return HOLDS_SETTINGS.test(text) && !TEST_METHOD.test(text);
}
