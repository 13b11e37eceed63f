/** Reads PHPUnit's configuration, which is Pest's too. */
import { baseName, folderOf, foldersAbove, joinPath, type RepoPath } from "../../../base/paths.ts";
import type { BuildProblem } from "../../../graph/build-map.ts";
import { globMatcher } from "../../manifests/globs.ts";
import type { Project } from "../../manifests/project.ts";
import { attributeOf, type Element, parseXml, select } from "../../manifests/xml.ts";
import { malformed } from "../../map/parts.ts";

export interface PhpUnitConfig {
  readonly path: RepoPath;
  readonly suites: readonly TestSuite[];
  readonly excludedGroups: readonly string[];
  readonly problems: readonly BuildProblem[];
}

export interface TestSuite {
  readonly name: string;
  /** It runs when no suite is named. */
  readonly isDefault: boolean;
  collects(path: RepoPath): boolean;
  excludes(path: RepoPath): boolean;
}

/** In the order in which PHPUnit tries them. */
export const DEFAULT_CONFIGS = ["phpunit.xml", "phpunit.dist.xml", "phpunit.xml.dist"];
export const CONFIG_NAME = /^phpunit[\w.-]*\.xml(\.dist)?$/;

export function phpUnitConfig(project: Project, path: RepoPath): PhpUnitConfig {
  return project.cached(readConfig, path);
}

function readConfig(project: Project, path: RepoPath): PhpUnitConfig {
  const parsed = parseXml(path, project.text(path) ?? "");
  if (!Array.isArray(parsed)) return { path, suites: [], excludedGroups: [], problems: malformed(path, [parsed]) };
  const top = parsed.filter(({ name }) => name === "phpunit");
  const suites = [...select(top, "testsuites", "testsuite"), ...select(top, "testsuite")];
  const defaults = attributeOf(top[0], "defaultTestSuite")?.split(",");
  const bootstrap = top.map((element) => ({ ...element, text: attributeOf(element, "bootstrap") ?? "" }));
  return {
    path,
    suites: suites.map((suite) => suiteOf(suite, defaults)),
    excludedGroups: select(top, "groups", "exclude", "group").map(({ text }) => text),
    problems: [...bootstrap, ...select(suites, "file")].flatMap((element) => problemOf(project, element)),
  };
}

function suiteOf(suite: Element, defaults: readonly string[] | undefined): TestSuite {
  const name = attributeOf(suite, "name") ?? "";
  const files = new Set(select(suite, "file").map(pathOf));
  const excludes = within(select(suite, "exclude"));
  const folders = select(suite, "directory").map((directory) => {
    const holds = within([directory]);
    const [prefix, suffix] = [attributeOf(directory, "prefix") ?? "", attributeOf(directory, "suffix") || "Test.php"];
    return (path: RepoPath) => path.endsWith(suffix) && baseName(path).startsWith(prefix) && holds(path);
  });
  return {
    name,
    isDefault: defaults?.includes(name) ?? true,
    collects: (path) => files.has(path) || (folders.some((holds) => holds(path)) && !excludes(path)),
    excludes,
  };
}

/** Tests paths for lying at or below any of some others, which may have wildcards. */
function within(elements: readonly Element[]): (path: RepoPath) => boolean {
  const paths = elements.flatMap((element) => pathOf(element) ?? []);
  const matches = globMatcher(paths.filter((path) => path.includes("*")));
  return (path) => [path, ...foldersAbove(path)].some((each) => paths.includes(each) || matches(each));
}

/** What Composer installs is not in the repository. */
function problemOf(project: Project, element: Element): BuildProblem[] {
  const path = pathOf(element);
  if (!path || /(^|\/)(vendors?\/|autoload\.php$)/i.test(path) || project.hasFile(project.realPath(path))) return [];
  return [{ ...element.evidence, category: "missing_source_file", message: `${path} is not in the repository` }];
}

function pathOf({ text, evidence }: Element): RepoPath | undefined {
  return text ? joinPath(folderOf(evidence.path), text) : undefined;
}
