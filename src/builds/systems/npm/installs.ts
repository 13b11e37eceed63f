/** Finds the folders where a package manager is run, and the packages that each one installs. */

import { unique } from "../../../base/collections.ts";
import { baseName, folderOf, foldersAbove, pathIn, type RepoPath } from "../../../base/paths.ts";
import type { BuildProblem } from "../../../graph/build-map.ts";
import type { Field } from "../../manifests/field.ts";
import { readJsonWithLines } from "../../manifests/json.ts";
import { listMembers } from "../../manifests/members.ts";
import type { Project } from "../../manifests/project.ts";
import { readYamlWithLines } from "../../manifests/yaml.ts";
import { malformed } from "../../map/parts.ts";
import { isInstalled, PNPM_WORKSPACE } from "./workspaces.ts";

export type Manager = "npm" | "pnpm" | "yarn" | "bun";

/** A workspace, or a package by itself. */
export interface Install {
  readonly manager: Manager;
  /** The top `package.json`, which a pnpm workspace may lack. */
  readonly top: Field;
  /** The `package.json` of each member. */
  readonly members: readonly Field[];
  /** Where the members are listed. */
  readonly listing: Field | undefined;
  /** The whole of `pnpm-workspace.yaml`. */
  readonly pnpm: Field;
}

export interface Installs {
  readonly installs: readonly Install[];
  readonly problems: readonly BuildProblem[];
}

const LOCK_FILES = [
  ["pnpm-lock.yaml", "pnpm"],
  [PNPM_WORKSPACE, "pnpm"],
  ["yarn.lock", "yarn"],
  ["package-lock.json", "npm"],
  ["npm-shrinkwrap.json", "npm"],
  ["bun.lock", "bun"],
  ["bun.lockb", "bun"],
] as const;

export function findInstalls(project: Project, manifests: readonly RepoPath[]): Installs {
  const installs: Install[] = [];
  const problems: BuildProblem[] = [];
  const open = (folder: RepoPath, name: string): Field => {
    const path = pathIn(folder, name);
    const { top, diagnostics } = (name === PNPM_WORKSPACE ? readYamlWithLines : readJsonWithLines)(project, path);
    problems.push(...malformed(path, diagnostics));
    return top;
  };

  const tops = manifests.filter(
    (path) => ["package.json", PNPM_WORKSPACE].includes(baseName(path)) && !isInstalled(path),
  );
  const members = new Set<RepoPath>();
  // Sorted, a folder comes before those within it.
  for (const folder of unique(tops.map(folderOf)).sort()) {
    const isInMember = foldersAbove(folder).some((outer) => members.has(outer));
    if (members.has(folder) || (isInMember && !lockedBy(project, folder))) continue;
    const [top, pnpm] = [open(folder, "package.json"), open(folder, PNPM_WORKSPACE)];
    const lists = [
      pnpm.at("packages"),
      top.at("workspaces", "packages"),
      top.at("workspaces"),
      open(folder, "lerna.json").at("packages"),
    ];
    const listing = lists.find((list) => list.texts().length > 0);
    if (!listing && !isProject(top)) continue;
    const listed = listMembers(project, { root: folder, patterns: listing?.items() ?? [], manifest: "package.json" });
    const own = listed.folders.filter((member) => member !== folder && !members.has(member));
    for (const member of own) members.add(member);
    problems.push(...listed.problems);
    const manager = managerOf(project, top);
    installs.push({ manager, top, members: own.map((member) => open(member, "package.json")), listing, pnpm });
  }
  return { installs, problems };
}

/** A `package.json` may be there only to set the module type or the entry point of a folder. */
function isProject(manifest: Field): boolean {
  const hasWork = ["scripts", "dependencies", "devDependencies"].some((key) => manifest.at(key).exists);
  return hasWork || (manifest.at("name").exists && (manifest.folder === "" || manifest.at("version").exists));
}

function managerOf(project: Project, top: Field): Manager {
  const declared = top.at("packageManager").text?.split("@")[0];
  return LOCK_FILES.find(([, manager]) => manager === declared)?.[1] ?? lockedBy(project, top.folder) ?? "npm";
}

function lockedBy(project: Project, folder: RepoPath): Manager | undefined {
  return LOCK_FILES.find(([name]) => project.hasFile(pathIn(folder, name)))?.[1];
}
