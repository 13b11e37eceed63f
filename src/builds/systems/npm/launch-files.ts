/** Which files a command of a test framework runs, by its arguments and the settings that it loads. */
import { posix } from "node:path";
import { baseName, folderOf, joinPath, type RepoPath } from "../../../base/paths.ts";
import type { Field } from "../../manifests/field.ts";
import { globMatcher } from "../../manifests/globs.ts";
import { entriesAt } from "../../manifests/manifest.ts";
import type { Project } from "../../manifests/project.ts";
import { COMPUTED, readConfig } from "./config-values.ts";
import type { Framework } from "./frameworks.ts";
import { TAKES_VALUE, valuesOf, type Words } from "./script-steps.ts";
import { isBelow, matcherOf, type Scope, VERDICTS, type Verdict } from "./test-scopes.ts";

/** Options that take no value, so a folder after one is a list of tests. */
const SWITCH = /^[^-]|=|^(-i|--(test|recursive|run|runInBand|exit|ci|coverage|verbose))$/;
const TAKES_FOLDER = /^-\w$|dir|root|path|output|cwd|project|config/i;
/** These move the search, in ways that are not followed. */
const MOVING_OPTION =
  /^--(root|roots|dir|projects|preset|workspace|testMatch|typecheck[\w.]*)(=|$)|^--config=?.*specPattern/;

/** The settings say what a command can run, and its arguments what it does run. */
export async function judgeOf(
  project: Project,
  manifest: Field,
  framework: Framework,
  args: Words,
): Promise<Scope["verdictOn"]> {
  const home = `/${manifest.folder}`;
  const all = await scopesOf(project, manifest, framework, args);
  const kind = args.includes("--component") ? "component" : "e2e";
  const scopes = framework.name === "cypress" ? all.filter(({ name = kind }) => name === kind) : all;
  const projects = valuesOf(args, "--project");
  const isChosen = globMatcher(projects);
  const specs = valuesOf(args, "--spec").flatMap((value) => value.split(","));
  const lists = [...listedIn(project, manifest.folder, framework, args), ...specs].map((word) => {
    const matches = matcherOf(home, word);
    return (path: string) => isBelow(path, posix.resolve(home, word)) || matches(path);
  });
  return (path) => {
    const possible = bestOf(scopes.map((scope) => scope.verdictOn(path)));
    if (possible === "no" || possible === "unlikely") return possible;
    const inLists = lists.map((matches) => matches(path));
    if (lists.length > 0 && inLists.every((answer) => answer === false)) return "unlikely";
    if (projects.length === 0) return inLists.includes(true) && !framework.settings ? "yes" : possible;
    const chosen = scopes.filter(({ name }) => name === undefined || isChosen(name));
    return bestOf([
      "unlikely",
      ...chosen.map(({ name, verdictOn }) => (name === undefined ? "maybe" : verdictOn(path))),
    ]);
  };
}

async function scopesOf(project: Project, manifest: Field, framework: Framework, args: Words): Promise<Scope[]> {
  const { settings, name } = framework;
  const [named] = configsNamedBy(framework, args);
  const file = named ? joinPath(manifest.folder, named) : usualConfigOf(project, manifest, framework);
  const hasWorkspace = project
    .filesIn(manifest.folder)
    .some((path) => /^\w+\.(workspace|projects)\./.test(baseName(path)));
  if (
    !settings ||
    (named && !file) ||
    (!file && framework.ownPaths) ||
    hasWorkspace ||
    args.some((word) => MOVING_OPTION.test(word))
  )
    return [{ verdictOn: () => "maybe" }];
  const written = file ? await readConfig(project, file) : manifest.at(name).value;
  const given = ["rootDir", "testRegex"].flatMap((key) => valuesOf(args, `--${key}`).map((value) => [key, value]));
  const data =
    written === COMPUTED || typeof written === "string"
      ? COMPUTED
      : Object.fromEntries([...entriesAt(written), ...given]);
  return settings.scopes(data, { config: `/${file ? folderOf(file) : manifest.folder}`, home: `/${manifest.folder}` });
}

export function configsNamedBy({ settings }: Framework, args: Words): string[] {
  return valuesOf(args, ...(settings?.options ?? ["--config"]));
}

export function usualConfigOf(project: Project, { folder }: Field, { settings }: Framework): RepoPath | undefined {
  const files = project.filesIn(folder).filter((path) => /^\w+\.config\.([cm]?[jt]s|json)$/.test(baseName(path)));
  return settings?.files.flatMap((stem) => files.filter((path) => baseName(path).startsWith(`${stem}.`)))[0];
}

export function listedIn(project: Project, home: RepoPath, { flag }: Framework, args: Words): Words {
  if (flag) return [];
  return args.filter((word, index) => {
    const previous = args[index - 1] ?? "--test";
    if (/^(-|\w+=)/.test(word) || (word === "run" && index === 0)) return false;
    if (word.includes("*")) return !TAKES_VALUE.test(previous);
    const path = joinPath(home, word);
    const isValue = TAKES_VALUE.test(previous) || TAKES_FOLDER.test(previous);
    return path !== undefined && project.hasFolder(path) && (SWITCH.test(previous) || (word.endsWith("/") && !isValue));
  });
}

export function bestOf(verdicts: readonly Verdict[]): Verdict {
  return VERDICTS.find((verdict) => verdicts.includes(verdict)) ?? "no";
}
