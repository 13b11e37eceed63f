/** Gradle's lockfiles; for a project without one, what its scripts declare; and the rest of each version catalog. */
import { compare } from "mvncmp";
import { appendTo, getOrMake, groupBy } from "../../graph/collections.ts";
import { folderOf, isWithin, joinPath, type RepoPath } from "../../graph/paths.ts";
import { lineFinder } from "../../scan/text.ts";
import { Field } from "../field.ts";
import { Build } from "../gradle/build.ts";
import { entryOf, fillCatalog } from "../gradle/catalog.ts";
import { dependenciesOf } from "../gradle/dependencies.ts";
import { gradle } from "../gradle/index.ts";
import { readBuilds, substitutesIn } from "../gradle/map.ts";
import { table, textOf } from "../gradle/values.ts";
import { fileFinder } from "../jvm/files.ts";
import { tomlLines } from "../lines.ts";
import { readToml } from "../manifest.ts";
import { malformed } from "../parts.ts";
import { Draft, noteTransitiveGap, outdated, type Survey } from "./draft.ts";
import { attempt, noteMalformed, openText } from "./formats.ts";
import { jvmVersion } from "./maven.ts";
import type { Scope } from "./resolution.ts";

/** Before Gradle 7, each configuration had a file of its own. */
const LOCKFILE = /(?:^|\/)(?:(buildscript-|settings-)?gradle|gradle\/dependency-locks\/([^/]+))\.lockfile$/;

