/** Gradle's resolved trees and lockfiles; for a project without, what its scripts and version catalogs declare. */
import { appendTo, groupBy } from "../../base/collections.ts";
import { folderOf, foldersAbove, isWithin, pathIn, type RepoPath } from "../../base/paths.ts";
import { lineFinder } from "../../scan/text.ts";
import { readTomlWithLines } from "../manifests/toml.ts";
import { fileFinder } from "../map/file-finder.ts";
import { malformed } from "../map/parts.ts";
import { Build } from "../systems/gradle/build.ts";
import { readBuilds, substitutesIn } from "../systems/gradle/builds.ts";
import { entryOf, fillCatalog } from "../systems/gradle/catalog.ts";
import { dependenciesOf } from "../systems/gradle/dependencies.ts";
import { gradle } from "../systems/gradle/index.ts";
import { table, textOf } from "../systems/gradle/values.ts";
import { Draft, noteTransitiveGap, type Survey } from "./draft.ts";
import { noteMalformed } from "./formats.ts";
import { doubtDisagreements, readLocks } from "./gradle-lock.ts";
import { jvmVersion } from "./maven.ts";
import { gradleBuildsOf } from "./resolved/gradle.ts";
import { draftOf, type KeptTrees, keptTrees } from "./resolved/kept.ts";
import type { ModuleTree } from "./resolved/model.ts";

