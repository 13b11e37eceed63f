/** Reads Gradle's lockfiles, and tells whether they still fit what the scripts declare. */
import { compare } from "mvncmp";
import { getOrMake, groupBy } from "../../base/collections.ts";
import { folderOf, type RepoPath } from "../../base/paths.ts";
import type { PackageUse } from "../../graph/build-map.ts";
import { Draft, outdated, type Survey } from "./draft.ts";
import { attempt, openText } from "./formats.ts";
import { jvmVersion } from "./maven.ts";
import type { Scope } from "./resolution.ts";

/** Before Gradle 7, each configuration had a file of its own. */
const LOCKFILE = /(?:^|\/)(?:(buildscript-|settings-)?gradle|gradle\/dependency-locks\/([^/]+))\.lockfile$/;

/** By the folder of their project. */
export async function readLocks(survey: Survey): Promise<Map<RepoPath, Draft>> {
  const locks = new Map<RepoPath, Draft>();
  for (const path of survey.paths.filter((each) => each.endsWith(".lockfile"))) {
    const isUsual = LOCKFILE.test(path);
    // A script may give its lockfile any name.
    if (!isUsual && !/^[\w.-]+:[\w.-]+:[^\s=]+=/m.test(survey.project.text(path) ?? "")) continue;
    const folder = isUsual ? (path.replace(LOCKFILE, "") as RepoPath) : folderOf(path);
    const draft = getOrMake(locks, folder, () => new Draft("Maven", folder));
    await attempt(survey, path, () => readLock(survey, path, draft));
  }
  return locks;
}

/** Adds an unknown package for each declaration that the lockfile has fallen behind. */
export function doubtDisagreements(lock: Draft, folder: RepoPath, declared: readonly PackageUse[]): void {
  const locked = groupBy(lock.packages.values(), ({ name }) => name);
  const asked = groupBy(declared, ({ name }) => name);
  // Gradle raises a version when another module asks for a higher one.
  const mayBeRaised = [...locked.keys()].some((name) => !asked.has(name));
  const forRuntime = [...lock.packages.values()].find(({ scope }) => scope === "runtime");
  for (const { name, version, scope, evidence } of declared) {
    const [need, found = []] = [{ folder, name, scope, evidence }, locked.get(name)];
    const ordersOf = (written: string | undefined): number[] =>
      found.map((each) => orderOf(each.version ?? "", written));
    const hasCause = mayBeRaised || asked.get(name)?.some((other) => ordersOf(other.version).includes(0));
    if (ordersOf(version).some((order) => order === 0 || (order > 0 && hasCause))) continue;
    if (found[0]) lock.declare(need, outdated(version ?? "", found, found[0].evidence.path));
    // Other configurations are often left unlocked.
    else if (forRuntime && scope === "runtime") lock.link(need, [], forRuntime.evidence.path);
  }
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
    const scope = forScripts ? "build" : scopeOfConfigurations(configurations.split(","));
    if (draft.packages.get(key)?.scope === "runtime") continue;
    draft.packages.set(key, { name, version, evidence, dependsOn: [], scope });
  }
}

export function scopeOfConfigurations(configurations: readonly string[]): Scope {
  const forProduct = configurations.filter((name) => !/^test|Test/.test(name));
  if (forProduct.some((name) => /runtime/i.test(name))) return "runtime";
  return forProduct.length > 0 ? "build" : "test";
}

/** How a locked version stands to a declared one. It is 0 where that is a range, but for a prefix such as `1.+`. */
function orderOf(locked: string, declared: string | undefined): number {
  if (declared?.endsWith("+"))
    return locked.startsWith(declared.slice(0, -1)) ? 0 : compare(locked, declared.replace(/\.?\+$/, ""));
  const { version } = jvmVersion(declared);
  return version === undefined ? 0 : compare(locked, version);
}
