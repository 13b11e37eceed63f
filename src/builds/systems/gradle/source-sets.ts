/** Which files a project builds and tests, and what it makes of them. */
import { groupBy } from "../../../base/collections.ts";
import { isWithin, type RepoPath } from "../../../base/paths.ts";
import type { FileFinder } from "../../map/file-finder.ts";
import { hasPlugin } from "./plugins.ts";
import type { GradleProject } from "./project.ts";
import { flatten, type Given, type Step, textOf, type Value } from "./values.ts";

const CONVENTIONAL = /^src\/(?:(main|\w+Main)|(\w+)\/(?:java|kotlin|groovy|scala|resources))\//;

/** Also true of a configuration of such a set, as `integrationTestImplementation`. */
export function isTestSet(name: string): boolean {
  return /^test|Test|^jmh/.test(name);
}

/** By name. A file counts for the set whose declared folder is nearest, and else for the one that its path names. */
export function sourceSetsOf(project: GradleProject, filesBelow: FileFinder): Map<string | undefined, RepoPath[]> {
  const declared = project.settings
    .flatMap(({ steps }) => {
      const at = steps.findIndex(({ name }) => name === "sourceSets");
      const last = steps.at(-1);
      if (at < 0 || !last || !/^(setS|s)rcDirs?$/.test(last.name)) return [];
      const folders = flatten(last.args.map(({ value }) => value)).flatMap((value) => project.fileAt(value) ?? []);
      return folders.map((folder) => ({ folder, set: steps[at + 1]?.name }));
    })
    .sort((left, right) => right.folder.length - left.folder.length);
  const sources = project.fileAt("src");
  const files = filesBelow([...declared.map(({ folder }) => folder), ...(sources ? [sources] : [])]);
  return groupBy(files, (path) => {
    const match =
      sources && isWithin(path, sources) ? CONVENTIONAL.exec(path.slice(sources.length - "src".length)) : null;
    return declared.find(({ folder }) => isWithin(path, folder))?.set ?? match?.[1] ?? match?.[2];
  });
}

/** The task that runs a source set's tests and takes `--tests`, where that is known. */
export function testTaskOf(project: GradleProject, set: string): string | undefined {
  const isNamed = (wanted: string): boolean =>
    project.settings.some(({ steps }) =>
      steps.some(({ name }, index) => name === wanted && isContainer(steps[index - 1]?.name)),
    );
  if (project.plugins.has("org.jetbrains.kotlin.multiplatform")) {
    return /^(common|jvm)Test$/.test(set) && isNamed("jvm") ? "jvmTest" : undefined;
  }
  if (isAndroid(project)) return set === "test" && !isNamed("productFlavors") ? "testDebugUnitTest" : undefined;
  return set === "test" || isNamed(set) ? set : undefined;
}

/** No option makes such a task fail. Linters have a setting of the same name. */
export function ignoresFailures({ settings }: GradleProject): boolean {
  return settings.some(({ steps }) => {
    const last = steps.at(-1);
    return last?.name === "ignoreFailures" && last.args[0]?.value === true && steps.some(namesTestTask);
  });
}

/** As `test`, or as the type in `withType(Test)`. */
function namesTestTask({ name, args }: Step): boolean {
  const isTestType = ({ value }: Given): boolean =>
    typeof value === "object" && value !== null && "steps" in value && value.steps.some(namesTestTask);
  return /^[tT]est$/.test(name) || args.some(isTestType);
}

function isContainer(name: string | undefined): boolean {
  return name === undefined || /^(tasks|suites|kotlin|android)$/.test(name);
}

export function isExecutable({ plugins }: GradleProject): boolean {
  return ["application", "com.android.application", "org.springframework.boot", "io.quarkus"].some((id) =>
    plugins.has(id),
  );
}

/** Left out unless the scripts give the version, since plugins often take one from version control. */
export function artifactOf(project: GradleProject): RepoPath | undefined {
  const renames = project.settings.some(({ steps }) => {
    const names = steps.map(({ name }) => name);
    return names.some((name) => /^[jw]ar$/.test(name)) && /^(archive|destinationDir|baseName)/.test(names.at(-1) ?? "");
  });
  if (!hasPlugin(project, "java") || renames) return undefined;
  const name = textOf(settingOf(project, "archivesName", settingOf(project, "archivesBaseName", project.name)));
  const version = textOf(settingOf(project, "version", project.property("version")));
  const extension = project.plugins.has("war") ? "war" : "jar";
  return name && version ? project.fileAt(`build/libs/${name}-${version}.${extension}`) : undefined;
}

/** What was last given to a property of the project or its `base`, by assignment or by Groovy's `version "1"`. */
export function settingOf({ settings, properties }: GradleProject, property: string, otherwise: Value): Value {
  const given = settings.findLast(
    ({ steps }) =>
      steps
        .map(({ name }) => name)
        .join(".")
        .replace(/^base\./, "") === property,
  );
  if (given) return given.steps.at(-1)?.args[0]?.value;
  return properties.entries.has(property) ? properties.entries.get(property) : otherwise;
}

function isAndroid({ plugins }: GradleProject): boolean {
  return [...plugins].some((plugin) => plugin.startsWith("com.android."));
}