/** What lets Gradle choose another version than one that is declared, and even a lower one. */
const FORCED =
  /(?<![\w-])(force|isForce|strictly|enforcedPlatform|useVersion|useTarget|substitute) *([(="']|\w+[.(])|\d!!/;
const CLASSPATH = /^[ \t]*classpath[ \t(]+["']([\w.-]+:[\w.-]+):(\d[\w.-]*)["']/gm;

interface Locks {
  /** By the folder of their project. */
  readonly locks: ReadonlyMap<RepoPath, Draft>;
  readonly isForced: boolean;
}

export async function surveyGradle(survey: Survey): Promise<void> {
  const start = survey.resolutions.length;
  const locks = await readLocks(survey);
  survey.resolutions.push(...locks.values());
  const manifests = survey.paths.filter(gradle.isManifest);
  const scripts = survey.paths.filter((path) => /\.gradle(\.kts)?$/.test(path));
  const isForced = scripts.some((path) => FORCED.test(survey.project.text(path) ?? ""));
  const describe = gradleBuildsOf(survey);
  // The trees of one run may cover what looks like a build of its own, where settings compute their projects.
  const trees = new Map<RepoPath, ModuleTree>();
  const unclaimed = new Set<ModuleTree>();
  for (const build of allBuilds(survey, manifests)) {
    const described = describe(build);
    survey.builds.push(described);
    const kept = keptTrees(survey, described);
    for (const [folder, tree] of kept.trees) {
      trees.set(folder, tree);
      unclaimed.add(tree);
    }
    if (trees.has(build.folder)) claimTrees(survey, build, trees, unclaimed);
    else readBuild(survey, build, { locks, isForced }, kept);
  }
  for (const tree of unclaimed) {
    const script = foldersAbove(pathIn(tree.folder, "build.gradle")).flatMap((folder) =>
      manifests.filter((path) => folderOf(path) === folder),
    )[0];
    if (script) survey.resolutions.push(draftOf(tree, [], { path: script, line: 1 }));
  }
  for (const path of survey.paths.filter((each) => each.endsWith(".versions.toml"))) {
    const folder = folderOf(path).replace(/(^|\/)gradle$/, "") as RepoPath;
    if (trees.has(folder)) continue;
    const known = survey.resolutions.slice(start).filter((resolution) => isWithin(resolution.folder, folder));
    const names = known.flatMap(({ packages }) => [...packages.values()].map(({ name }) => name));
    readCatalog(survey, path, folder, new Set(names));
  }
  for (const path of scripts) if (!trees.has(folderOf(path))) readClasspath(survey, path);
}

/** Also those that the build map leaves out: scripts among tests, and those that no settings are seen to include. */
function allBuilds(survey: Survey, manifests: readonly RepoPath[]): Build[] {
  const filesBelow = fileFinder(survey.graph);
  const builds = readBuilds({ ...survey, manifests }, filesBelow);
  const foldersOf = ({ root }: Build): (RepoPath | undefined)[] => root.all.map(({ folder }) => folder);
  const seen = new Set(builds.flatMap(foldersOf));
  // Of the scripts in one folder, the settings come last, and so stay.
  const tops = new Map(manifests.map((path) => [folderOf(path), path]));
  for (const [folder, manifest] of [...tops].sort(([left], [right]) => left.length - right.length)) {
    if (seen.has(folder)) continue;
    const build = new Build(survey.project, manifest);
    build.read(filesBelow, () => undefined);
    builds.push(build);
    for (const each of foldersOf(build)) seen.add(each);
  }
  return builds;
}

/** The plugins that a `buildscript` block names by a literal, unless they are locked. */
function readClasspath(survey: Survey, path: RepoPath): void {
  if (survey.project.hasFile(pathIn(folderOf(path), "buildscript-gradle.lockfile"))) return;
  const text = survey.project.text(path) ?? "";
  const [draft, lineAt] = [new Draft("Maven", folderOf(path)), lineFinder(text)];
  for (const { 1: name = "", 2: version = "", index } of text.matchAll(CLASSPATH)) {
    draft.pin(name, version, { path, line: lineAt(index) }, "build");
  }
  survey.resolutions.push(draft);
}

function claimTrees(survey: Survey, { root }: Build, trees: KeptTrees["trees"], unclaimed: Set<ModuleTree>): void {
  for (const project of root.all) {
    const tree = project.folder === undefined ? undefined : trees.get(project.folder);
    if (!tree) continue;
    unclaimed.delete(tree);
    const module = project.script ? { path: project.script, line: 1 } : project.evidence;
    const { packages, projects } = dependenciesOf(project);
    const siblings = projects.map(({ project: { path }, ...need }) => ({ ...need, name: path }));
    survey.resolutions.push(draftOf(tree, [...packages, ...siblings], module));
  }
}

function readBuild(survey: Survey, build: Build, { locks, isForced }: Locks, { cure }: KeptTrees): void {
  const draft = new Draft("Maven", build.folder);
  const substitutes = substitutesIn(build);
  const gaps = [...build.gaps];
  let isAnyLocked = false;
  for (const project of build.root.all) {
    const { folder } = project;
    if (folder === undefined) continue;
    const lock = locks.get(folder);
    const lockedAs = new Map<string, string[]>();
    for (const [key, { name }] of lock?.packages ?? []) appendTo(lockedAs, name, key);
    const declared = dependenciesOf(project);
    const isLocked = [...(lock?.packages.values() ?? [])].some(({ scope }) => scope !== "build");
    if (!isLocked) gaps.push(...declared.gaps);
    isAnyLocked ||= isLocked;
    const outside = declared.packages.filter(({ name }) => lockedAs.has(name) || !substitutes.has(name));
    // What stands under a condition may rightly be missing from the lockfile.
    const isCertain = !isForced && !declared.gaps.some(({ what }) => what.endsWith("taken in"));
    if (lock && isCertain) doubtDisagreements(lock, folder, outside);
    for (const { name, version, scope, evidence } of outside) {
      const [need, keys] = [{ folder, name, scope, evidence }, lockedAs.get(name)];
      if (keys) lock?.needs.push(...keys.map((to) => ({ ...need, to })));
      else draft.declare(need, jvmVersion(version));
    }
  }
  noteMalformed(survey, build.problems);
  // A version that is not known is reported with its package.
  const omissions = gaps.filter(({ what }) => !/^versions |taken in$/.test(what));
  for (const [what, [first]] of groupBy(omissions, (gap) => gap.what)) {
    // Without a lockfile, what is left out is declared in the repository and goes unchecked.
    const remarks = isAnyLocked ? survey.gaps : survey.unread;
    if (first) remarks.push({ ...first.evidence, reason: `Gradle is not run, so ${what}` });
  }
  if (draft.needs[0] || (!isAnyLocked && omissions[0])) noteTransitiveGap(survey, build.root.evidence, cure);
  survey.resolutions.push(draft);
}

/** A library that no script is seen to use may still be added by a plugin, so it is checked, in no known scope. */
function readCatalog(survey: Survey, path: RepoPath, folder: RepoPath, known: ReadonlySet<string>): void {
  const { data, top, diagnostics } = readTomlWithLines(survey.project, path);
  noteMalformed(survey, malformed(path, diagnostics));
  const catalog = table();
  fillCatalog(catalog, data);
  const draft = new Draft("Maven", folder);
  for (const [alias, { evidence }] of top.at("libraries").entries()) {
    const [group, artifact, version] = textOf(entryOf(catalog, alias))?.split(":") ?? [];
    const name = `${group}:${artifact}`;
    if (!artifact || known.has(name)) continue;
    draft.packages.set(alias, { name, ...jvmVersion(version), evidence, dependsOn: [] });
  }
  survey.resolutions.push(draft);
}
