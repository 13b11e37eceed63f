/**
 * Who publishes which package in which checkout, and so whose source a file may be linked to.
 *
 * Invariant: only a declared dependency leads into a sibling, and of two that could provide it neither is chosen.
 */

import { groupBy, uniqueBy } from "../../base/collections.ts";
import { compareText } from "../../base/order.ts";
import { folderOf, foldersAbove, isWithin, pathIn, type RepoPath, relativePath } from "../../base/paths.ts";
import { CHECKOUT_MARKER, checkoutAmong } from "../../scan/checkouts.ts";
import { roleOf } from "../../scan/roles.ts";
import { isFixture } from "../manifests/members.ts";
import type { Project } from "../manifests/project.ts";
import type { Ecosystem, LocalPackage, Need, Request } from "./ecosystem.ts";

export function checkoutsIn(project: Project): readonly RepoPath[] {
  return project.cached(listCheckouts, "");
}

/** In one repository, the root for every path. */
export function checkoutOf(project: Project, path: RepoPath): RepoPath {
  return checkoutAmong(checkoutsIn(project), path);
}

export function inOneCheckout(project: Project, one: RepoPath, other: RepoPath): boolean {
  return checkoutOf(project, one) === checkoutOf(project, other);
}

/** Neither checkout holds the other, as an application's folder may hold those of its plugins. */
export function areSiblings(project: Project, one: RepoPath, other: RepoPath): boolean {
  const [ours, theirs] = [checkoutOf(project, one), checkoutOf(project, other)];
  return !isWithin(ours, theirs) && !isWithin(theirs, ours);
}

/** Those of all checkouts, without test data and vendored code. None in one repository. */
export function packagesOf(project: Project, ecosystem: Ecosystem): readonly LocalPackage[] {
  return checkoutsIn(project).length === 0 ? [] : catalogOf(project, ecosystem).all;
}

/** The siblings' packages that could answer a request, unless its own checkout publishes one. */
export function providersOf(
  project: Project,
  ecosystem: Ecosystem,
  from: RepoPath,
  { name, version }: Request,
): readonly LocalPackage[] {
  if (name === undefined || checkoutsIn(project).length === 0) return [];
  const namesakes = catalogOf(project, ecosystem).byName.get(name) ?? [];
  if (namesakes.some(({ folder }) => inOneCheckout(project, from, folder))) return [];
  const mayBeFromGit = version === undefined || /[:/]/.test(version);
  return namesakes.filter(({ isPrivate }) => !isPrivate || mayBeFromGit);
}

/** The folder of the one sibling package that answers a request. */
export function siblingFolder(
  project: Project,
  ecosystem: Ecosystem,
  from: RepoPath,
  request: Request,
): RepoPath | undefined {
  const [provider, rival] = providersOf(project, ecosystem, from, request);
  return rival ? undefined : provider?.folder;
}

/** The folders of the packages that a file's own depends on, directly or through other packages that are here. */
export function foldersNeededBy(project: Project, ecosystem: Ecosystem, file: RepoPath): ReadonlySet<RepoPath> {
  if (checkoutsIn(project).length === 0) return new Set();
  const catalog = catalogOf(project, ecosystem);
  return project.cached(catalog.findNeeded, catalog.homeOf(file));
}

/** For a language in which an import names no package: whether a file may use what another declares. */
export function canUse(project: Project, ecosystem: Ecosystem, file: RepoPath, declaring: RepoPath): boolean {
  if (inOneCheckout(project, file, declaring)) return true;
  return foldersNeededBy(project, ecosystem, file).has(catalogOf(project, ecosystem).homeOf(declaring));
}

/** Whether some program is built from the checkouts of both files. */
export function areBuiltTogether(project: Project, ecosystem: Ecosystem, one: RepoPath, other: RepoPath): boolean {
  const [ours, theirs] = [checkoutOf(project, one), checkoutOf(project, other)];
  if (ours === theirs) return true;
  const programs = project.cached(catalogOf(project, ecosystem).findPrograms, "");
  return programs.some((checkouts) => checkouts.has(ours) && checkouts.has(theirs));
}

