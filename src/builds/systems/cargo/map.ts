/** Maps Cargo workspaces from their manifests, as `cargo metadata` would describe them. */

import { folderOf, joinPath, type RepoPath, relativePath } from "../../../base/paths.ts";
import type { BuildMap, BuildProblem, BuildRoot } from "../../../graph/build-map.ts";
import type { MapContext } from "../../build-system.ts";
import { filesByOwner, isFixture } from "../../manifests/members.ts";
import type { Project } from "../../manifests/project.ts";
import { distinctPackages, missingFolder, type Needs, noNeeds } from "../../map/parts.ts";
import { cratesOf } from "./crates.ts";
import { nodesOf, providedIds } from "./nodes.ts";
import { MANIFEST_NAME } from "./package.ts";
import { findWorkspaces, type Member, type Workspace } from "./workspaces.ts";

export function mapCargo({ manifests, project, graph }: MapContext): BuildMap {
  const { workspaces, problems } = findWorkspaces(
    project,
    manifests.filter((path) => !isFixture(path)),
  );
  const members = workspaces.flatMap((workspace) => workspace.members);
  const byFolder = new Map(members.map((member) => [member.folder, member]));
  const code = graph.files().filter(({ language }) => language === "rust");
  const files = filesByOwner(code, new Set([...byFolder.keys(), ...manifests.map(folderOf)]));
  return {
    roots: workspaces.map(rootOf),
    nodes: members.flatMap((member) =>
      nodesOf(project, member, cratesOf(member, files.get(member.folder) ?? [], graph), needsOf(member, byFolder)),
    ),
    problems: [
      ...problems,
      ...members.flatMap((member) => [...missingDependencies(project, member), ...missingRoots(project, member)]),
    ],
  };
}

function rootOf({ manifest, members }: Workspace): BuildRoot {
  const { folder } = manifest;
  const workspace = manifest.at("workspace");
  const cargo = (...args: string[]) => ({ folder, words: ["cargo", ...args] });
  const all = members.length > 1 ? ["--workspace"] : [];
  const programs = members.filter((member) => isPublished(member) && member.targets.some(({ kind }) => kind === "bin"));
  const program = programs.length === 1 ? programs[0] : programs.find((member) => member.folder === folder);
  return {
    system: "cargo",
    folder,
    evidence: [(workspace.exists ? workspace : manifest.at("package")).evidence],
    commands: {
      build: cargo("build", ...all),
      test: cargo("test", ...all),
      install: program && cargo("install", "--path", relativePath(folder, program.folder) || "."),
    },
    buildFolder: joinPath(folder, "target"),
    outputFolder: joinPath(folder, "target/debug"),
    buildType: "Debug",
  };
}

function isPublished({ manifest }: Member): boolean {
  return manifest.at("package", "publish").value !== false;
}

function needsOf(member: Member, byFolder: ReadonlyMap<RepoPath, Member>): Needs {
  const { edges, testEdges, packages, problems } = noNeeds();
  for (const { packageName: name, folder, version, scope, keys } of member.dependencies) {
    const { evidence } = member.manifest.at(...keys);
    const local = folder === undefined ? undefined : byFolder.get(folder);
    if (local) (scope === "test" ? testEdges : edges).push(...providedIds(local).map((to) => ({ to, evidence })));
    else packages.push({ manager: "cargo", name, version, scope, evidence });
  }
  return { edges, testEdges, packages: distinctPackages(packages), problems };
}

function missingDependencies(project: Project, { dependencies, manifest }: Member): BuildProblem[] {
  return dependencies.flatMap(({ path, folder, keys }) => {
    const found = folder === undefined ? undefined : joinPath(folder, MANIFEST_NAME);
    if (path === undefined || (found && project.hasFile(found))) return [];
    return missingFolder(manifest.at(...keys).evidence, path, folder, MANIFEST_NAME);
  });
}

function missingRoots(project: Project, { folder, manifest }: Member): BuildProblem[] {
  const paths = ["lib", "bin", "test"].flatMap((kind) =>
    manifest
      .at(kind)
      .items()
      .map((entry) => entry.at("path")),
  );
  return paths.flatMap(({ text, evidence }) => {
    const root = text && joinPath(folder, text);
    if (!text || (root && project.hasFile(root))) return [];
    const message = `the crate root "${text}" is not in the repository`;
    return {
      ...evidence,
      category: "missing_source_file",
      message,
      suggestion: "Correct the path, or remove the target.",
    };
  });
}
