/** How PHPUnit and Pest are told to run one file. */
import { posix } from "node:path";
import { folderOf, type RepoPath } from "../../../base/paths.ts";
import type { Command } from "../../../graph/build-map.ts";
import type { MapContext } from "../../build-system.ts";
import type { Project } from "../../manifests/project.ts";
import { asArgument, type TestRunner } from "../../map/file-tests.ts";
import { composerManifest } from "./manifest.ts";
import { packagesAt, packagesUsedBy } from "./packages.ts";
import { testProgramOf, vendorFolderOf } from "./runner.ts";
import { isDefault, type PhpTest } from "./tests.ts";

/** Looks in the project's own programs, and then on the path. */
const ANY_PHPUNIT = ["composer", "exec", "--", "phpunit"];

export function runnerOf({ project, graph }: MapContext, test: PhpTest): TestRunner {
  const { path, home, suite } = test;
  const program = testProgramOf(project, home.path);
  const framework = program?.framework ?? "phpunit";
  const command = (...args: string[]): Command => commandOf(project, test, args);
  const item = asArgument(home.folder, path);

  const group = excludedGroupOf(project, test);
  if (group !== undefined) return { framework, selector: { command: command(`--group=${group}`, item) } };
  const whole = suite && (suite.isDefault ? command() : command(`--testsuite=${suite.name}`));
  if (program?.takesManyPaths) return { framework, selector: { command: command(), item, whole } };

  // An older PHPUnit takes one path, but any number of classes from a suite.
  const classes = graph.symbolsIn(path).filter(({ kind, parent }) => kind === "class" && parent === path);
  if (!whole || framework === "pest" || classes.length === 0)
    return { framework, selector: { command: command(item), whole } };
  const names = classes.map(({ name }) => `${/^\w/.test(name) ? "\\b" : ""}${name}::`).join("|");
  return { framework, selector: { command: whole, item: names, flag: "--filter=", separator: "|", whole } };
}

function commandOf(project: Project, { home, config }: PhpTest, args: readonly string[]): Command {
  const { folder } = home;
  const program = testProgramOf(project, home.path);
  const words = program ? [program.path] : [...ANY_PHPUNIT];
  if (config && !(isDefault(config) && folderOf(config.path) === folder))
    words.push("-c", asArgument(folder, config.path));
  if (!config && !program) words.push("--bootstrap", posix.join(vendorFolderOf(home), "autoload.php"));
  const copies = project.cached(copiesIn, home.path);
  return {
    folder,
    words: [...words, ...args],
    ...(copies.length > 0 && { before: [["composer", "reinstall", ...copies]] }),
  };
}

/** The packages of the repository that a project's tests would load as they were when it was installed. */
function copiesIn(project: Project, path: RepoPath): string[] {
  const home = composerManifest(project, path);
  const { folders } = packagesAt(project, home, home.copiedRepositories);
  if (folders.length === 0) return [];
  const copied = packagesUsedBy(project, home).filter((used) => used !== home && folders.includes(used.folder));
  return copied.flatMap(({ name }) => (name && /^\w/.test(name) ? name : []));
}

/** One that the whole class is in, so that naming its file alone would run nothing, and pass. */
function excludedGroupOf(project: Project, { path, config }: PhpTest): string | undefined {
  if (!config?.excludedGroups.length) return undefined;
  const [head = ""] = (project.text(path) ?? "").split(/^[ \t]*(?:final +)?class /m, 1);
  const groups = [...head.matchAll(/@group[ \t]+([^\s*]+)|\bGroup\(\s*["']([^"']+)/g)].map(
    ([, tag, name]) => tag ?? name,
  );
  return config.excludedGroups.filter((group) => groups.includes(group)).join(",") || undefined;
}
