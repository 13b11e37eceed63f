/** Groups the Cargo packages of a repository into workspaces. A package outside any is one by itself. */

import { getOrMake } from "../../../base/collections.ts";
import { folderOf, isWithin, joinPath, pathIn, type RepoPath } from "../../../base/paths.ts";
import type { BuildProblem } from "../../../graph/build-map.ts";
import type { Field } from "../../manifests/field.ts";
import { listMembers } from "../../manifests/members.ts";
import type { Project } from "../../manifests/project.ts";
import { readTomlWithLines } from "../../manifests/toml.ts";
import { malformed } from "../../map/parts.ts";
import { type CargoPackage, MANIFEST_NAME, packageIn } from "./package.ts";

export interface Workspace {
  readonly manifest: Field;
  readonly members: readonly Member[];
}

export interface Member extends CargoPackage {
  readonly folder: RepoPath;
  readonly manifest: Field;
  /** The folder of its workspace, where Cargo is run. */
  readonly home: RepoPath;
}

export interface Workspaces {
  readonly workspaces: readonly Workspace[];
  readonly problems: readonly BuildProblem[];
}

export function findWorkspaces(project: Project, manifests: readonly RepoPath[]): Workspaces {
  const problems: BuildProblem[] = [];
  const opened = new Map<RepoPath, Field>();
  const open = (folder: RepoPath): Field =>
    getOrMake(opened, folder, () => {
      const { top, diagnostics } = readTomlWithLines(project, pathIn(folder, MANIFEST_NAME));
      problems.push(...malformed(top.evidence.path, diagnostics));
      return top;
    });

  const tops = manifests.map((path) => open(folderOf(path)));
  const declared = tops.filter((manifest) => manifest.at("workspace").exists);
  const taken = new Set<RepoPath>();
  const workspaces = [...declared, ...tops.filter((manifest) => manifest.at("package").exists)].flatMap((manifest) => {
    if (taken.has(manifest.folder)) return [];
    const folders = memberFolders(project, manifest, problems).filter(
      (folder) => !taken.has(folder) && (open(folder) === manifest || !open(folder).at("workspace").exists),
    );
    for (const folder of folders) taken.add(folder);
    const members = folders.flatMap((folder) => {
      const found = packageIn(project, folder);
      return found ? { ...found, folder, manifest: open(folder), home: manifest.folder } : [];
    });
    return { manifest, members };
  });
  return { workspaces, problems };
}

/** The top package, those listed, and those within the workspace's folder that any of them needs by path. */
function memberFolders(project: Project, manifest: Field, problems: BuildProblem[]): RepoPath[] {
  const { folder: root } = manifest;
  const workspace = manifest.at("workspace");
  if (!workspace.exists) return [root];
  const excluded = workspace
    .at("exclude")
    .texts()
    .flatMap((path) => joinPath(root, path) ?? []);
  const named = workspace
    .at("members")
    .texts()
    .map((path) => joinPath(root, path));
  const isAdmitted = (folder: RepoPath): boolean =>
    named.includes(folder) || !excluded.some((outer) => isWithin(folder, outer));
  const listed = listMembers(project, { root, patterns: workspace.at("members").items(), manifest: MANIFEST_NAME });
  problems.push(...listed.problems);
  const folders = new Set([root, ...listed.folders.filter(isAdmitted)]);
  for (const member of folders) {
    for (const { folder, path } of packageIn(project, member)?.dependencies ?? []) {
      if (path !== undefined && folder !== undefined && isWithin(folder, root) && isAdmitted(folder))
        folders.add(folder);
    }
  }
  return [...folders];
}
