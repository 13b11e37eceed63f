/** Decides which folders are Python projects, and which requirements files are whose. */

import { groupBy, unique } from "../../../base/collections.ts";
import { baseName, folderOf, isWithin, type RepoPath, relativePath } from "../../../base/paths.ts";
import type { BuildProblem } from "../../../graph/build-map.ts";
import type { Evidence, FileNode } from "../../../graph/model.ts";
import type { MapContext } from "../../build-system.ts";
import { filesByOwner, isFixture, listMembers, roleWithin } from "../../manifests/members.ts";
import type { Project } from "../../manifests/project.ts";
import { readDeclarations } from "./declarations.ts";
import { type Manifests, nameFieldOf, openManifests } from "./manifests.ts";
import { type Requirement, scopeNamedBy } from "./requirement.ts";
import { isCompiled, isRequirementsFile, readRequirementFiles } from "./requirement-files.ts";

/** A distribution, an application that only lists what it needs, or the top of a workspace. */
export interface PythonProject extends Manifests {
  /** That of the distribution, where it is written down. */
  readonly name: string | undefined;
  readonly isDistribution: boolean;
  readonly evidence: Evidence;
  readonly requirements: readonly Requirement[];
  readonly requirementFiles: readonly RepoPath[];
  readonly isComputed: boolean;
  /** The folders that its uv workspace lists. */
  readonly members: readonly RepoPath[];
}

export interface PythonProjects {
  readonly projects: readonly PythonProject[];
  /** The Python files of each, by its folder. */
  readonly files: ReadonlyMap<RepoPath | undefined, readonly FileNode[]>;
  readonly problems: readonly BuildProblem[];
}

const PYTHON_SOURCE = /\.(pyi?|pyx|pxd)$/;
const SIDE_FOLDER = /^(requirements|docs?|tests?|testing|ci|\.github)$/;

export async function findProjects({ manifests, project, graph }: MapContext): Promise<PythonProjects> {
  const described = unique(manifests.filter((path) => !isRequirementsFile(path)).map(folderOf));
  const lists = groupBy(manifests.filter(isRequirementsFile), (path) => homeOf(path, described));
  const fixtures = new Set(manifests.filter(isFixture).map(folderOf));
  const opened: PythonProject[] = [];
  // A set's loop also visits what is added on the way: here, members that lie among tests.
  const folders = new Set([...described, ...lists.keys()].filter((folder) => !fixtures.has(folder)));
  for (const folder of folders) {
    const found = readProject(project, await openManifests(project, folder), lists.get(folder) ?? []);
    opened.push(found);
    for (const member of found.members) folders.add(member);
  }

  const code = graph.files().filter(({ path, role }) => role !== "vendored" && PYTHON_SOURCE.test(path));
  const candidates = opened.filter(
    (found) => found.isDistribution || found.members.length > 0 || isApplication(found, opened),
  );
  const owners = [...candidates.map(({ folder }) => folder), ...described.filter((folder) => fixtures.has(folder))];
  const files = filesByOwner(code, new Set(owners));
  const hasCode = ({ folder }: PythonProject): boolean =>
    files.get(folder)?.some((file) => roleWithin(folder, file) !== "doc") ?? false;
  return {
    projects: candidates.filter((found) => found.isDistribution || found.members.length > 0 || hasCode(found)),
    files,
    problems: opened.flatMap(({ problems }) => problems),
  };
}

/** A list in `requirements/`, `docs/` or `tests/` serves the project above, unless that folder describes its own. */
export function homeOf(list: RepoPath, described: readonly RepoPath[]): RepoPath {
  let folder = folderOf(list);
  while (SIDE_FOLDER.test(baseName(folder)) && !described.includes(folder)) folder = folderOf(folder);
  return folder;
}

/** Inside a distribution, a list of requirements is for its scripts and tools. */
function isApplication(found: PythonProject, all: readonly PythonProject[]): boolean {
  const isInside = all.some((outer) => outer.isDistribution && isWithin(found.folder, outer.folder));
  const configuresTests = found.pyproject.at("tool", "pytest").exists || found.setupCfg.at("tool:pytest").exists;
  return !isInside && (configuresTests || found.requirements.some(({ scope }) => scope !== "build"));
}

export function readProject(project: Project, manifests: Manifests, lists: readonly RepoPath[]): PythonProject {
  const { folder, pyproject, setupCfg, setupScript } = manifests;
  const name = nameFieldOf(manifests);
  const declared = readDeclarations(manifests);
  const statesItsNeeds = [...declared.requirements, ...declared.files].some(({ scope }) => scope === "runtime");
  const inclusions = lists
    .filter((path) => !(statesItsNeeds && isCompiled(project, path)))
    .map((path) => ({
      written: baseName(path),
      scope: scopeNamedBy(relativePath(folder, path)) ?? (statesItsNeeds ? "test" : "runtime"),
      evidence: { path, line: 1 },
    }));
  const listed = readRequirementFiles(project, folder, [...declared.files, ...inclusions]);
  const requirements = [...declared.requirements, ...listed.requirements];
  const workspace = pyproject.at("tool", "uv", "workspace");
  const members = listMembers(project, {
    root: folder,
    patterns: workspace.at("members").items(),
    excluded: workspace.at("exclude").texts(),
    manifest: "pyproject.toml",
  });
  const mark = [name, setupScript, workspace, pyproject.at("tool", "pytest"), setupCfg.at("tool:pytest")].find(
    (field) => field?.exists,
  );
  return {
    ...manifests,
    name: name?.texts()[0],
    isDistribution: name !== undefined || setupScript.exists,
    evidence: (mark ?? requirements[0] ?? pyproject).evidence,
    requirements,
    requirementFiles: lists,
    isComputed: declared.isComputed,
    members: members.folders,
    problems: [...manifests.problems, ...listed.problems, ...members.problems],
  };
}
