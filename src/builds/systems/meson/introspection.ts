/**
 * Reads the introspection files of a configured tree.
 *
 * Meson decides which targets and tests exist, and their sources. It records no lines and no links, so
 * those come from the build files, evaluated with the tree's options and packages.
 */
import { isAbsolute, posix } from "node:path";
import { groupBy } from "../../../base/collections.ts";
import { folderOf, pathIn, type RepoPath } from "../../../base/paths.ts";
import type { Evidence } from "../../../graph/model.ts";
import { lineFinder } from "../../../scan/text.ts";
import { listAt, stringAt, stringsAt, valueAt } from "../../manifests/manifest.ts";
import type { BuildTree } from "../native/build-tree.ts";
import type { NativeBuild, NativeTarget, NativeTest, Site } from "../native/model.ts";
import { selectorOf } from "./commands.ts";
import { evaluateProject } from "./evaluate.ts";
import { optionOf } from "./functions.ts";
import type { Setup, State } from "./state.ts";
import { keyOf } from "./target-functions.ts";
import { stringsIn, type Value } from "./values.ts";

const TYPES = new Map<unknown, NativeTarget["type"]>([
  ["executable", "executable"],
  ["static library", "static_library"],
  ["shared library", "shared_library"],
  ["shared module", "shared_library"],
  ["jar", "package_library"],
  ["alias", "aggregator"],
]);

export function readIntrospection(site: Site, tree: BuildTree): NativeBuild {
  const read = (name: string): readonly unknown[] => listAt(tree.json(`meson-info/intro-${name}.json`));
  const state = evaluateProject(site, setupOf(read("buildoptions"), tree.text("meson-logs/meson-log.txt") ?? ""));
  const targetsById = new Map(
    read("targets").flatMap((data) => {
      const target = valueAt(data, "subproject") ? undefined : targetOf(state, tree, data);
      return target ? [[stringAt(data, "id"), target] as const] : [];
    }),
  );
  const targets = [...targetsById.values()];
  const inputs = read("buildsystem_files").flatMap((file) => filesIn(site, tree, [`${file}`]));
  const projectName = stringAt(read("projectinfo")[0], "descriptive_name") ?? "";
  const ownTests = read("tests").filter((data) =>
    stringsAt(data, "suite").some((suite) => suite.split(":")[0] === projectName.replace(/[ :]/g, "_")),
  );
  const declared = groupBy(state.tests, ({ name }) => name);
  const tests = ownTests.flatMap(
    (data) =>
      declared.get(stringAt(data, "name") ?? "")?.shift() ?? undeclaredTest(site, tree, data, targetsById) ?? [],
  );
  const unread = targets
    .filter(({ key, type }) => type !== "runner" && !state.targets.has(key))
    .map(({ name }) => name);
  return {
    targets,
    tests,
    problems: [],
    inputs: [...state.inputs, ...inputs],
    buildType: stringsIn(optionOf(state, "buildtype"))[0],
    partial: unread.length > 0 ? unreadNote(unread) : undefined,
  };
}

function unreadNote([first, ...others]: readonly string[]): string {
  const more = others.length > 0 ? ` and ${others.length} more` : "";
  return `The dependencies of ${first}${more} are missing: Meson does not report them, and the build files compute them.`;
}

/** Introspection lists only some of what was found, and under other names; the log has it as it was asked for. */
function setupOf(options: readonly unknown[], log: string): Setup {
  const lookUps = log.toLowerCase().matchAll(/^(?:\w+-time )?(dependency|library|program) (\S+).* found: (yes|no)\b/gm);
  const found = new Map<string, boolean>();
  for (const [, kind, name, answer] of lookUps) {
    if (!found.get(`${kind} ${name}`)) found.set(`${kind} ${name}`, answer === "yes");
  }
  const valueOfOption = (option: unknown): Value => {
    const value = valueAt(option, "value");
    const isFeature = stringsAt(option, "choices").join() === "enabled,disabled,auto";
    if (isFeature) return { kind: "feature", state: `${value}` };
    return typeof value === "boolean" || typeof value === "number" || typeof value === "string"
      ? value
      : stringsAt(value);
  };
  return {
    options: new Map(options.map((option) => [stringAt(option, "name") ?? "", valueOfOption(option)])),
    found,
  };
}

function targetOf({ site, targets }: State, tree: BuildTree, data: unknown): NativeTarget | undefined {
  const [file] = filesIn(site, tree, stringsAt(data, "defined_in"));
  const name = stringAt(data, "name");
  if (!file || name === undefined) return undefined;
  const folder = folderOf(file);
  // An older Meson calls an alias a run target.
  const type = TYPES.get(valueAt(data, "type")) ?? targets.get(keyOf(folder, name, "aggregator"))?.type ?? "runner";
  const key = keyOf(folder, name, type);
  const compiled = listAt(data, "target_sources").flatMap((group) => stringsAt(group, "sources"));
  const twin = targets.get(key) ?? { evidence: [lineOf(site, file, name)], needs: [], packages: [], arguments: [] };
  const artifact = stringsAt(data, "filename").map((path) => tree.inTree(path))[0];
  // Introspection leaves out the headers that a target lists.
  const sources = [...filesIn(site, tree, compiled), ...(targets.get(key)?.sources ?? [])];
  return { ...twin, key, name, type, folder, sources, artifact };
}

/** One whose name the build files compute. It is placed with the target that it runs, else at the project. */
function undeclaredTest(
  site: Site,
  tree: BuildTree,
  data: unknown,
  targets: ReadonlyMap<unknown, NativeTarget>,
): NativeTest | undefined {
  const name = stringAt(data, "name") ?? "";
  const command = stringsAt(data, "cmd");
  const needed = stringsAt(data, "depends").flatMap((id) => targets.get(id) ?? []);
  const program = needed.find(({ artifact }) => artifact === tree.inTree(command[0] ?? ""));
  const file = program?.evidence[0]?.path ?? pathIn(site.folder, "meson.build");
  return {
    name,
    folder: folderOf(file),
    evidence: [program?.evidence[0] ?? lineOf(site, file, name)],
    executable: program?.key,
    needs: needed.map(({ key }) => key),
    files: filesIn(site, tree, command.filter(isAbsolute)),
    words: command.map((word) => posix.basename(word)),
    selector: selectorOf(site, name),
  };
}

/** Where the name is written, else the top of the file. */
function lineOf({ project }: Site, path: RepoPath, name: string): Evidence {
  const text = project.text(path) ?? "";
  return { path, line: lineFinder(text)(Math.max(0, text.indexOf(`'${name}'`))) };
}

function filesIn({ project }: Site, tree: BuildTree, paths: readonly string[]): RepoPath[] {
  return paths.flatMap((path) => tree.fileOf(project, path) ?? []);
}
