/** Finds the test files of a Composer package, and where and by which configuration each is run. */
import { preferring } from "../../../base/collections.ts";
import { baseName, foldersAbove, isWithin, type RepoPath, relativePath } from "../../../base/paths.ts";
import type { FileNode } from "../../../graph/model.ts";
import type { Project } from "../../manifests/project.ts";
import type { ComposerManifest } from "./manifest.ts";
import { CONFIG_NAME, DEFAULT_CONFIGS, type PhpUnitConfig, phpUnitConfig, type TestSuite } from "./phpunit-config.ts";
import { testProgramOf } from "./runner.ts";

export interface PhpTest {
  readonly path: RepoPath;
  /** The project whose `vendor` folder it is run with. */
  readonly home: ComposerManifest;
  readonly config: PhpUnitConfig | undefined;
  /** The one that collects it. */
  readonly suite: TestSuite | undefined;
}

const SAMPLE = /(^|\/)_*(fixtures?|stubs?)_*\//i;
const SUBCLASS = /^[ \t]*(?:<\?php\s+)?(?:#\[.*\] )?(?:(?:final|readonly)\s+){0,2}class\s+\S+\s+extends\b/m;
const TEST_METHOD = /\bfunction\s+test|@test\b|#\[[\w\\]*\bTest\b/;
const PEST_TEST = /^[ \t]*(?:<\?php\s+)?(?:it|test|describe|arch|todo)\(/m;

/** `hosts` are the projects that install the file's package, or else that package itself: the outermost first. */
export function testAt(project: Project, file: FileNode, hosts: readonly ComposerManifest[]): PhpTest | undefined {
  const { path } = file;
  const [top] = hosts;
  if (!top || !/\.phpt?$/.test(path)) return undefined;
  const configs = foldersAbove(path)
    .filter((folder) => isWithin(folder, top.folder))
    .reverse()
    .flatMap((folder) => project.cached(configsIn, folder));
  const ranked = [...configs.filter(isDefault), ...configs.filter((config) => !isDefault(config))];
  const [collected] = ranked.flatMap((config) => {
    const suites = config.suites.filter(({ collects }) => collects(path));
    return preferring(suites, (suite) => suite.isDefault).map((suite) => ({ config, suite }));
  });
  const isStray =
    path.endsWith("Test.php") &&
    !SAMPLE.test(relativePath(top.folder, path)) &&
    !configs.some(({ suites }) => suites.some(({ excludes }) => excludes(path)));
  if (!collected && !isStray) return undefined;

  const config = collected?.config ?? configs.findLast(isDefault);
  const around = hosts.filter(({ folder }) => isWithin(config?.path ?? path, folder));
  const home = around.findLast((each) => testProgramOf(project, each.path)) ?? top;
  const text = project.text(path) ?? "";
  if (!holdsTests(path, text)) return undefined;
  // Codeception and Nette have runners of their own, and a model may be called `AbTest`.
  const isKnown =
    collected || /\bPHPUnit[\\_]/.test(text) || (file.role === "test" && isRunByPhpUnit(project, home, config));
  return isKnown ? { path, home, config, suite: collected?.suite } : undefined;
}

/** With at most one of the default ones, which comes first. */
export function configsIn(project: Project, folder: RepoPath): PhpUnitConfig[] {
  const paths = project.filesIn(folder).filter((path) => CONFIG_NAME.test(baseName(path)));
  const [usual] = DEFAULT_CONFIGS.flatMap((name) => paths.filter((path) => baseName(path) === name));
  const others = paths.filter((path) => !DEFAULT_CONFIGS.includes(baseName(path)));
  return [usual ?? [], others].flat().map((path) => phpUnitConfig(project, path));
}

export function isDefault({ path }: PhpUnitConfig): boolean {
  return DEFAULT_CONFIGS.includes(baseName(path));
}

/** PHPUnit fails when it is pointed at an abstract class or a helper. */
function holdsTests(path: RepoPath, text: string): boolean {
  if (path.endsWith(".phpt") || PEST_TEST.test(text)) return true;
  return SUBCLASS.test(text) && (path.endsWith("Test.php") || TEST_METHOD.test(text));
}

function isRunByPhpUnit(project: Project, home: ComposerManifest, config: PhpUnitConfig | undefined): boolean {
  if (home.requirements.some(({ name }) => name === "codeception/codeception")) return false;
  return config !== undefined || testProgramOf(project, home.path) !== undefined;
}