/** What lets Gradle choose another version than one that is declared, and even a lower one. */
const FORCED = /\b(force|isForce|strictly|enforcedPlatform|useVersion|useTarget|substitute)\b|!!["'\d]/;
const CLASSPATH = /^[ \t]*classpath[ \t(]+["']([\w.-]+:[\w.-]+):(\d[\w.-]*)["']/gm;

interface Locks {
  /** By the folder of their project. */
  readonly locks: ReadonlyMap<RepoPath, Draft>;
  readonly isForced: boolean;
}

export async function surveyGradle(survey: Survey): Promise<void> {
  const start = survey.resolutions.length;
  const locks = new Map<RepoPath, Draft>();
  for (const path of survey.paths.filter((each) => LOCKFILE.test(each))) {
    const folder = path.replace(LOCKFILE, "") as RepoPath;
    const draft = getOrMake(locks, folder, () => new Draft("Maven", folder));
    await attempt(survey, path, () => readLock(survey, path, draft));
  }
  survey.resolutions.push(...locks.values());
  const manifests = survey.paths.filter(gradle.isManifest);
  const scripts = survey.paths.filter((path) => /\.gradle(\.kts)?$/.test(path));
  const isForced = scripts.some((path) => FORCED.test(survey.project.text(path) ?? ""));
  for (const build of allBuilds(survey, manifests)) readBuild(survey, build, { locks, isForced });
  for (const path of scripts.filter((each) => !survey.project.hasFile(buildscriptLockOf(each))))
    readClasspath(survey, path);
  for (const path of survey.paths.filter((each) => each.endsWith(".versions.toml"))) {
    const folder = folderOf(path).replace(/(^|\/)gradle$/, "") as RepoPath;
    const known = survey.resolutions.slice(start).filter((resolution) => isWithin(resolution.folder, folder));
    const names = known.flatMap(({ packages }) => [...packages.values()].map(({ name }) => name));
    readCatalog(survey, path, folder, new Set(names));
  }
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

function buildscriptLockOf(script: RepoPath): RepoPath {
  return joinPath(folderOf(script), "buildscript-gradle.lockfile") ?? script;
}

/** The plugins that a `buildscript` block names by a literal. */
function readClasspath(survey: Survey, path: RepoPath): void {
  const text = survey.project.text(path) ?? "";
  const [draft, lineAt] = [new Draft("Maven", folderOf(path)), lineFinder(text)];
  for (const { 1: name = "", 2: version = "", index } of text.matchAll(CLASSPATH)) {
    draft.pin(name, version, { path, line: lineAt(index) }, "build");
  }
  survey.resolutions.push(draft);
}

function readLock(survey: Survey, path: RepoPath, draft: Draft): void {
  const [, forScripts, configuration = ""] = LOCKFILE.exec(path) ?? [];
  for (const [index, source] of openText(survey.project, path).split("\n").entries()) {
    if (/^\s*(#|empty=|$)/.test(source)) continue;
    const [, name, version, configurations = configuration] =
      /^([^:\s]+:[^:\s]+):([^=\s]+)(?:=(.*))?$/.exec(source.trim()) ?? [];
    const evidence = { path, line: index + 1 };
    if (name === undefined) {
      survey.unread.push({ ...evidence, reason: 'expected "group:name:version=configurations"' });
      continue;
    }
    const key = `${name} ${version}`;
    const scope = forScripts ? "build" : scopeOf(configurations.split(","));
    if (draft.packages.get(key)?.scope === "runtime") continue;
    draft.packages.set(key, { name, version, evidence, dependsOn: [], scope });
  }
}

function scopeOf(configurations: readonly string[]): Scope {
  const forProduct = configurations.filter((name) => !/^test|Test/.test(name));
  if (forProduct.some((name) => /runtime/i.test(name))) return "runtime";
  return forProduct.length > 0 ? "build" : "test";
}

function readBuild(survey: Survey, build: Build, { locks, isForced }: Locks): void {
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
    // Gradle raises a version when another module asks for a higher one.
    const names = new Set(declared.packages.map(({ name }) => name));
    const mayBeRaised = [...lockedAs.keys()].some((name) => !names.has(name));
    const askedOf = groupBy(declared.packages, ({ name }) => name);
    for (const { name, version, scope, evidence } of declared.packages) {
      const [need, keys] = [{ folder, name, scope, evidence }, lockedAs.get(name)];
      if (!keys || !lock) {
        if (!substitutes.has(name)) draft.declare(need, jvmVersion(version));
        continue;
      }
      lock.needs.push(...keys.map((to) => ({ ...need, to })));
      const found = keys.flatMap((key) => lock.packages.get(key) ?? []);
      const orders = found.map((each) => orderOf(each.version ?? "", version));
      const isDeclared = askedOf
        .get(name)
        ?.some((other) => found.some((each) => orderOf(each.version ?? "", other.version) === 0));
      const fits = orders.some((order) => order === 0 || (order > 0 && (mayBeRaised || isDeclared)));
      if (found[0] && !fits && !isForced) lock.declare(need, outdated(version ?? "", found, found[0].evidence.path));
    }
  }
  noteMalformed(survey, build.problems);
  // A version that is not known is reported with its package.
  const omissions = gaps.filter(({ what }) => !/^versions |taken in$/.test(what));
  for (const [what, [first]] of groupBy(omissions, (gap) => gap.what)) {
    // Without a lockfile, what is left out is declared in the repository and goes unchecked.
    if (first)
      (isAnyLocked ? survey.gaps : survey.unread).push({ ...first.evidence, reason: `Gradle is not run, so ${what}` });
  }
  if (draft.needs[0]) noteTransitiveGap(survey, build.root.evidence, "no gradle.lockfile holds them");
  survey.resolutions.push(draft);
}

/** How a locked version stands to a declared one. It is 0 where that is a range, but for a prefix such as `1.+`. */
function orderOf(locked: string, declared: string | undefined): number {
  if (declared?.endsWith("+"))
    return locked.startsWith(declared.slice(0, -1)) ? 0 : compare(locked, declared.replace(/\.?\+$/, ""));
  const { version } = jvmVersion(declared);
  return version === undefined ? 0 : compare(locked, version);
}

/** A library that no script is seen to use may still be added by a plugin, so it is checked, in no known scope. */
function readCatalog(survey: Survey, path: RepoPath, folder: RepoPath, known: ReadonlySet<string>): void {
  const { data, diagnostics } = readToml(survey.project, path);
  noteMalformed(survey, malformed(path, diagnostics));
  const catalog = table();
  fillCatalog(catalog, data);
  const draft = new Draft("Maven", folder);
  const libraries = Field.of(path, data, tomlLines(survey.project.text(path) ?? "")).at("libraries");
  for (const [alias, { evidence }] of libraries.entries()) {
    const [group, artifact, version] = textOf(entryOf(catalog, alias))?.split(":") ?? [];
    const name = `${group}:${artifact}`;
    if (!artifact || known.has(name)) continue;
    draft.packages.set(alias, { name, ...jvmVersion(version), evidence, dependsOn: [] });
  }
  survey.resolutions.push(draft);
}
