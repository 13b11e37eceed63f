/** Joins each JavaScript project's manifest to its lockfile, or takes its exact versions where it has none. */
import { groupBy } from "../../../base/collections.ts";
import { baseName, folderOf, joinPath, type RepoPath } from "../../../base/paths.ts";
import type { Field } from "../../manifests/field.ts";
import { readJson } from "../../manifests/json.ts";
import type { Project } from "../../manifests/project.ts";
import { malformed } from "../../map/parts.ts";
import { findInstalls, type Install } from "../../systems/npm/installs.ts";
import { PNPM_WORKSPACE } from "../../systems/npm/workspaces.ts";
import { Draft, fetchedFrom, filesNamed, noteTransitiveGap, type Survey, unpinned, type Version } from "../draft.ts";
import { attempt, noteMalformed } from "../formats.ts";
import { readBunLock } from "./bun-lock.ts";
import { readDenoLock } from "./deno-lock.ts";
import { joined } from "./join.ts";
import { type NodeLock, versionFrom, withoutAlias } from "./lock.ts";
import {
  DENO_CONFIGS,
  type Declaration,
  declarationsIn,
  importsIn,
  isLocal,
  leavesRepository,
  needOf,
  openManifest,
  settingsIn,
} from "./manifests.ts";
import { readPackageLock } from "./package-lock.ts";
import { readPnpmLock } from "./pnpm-lock.ts";
import { overridesIn } from "./ranges.ts";
import { readYarnLock } from "./yarn-lock.ts";

const READERS = new Map([
  ["package-lock.json", readPackageLock],
  ["npm-shrinkwrap.json", readPackageLock],
  ["pnpm-lock.yaml", readPnpmLock],
  ["yarn.lock", readYarnLock],
  ["bun.lock", readBunLock],
  ["deno.lock", readDenoLock],
]);

const EXACT = /^[=v]*(\d+\.\d+\.\d+(?:[-+][\w.+-]+)?)$/;
const NO_LOCKFILE = "there is no lockfile of npm, pnpm, Yarn, Bun or Deno";

export async function surveyNpm(survey: Survey): Promise<void> {
  const { project } = survey;
  const { installs, problems } = findInstalls(project, filesNamed(survey, "package.json", PNPM_WORKSPACE));
  noteMalformed(survey, problems);
  const manifests = filesNamed(survey, "package.json", ...DENO_CONFIGS);
  for (const path of manifests) noteMalformed(survey, malformed(path, readJson(project, path).diagnostics));
  const lockfiles = groupBy(filesNamed(survey, ...READERS.keys()), folderOf);
  const membersOf = (install: Install | undefined): Field[] =>
    install?.members.filter(({ folder }) => !lockfiles.has(folder)) ?? [];
  const pending = new Set(manifests);

  for (const [folder, paths] of lockfiles) {
    const members = membersOf(installs.find(({ top }) => top.folder === folder));
    for (const path of paths) {
      const lock = await attempt(survey, path, () => READERS.get(baseName(path))?.(project, path));
      const isDeno = baseName(path) === "deno.lock";
      // Beside another lockfile, Deno's is there for `deno.json`, or for a tool that runs on Deno.
      const own = isDeno && paths.length > 1 ? [] : manifestsOf(project, path, lock, members);
      const configs = isDeno ? denoConfigsOf(project, folder, lock) : [];
      for (const { evidence } of [...own.map(([, manifest]) => manifest), ...configs]) pending.delete(evidence.path);
      if (!lock) continue;
      const settings = own.length > 0 ? settingsIn(project, folder) : [];
      const declarations = [
        ...own.flatMap(([home, manifest]) => declarationsIn(home, manifest, settings)),
        ...configs.flatMap((config) => importsIn(project, config)),
      ];
      survey.unread.push(...(lock.unread ?? []));
      survey.resolutions.push(joined(project, path, lock, declarations, settings));
    }
  }
  for (const install of installs.filter(({ top }) => !lockfiles.has(top.folder))) {
    const own = [install.top, ...membersOf(install)].filter(({ evidence }) => pending.delete(evidence.path));
    const settings = settingsIn(project, install.top.folder);
    const declarations = own.flatMap((manifest) => declarationsIn(manifest.folder, manifest, settings));
    addUnlocked(survey, install.top, declarations, settings);
  }
  // What no install takes in, such as an example within a member. Its peers are for those around it to provide.
  for (const path of pending) {
    const manifest = openManifest(project, path);
    const isPackage = baseName(path) === "package.json";
    const declarations = isPackage ? declarationsIn(manifest.folder, manifest, []) : importsIn(project, manifest);
    const installed = declarations.filter(({ field }) => field !== "peerDependencies");
    addUnlocked(survey, manifest, installed, [manifest]);
  }
}

function addUnlocked(
  survey: Survey,
  top: Field,
  declarations: readonly Declaration[],
  settings: readonly Field[],
): void {
  const draft = new Draft("npm", top.folder);
  for (const declaration of declarations) {
    const [name, range] = withoutAlias(declaration.name, declaration.range);
    if (leavesRepository(declaration))
      draft.declare(needOf(declaration), fetchedFrom("a folder outside the repository"));
    else if (!isLocal(survey.project, declaration)) draft.declare(needOf(declaration), versionAskedBy(range), name);
  }
  for (const { name: alias, range: written, evidence } of overridesIn(settings)) {
    const [name, range] = withoutAlias(alias, written);
    const { version } = versionAskedBy(range);
    if (version) draft.pin(name, version, evidence);
  }
  if (draft.needs[0]) noteTransitiveGap(survey, top.evidence, NO_LOCKFILE);
  survey.resolutions.push(draft);
}

function versionAskedBy(range: string): Version {
  const version = EXACT.exec(range)?.[1];
  if (version) return { version };
  if (range.startsWith("jsr:")) return fetchedFrom("JSR");
  return range.includes("://") ? versionFrom(range, range) : unpinned(range);
}

/** With their folders. Where a `package.json` is missing, the lockfile's copy of its dependencies stands in. */
function manifestsOf(
  project: Project,
  lockfile: RepoPath,
  lock: NodeLock | undefined,
  members: readonly Field[],
): [RepoPath, Field][] {
  const manifests = new Map(members.map((member) => [member.folder, member]));
  for (const [importer, copy] of [[".", undefined] as const, ...(lock?.importers ?? [])]) {
    const path = joinPath(folderOf(lockfile), importer, "package.json");
    if (path === undefined || manifests.has(folderOf(path))) continue;
    const manifest = project.hasFile(path) ? openManifest(project, path) : copy;
    if (manifest) manifests.set(folderOf(path), manifest);
  }
  return [...manifests];
}

function denoConfigsOf(project: Project, folder: RepoPath, lock: NodeLock | undefined): Field[] {
  return [".", ...(lock?.importers.keys() ?? [])]
    .flatMap((importer) => DENO_CONFIGS.flatMap((name) => joinPath(folder, importer, name) ?? []))
    .flatMap((path) => (project.hasFile(path) ? openManifest(project, path) : []));
}