function listCheckouts(project: Project): RepoPath[] {
  return project.filesNamed(CHECKOUT_MARKER).map(folderOf);
}

/** `cached` knows a function by its identity, so each ecosystem keeps one. */
const READERS = new Map<Ecosystem, (project: Project) => Catalog>();

function catalogOf(project: Project, ecosystem: Ecosystem): Catalog {
  const read = READERS.get(ecosystem) ?? ((files: Project) => new Catalog(files, ecosystem));
  READERS.set(ecosystem, read);
  return project.cached(read, "");
}

class Catalog {
  readonly all: readonly LocalPackage[];
  /** Without examples, which nobody publishes. */
  readonly byName: ReadonlyMap<string | undefined, readonly LocalPackage[]>;
  private readonly byFolder: ReadonlyMap<RepoPath, readonly LocalPackage[]>;
  private readonly checkouts: readonly RepoPath[];
  private readonly ecosystem: Ecosystem;

  constructor(project: Project, ecosystem: Ecosystem) {
    this.ecosystem = ecosystem;
    this.checkouts = checkoutsIn(project);
    const manifestOf = ({ folder }: LocalPackage): RepoPath =>
      pathIn(relativePath(checkoutAmong(this.checkouts, folder), folder), "manifest");
    this.all = ecosystem
      .packagesIn(project)
      .filter((each) => !isFixture(manifestOf(each)) && roleOf(manifestOf(each), "") !== "vendored")
      // Tools that take the version from a tag leave this in the manifest.
      .map((each) => (/^0\.0\.0\b/.test(each.version ?? "") ? { ...each, version: undefined } : each))
      .sort((left, right) => compareText(left.folder, right.folder));
    const published = this.all.filter((each) => each.name && roleOf(manifestOf(each), "") !== "doc");
    this.byName = groupBy(
      uniqueBy(published, ({ name, folder }) => `${name} ${folder}`),
      ({ name }) => name,
    );
    this.byFolder = groupBy(this.all, ({ folder }) => folder);
  }

  /** The folder of the nearest package around a file, or else its checkout. */
  homeOf(file: RepoPath): RepoPath {
    const checkout = checkoutAmong(this.checkouts, file);
    return foldersAbove(file).find((folder) => folder === checkout || this.byFolder.has(folder)) ?? checkout;
  }

  /** A list at the top may serve the packages below it, and code at the top may be run with any of them. */
  readonly findNeeded = (project: Project, home: RepoPath): ReadonlySet<RepoPath> => {
    const own = this.all.filter(
      ({ folder }) => (isWithin(home, folder) || isWithin(folder, home)) && inOneCheckout(project, home, folder),
    );
    const folders = new Set(own.flatMap((user) => user.needs.flatMap((need) => this.follow(project, user, need))));
    for (const folder of folders) {
      for (const user of this.byFolder.get(folder) ?? []) {
        const passedOn = user.needs.filter(({ scope }) => scope !== "test");
        for (const next of passedOn.flatMap((need) => this.follow(project, user, need))) folders.add(next);
      }
    }
    return folders;
  };

  /** For each checkout, itself and those that it needs. */
  readonly findPrograms = (project: Project): ReadonlySet<RepoPath>[] =>
    [...new Set(this.all.map(({ folder }) => checkoutOf(project, folder)))].map((checkout) => {
      const folders = [checkout, ...project.cached(this.findNeeded, checkout)];
      return new Set(folders.map((folder) => checkoutOf(project, folder)));
    });

  private follow(project: Project, user: LocalPackage, need: Need): RepoPath[] {
    if (need.folder !== undefined) return [need.folder];
    const sibling = siblingFolder(project, this.ecosystem, user.folder, need);
    if (sibling !== undefined) return [sibling];
    const namesakes = this.byName.get(need.name) ?? [];
    return namesakes.flatMap(({ folder }) => (inOneCheckout(project, user.folder, folder) ? folder : []));
  }
}
