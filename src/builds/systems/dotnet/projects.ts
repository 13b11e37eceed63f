/** Finds the C# project that a file belongs to, and the settings that reach it. */
import { extensionOf, folderOf, joinPath, type RepoPath, ROOT } from "../../../base/paths.ts";
import type { Project } from "../../manifests/project.ts";
import { buildFile, type UsingItem } from "./manifest.ts";
import { fileAbove } from "./msbuild/values.ts";

const HOSTING = ["Configuration", "DependencyInjection", "Hosting", "Logging"].map(
  (name) => `Microsoft.Extensions.${name}`,
);
const WEB = ["Builder", "Hosting", "Http", "Routing"].map((name) => `Microsoft.AspNetCore.${name}`);

/** What an SDK imports implicitly, beyond the `System` namespaces. */
const SDK_USINGS = new Map([
  ["Microsoft.NET.Sdk.Web", [...WEB, ...HOSTING]],
  ["Microsoft.NET.Sdk.Worker", HOSTING],
]);

const THIS_FOLDER = /^\$\(MSBuildThisFileDirectory\)/i;
const TOOLCHAIN_IMPORT = /^\$\((MSBuild(Tools|Bin|Extensions)Path(32|64)?|VSToolsPath)\)/i;

/** A project takes in every source file below its folder, so the nearest one owns the file. */
export function projectFileOf(project: Project, path: RepoPath): RepoPath | undefined {
  return project.cached(findProjectFile, folderOf(path));
}

/** The `<Using>` items of a project and of all that it imports, in the order that MSBuild reads them. */
export function usingsOf(project: Project, projectFile: RepoPath): UsingItem[] {
  const implicit = SDK_USINGS.get(buildFile(project, projectFile).sdk ?? "") ?? [];
  const written = buildFilesOf(project, projectFile).files.flatMap((path) => buildFile(project, path).usings);
  const items = [...implicit.map((name) => ({ name, alias: undefined, removes: false })), ...written];
  return items.filter((item) => !item.removes && items.findLast(({ name }) => name === item.name)?.removes === false);
}

/** A project and all that it imports, in the order that MSBuild reads them, and whether all could be found and read. */
export function buildFilesOf(project: Project, projectFile: RepoPath): { files: RepoPath[]; isComplete: boolean } {
  const seen = new Set<RepoPath>();
  let isComplete = true;
  const read = (path: RepoPath | undefined): RepoPath[] => {
    if (path === undefined || !project.hasFile(path)) {
      isComplete = false;
      return [];
    }
    if (seen.has(path)) return [];
    seen.add(path);
    const { imports, diagnostics } = buildFile(project, path);
    isComplete &&= diagnostics.length === 0;
    const own = imports.filter((target) => !TOOLCHAIN_IMPORT.test(target));
    return [...own.flatMap((target) => read(importedFile(project, path, target))), path];
  };
  const above = (name: string): RepoPath | [] => fileAbove(project, projectFile, name) ?? [];
  const files = [above("Directory.Build.props"), projectFile, above("Directory.Build.targets")].flat().flatMap(read);
  return { files, isComplete };
}

/** An item's path starts from the project, even in a file that the project imports. */
export function itemPath(written: string, file: RepoPath, projectFile: RepoPath): RepoPath | undefined {
  const start = THIS_FOLDER.test(written) ? file : projectFile;
  return joinPath(folderOf(start), written.replace(THIS_FOLDER, "./").replaceAll("\\", "/"));
}

function findProjectFile(project: Project, folder: RepoPath): RepoPath | undefined {
  const here = project.filesIn(folder).find((path) => extensionOf(path) === ".csproj");
  return here ?? (folder === ROOT ? undefined : projectFileOf(project, folder));
}

function importedFile(project: Project, from: RepoPath, written: string): RepoPath | undefined {
  // This is how a nested `Directory.Build.props` carries on from the one above it.
  const sought = /Get(?:Path|DirectoryName)OfFileAbove.*?(Directory\.Build\.\w+)/i.exec(written)?.[1];
  if (sought) return fileAbove(project, folderOf(from), sought);
  return itemPath(written, from, from);
}
