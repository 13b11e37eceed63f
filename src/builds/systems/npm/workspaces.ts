/** Finds the packages that a package manager would link from the repository rather than download. */

import { groupBy } from "../../../base/collections.ts";
import {
  folderOf,
  foldersAbove,
  isWithin,
  joinPath,
  nearest,
  pathFrom,
  pathIn,
  type RepoPath,
} from "../../../base/paths.ts";
import { folderMatcher } from "../../manifests/globs.ts";
import { readJson } from "../../manifests/json.ts";
import { stringsAt } from "../../manifests/manifest.ts";
import type { Project } from "../../manifests/project.ts";
import { readYaml } from "../../manifests/yaml.ts";
import { inOneCheckout } from "../../siblings/providers.ts";
import { type Package, packageIn, packagesAround } from "./package-json.ts";

export const PNPM_WORKSPACE = "pnpm-workspace.yaml";

export const LINKED_FOLDER = /^(?:file:|link:|portal:|workspace:(?=\.))(.+)$/;
const RENAMED_MEMBER = /^workspace:(.+)@[^@]*$/;

/** The package of the repository that code in a folder gets when it asks for this name. */
export function localPackage(project: Project, folder: RepoPath, name: string): Package | undefined {
  const around = packagesAround(project, folder);
  const dependent = around.find(({ dependencies }) => dependencies.has(name));
  const version = dependent?.dependencies.get(name) ?? "";
  if (version.startsWith("npm:")) return undefined;

  const location = LINKED_FOLDER.exec(version)?.[1];
  if (dependent && location) {
    const linked = joinPath(dependent.folder, location);
    return linked === undefined ? undefined : packageIn(project, linked);
  }
  if (!dependent) {
    const enclosing = around.find((candidate) => candidate.name === name && candidate.exports !== undefined);
    if (enclosing) return enclosing;
  }
  const realName = RENAMED_MEMBER.exec(version)?.[1] ?? name;
  const namesakes = project.cached(packagesByName, "").get(realName) ?? [];
  const members = namesakes.filter((candidate) => sharesWorkspace(project, folder, candidate));
  // The protocol itself says that the package is here, whichever tool lists the members.
  const isHere = (candidate: Package): boolean => inOneCheckout(project, folder, candidate.folder);
  const candidates = members.length === 0 && version.startsWith("workspace:") ? namesakes.filter(isHere) : members;
  const [found, rival] = nearest(pathIn(folder, "package.json"), candidates, (member) => member.folder);
  return rival ? undefined : (found ?? (dependent ? undefined : around.find((outer) => outer.name === name)));
}

function packagesByName(project: Project): ReadonlyMap<string | undefined, readonly Package[]> {
  const manifests = project.filesNamed("package.json").filter((path) => !isInstalled(path));
  const packages = manifests.flatMap((path) => packageIn(project, folderOf(path)) ?? []);
  return groupBy(packages, ({ name }) => name);
}

export function isInstalled(path: string): boolean {
  return /(?:^|\/)node_modules(?:\/|$)/.test(path);
}

function sharesWorkspace(project: Project, folder: RepoPath, member: Package): boolean {
  return foldersAbove(member.folder).some(
    (root) => isWithin(folder, root) && project.cached(readMembership, root)(pathFrom(root, member.folder)),
  );
}

/** Tests whether a folder, given relative to `root`, is a member of a workspace there. */
function readMembership(project: Project, root: RepoPath): (folder: string) => boolean {
  const listed = (name: string, read: typeof readJson): string[] => {
    const path = pathIn(root, name);
    return project.hasFile(path) ? stringsAt(read(project, path).data, "packages") : [];
  };
  return folderMatcher([
    ...(packageIn(project, root)?.workspaces ?? []),
    ...listed(PNPM_WORKSPACE, readYaml),
    ...listed("lerna.json", readJson),
  ]);
}
