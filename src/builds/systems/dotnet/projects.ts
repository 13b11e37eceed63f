/** Finds the C# project that a file belongs to, and the settings that reach it. */
import { extensionOf, folderOf, foldersAbove, joinPath, type RepoPath, ROOT } from "../../../base/paths.ts";
import type { Project } from "../../manifests/project.ts";
import { buildFile, type UsingItem } from "./manifest.ts";

const HOSTING = ["Configuration", "DependencyInjection", "Hosting", "Logging"].map(
  (name) => `Microsoft.Extensions.${name}`,
);
const WEB = ["Builder", "Hosting", "Http", "Routing"].map((name) => `Microsoft.AspNetCore.${name}`);

/** What an SDK imports implicitly, beyond the `System` namespaces. */
const SDK_USINGS = new Map([
  ["Microsoft.NET.Sdk.Web", [...WEB, ...HOSTING]],
  ["Microsoft.NET.Sdk.Worker", HOSTING],
]);

/** A project takes in every source file below its folder, so the nearest one owns the file. */
export function projectFileOf(project: Project, path: RepoPath): RepoPath | undefined {
  return project.cached(findProjectFile, folderOf(path));
}

/** The `<Using>` items of a project and of all that it imports, in the order that MSBuild reads them. */
export function usingsOf(project: Project, projectFile: RepoPath): UsingItem[] {
  const seen = new Set<RepoPath>();
  const read = (path: RepoPath | undefined): UsingItem[] => {
    if (path === undefined || seen.has(path) || !project.hasFile(path)) return [];
    seen.add(path);
    const { imports, usings } = buildFile(project, path);
    return [...imports.flatMap((target) => read(importedFile(project, path, target))), ...usings];
  };
  const implicit = SDK_USINGS.get(buildFile(project, projectFile).sdk ?? "") ?? [];
  const written = [
    fileAbove(project, projectFile, "Directory.Build.props"),
    projectFile,
    fileAbove(project, projectFile, "Directory.Build.targets"),
  ].flatMap(read);
  const items = [...implicit.map((name) => ({ name, alias: undefined, removes: false })), ...written];
  return items.filter((item) => !item.removes && items.findLast(({ name }) => name === item.name)?.removes === false);
}

function findProjectFile(project: Project, folder: RepoPath): RepoPath | undefined {
  const here = project.filesIn(folder).find((path) => extensionOf(path) === ".csproj");
  return here ?? (folder === ROOT ? undefined : projectFileOf(project, folder));
}

function importedFile(project: Project, from: RepoPath, written: string): RepoPath | undefined {
  // This is how a nested `Directory.Build.props` carries on from the one above it.
  const sought = /Get(?:Path|DirectoryName)OfFileAbove.*?(Directory\.Build\.\w+)/i.exec(written)?.[1];
  if (sought) return fileAbove(project, folderOf(from), sought);
  return joinPath(folderOf(from), written.replace(/^\$\(MSBuildThisFileDirectory\)/i, "./").replaceAll("\\", "/"));
}

function fileAbove(project: Project, path: RepoPath, name: string): RepoPath | undefined {
  return foldersAbove(path)
    .flatMap((folder) => joinPath(folder, name) ?? [])
    .find((candidate) => project.hasFile(candidate));
}
