/**
 * Joins the lockfiles of a plain format to its manifests.
 *
 * Invariant: whatever a manifest declares is locked, pinned, unknown or a gap.
 */

import { appendTo, groupBy, unique } from "../../../base/collections.ts";
import { folderOf, foldersAbove, type RepoPath } from "../../../base/paths.ts";
import { checkoutOf } from "../../siblings/providers.ts";
import { Draft, fetchedFrom, noteTransitiveGap, outdated, type Survey, unpinned } from "../draft.ts";
import { attempt } from "../formats.ts";
import type { Need } from "../resolution.ts";
import type { Declarations, Declared, Locked, PlainFormat } from "./format.ts";
import { admits, pinOf } from "./ranges.ts";

interface Lock {
  readonly path: RepoPath;
  readonly entries: readonly Locked[];
  readonly byHandle: ReadonlyMap<string, readonly Locked[]>;
  readonly draft: Draft;
}

export async function surveyPlain(survey: Survey, format: PlainFormat): Promise<void> {
  const { project, paths } = survey;
  const locks: Lock[] = [];
  for (const path of paths.filter((each) => format.locks.test(each))) {
    const entries = await attempt(survey, path, () => format.readLock(project, path));
    if (entries) locks.push(lockOf(format, path, entries));
  }
  const manifests = new Map<RepoPath, Declarations>();
  for (const path of paths.filter((each) => format.manifests.test(each))) {
    const manifest = await attempt(survey, path, () => format.readManifest(project, path));
    if (manifest) manifests.set(path, manifest);
  }
  // What a sibling checkout publishes is installed as a release all the same.
  const ownKey = (path: RepoPath, name: string | undefined): string => `${checkoutOf(project, path)}\0${name}`;
  const own = new Set([...manifests].map(([path, { name }]) => ownKey(path, name)));
  const beside = groupBy(locks, ({ draft }) => draft.folder);
  const users = new Map<RepoPath, Lock[]>();
  for (const lock of locks) for (const { home } of lock.entries) if (home !== undefined) appendTo(users, home, lock);

  for (const [path, manifest] of manifests) {
    survey.unread.push(...(manifest.unread ?? []));
    survey.gaps.push(...(manifest.gaps ?? []));
    const folders = manifest.isMember ? foldersAbove(path) : [folderOf(path)];
    const nearest = folders.map((folder) => beside.get(folder)).find(Boolean) ?? [];
    const mine = nearest.filter((lock) => (manifest.lock ?? lock.path) === lock.path);
    const installs = mine[0] ? mine : (users.get(folderOf(path)) ?? []);
    const declared = manifest.declared.filter(
      (each) =>
        !own.has(ownKey(path, each.name)) ||
        pinOf(each.range, format.order) ||
        installs.some(({ byHandle }) => byHandle.has(handleOf(each))),
    );
    if (installs.length === 0) readAlone(survey, format, path, { ...manifest, declared });
    for (const lock of installs) {
      for (const each of declared) {
        // A package that another takes from its folder is installed without what only its tests need.
        if (mine[0] || each.scope === "runtime") link(survey, format, lock, each);
        else addOptional(survey, format, lock.draft, each);
      }
    }
  }
  for (const lock of locks) survey.resolutions.push(...resolutionsOf(lock));
}

function lockOf({ ecosystem }: PlainFormat, path: RepoPath, entries: readonly Locked[]): Lock {
  const byHandle = groupBy(entries, handleOf);
  for (const entry of entries) for (const handle of entry.standsFor ?? []) appendTo(byHandle, handle, entry);
  const draft = new Draft(ecosystem, folderOf(path));
  for (const entry of entries) {
    const { name, version, doubt, evidence, scope, namespaces, needs = [] } = entry;
    const dependsOn = needs.flatMap((handle) => byHandle.get(handle)?.map(keyOf) ?? []);
    draft.packages.set(keyOf(entry), { name, version, doubt, evidence, scope, namespaces, dependsOn });
  }
  return { path, entries, byHandle, draft };
}

function link(survey: Survey, format: PlainFormat, { path, byHandle, draft }: Lock, declared: Declared): void {
  const { range = "", source, isOptional } = declared;
  const [handle, need] = [handleOf(declared), needOf(declared)];
  const found = byHandle.get(handle) ?? [];
  const fitting = found.filter(
    (entry) =>
      !entry.version ||
      entry.isOverridden ||
      handleOf(entry) !== handle ||
      (!source && admits(range, entry.version, format.order)),
  );
  if (fitting[0]) for (const entry of fitting) draft.needs.push({ ...need, name: entry.name, to: keyOf(entry) });
  else if (isOptional) addOptional(survey, format, draft, declared);
  else if (found[0]) draft.declare(need, outdated(source ?? range, found, path));
  else draft.link(need, [], path);
}

function addOptional({ gaps }: Survey, { order }: PlainFormat, draft: Draft, declared: Declared): void {
  const version = declared.source ? undefined : pinOf(declared.range, order);
  if (version) draft.declare(needOf(declared), { version });
  else
    gaps.push({
      ...declared.evidence,
      reason: "an optional or development dependency that is not locked is not checked",
    });
}

function readAlone(survey: Survey, format: PlainFormat, path: RepoPath, { declared, isScript }: Declarations): void {
  const { ecosystem, lockfile, order } = format;
  const draft = new Draft(ecosystem, folderOf(path));
  const isBroken = survey.unread.some((file) => folderOf(file.path) === draft.folder && format.locks.test(file.path));
  const cause = `there is no ${isBroken ? "readable " : ""}${lockfile}`;
  for (const each of declared) {
    const version = pinOf(each.range, order);
    draft.declare(needOf(each), each.source ? fetchedFrom(each.source) : version ? { version } : unpinned(each.range));
  }
  if (isScript)
    survey.unread.push({ path, line: 1, ecosystem, reason: `it is a program, which is not run, and ${cause}` });
  if (declared[0]) noteTransitiveGap(survey, { path, line: 1 }, cause);
  survey.resolutions.push(draft);
}

/** One for each ecosystem. In each, the packages of the others are steps of a chain and no more. */
function resolutionsOf({ entries, draft }: Lock): Draft[] {
  const needed = new Set(draft.needs.map(({ to }) => to));
  for (const entry of entries.filter((each) => each.isDirect && !needed.has(keyOf(each)))) {
    const { name, scope = "runtime", evidence } = entry;
    draft.needs.push({ folder: draft.folder, to: keyOf(entry), name, scope, evidence });
  }
  const ecosystems = new Map(entries.map((entry) => [keyOf(entry), entry.ecosystem ?? draft.ecosystem]));
  return unique([draft.ecosystem, ...ecosystems.values()]).map((ecosystem) => {
    const part = new Draft(ecosystem, draft.folder);
    for (const need of draft.needs) part.needs.push(need);
    for (const [key, installed] of draft.packages) {
      const belongs = (ecosystems.get(key) ?? draft.ecosystem) === ecosystem;
      part.packages.set(key, belongs ? installed : { ...installed, version: undefined, doubt: undefined });
    }
    return part;
  });
}

function needOf({ name, scope, evidence }: Declared): Omit<Need, "to"> {
  return { folder: folderOf(evidence.path), name, scope, evidence };
}

function handleOf({ name, handle }: Locked | Declared): string {
  return handle ?? name;
}

function keyOf(entry: Locked): string {
  return `${handleOf(entry)} ${entry.version}`;
}
