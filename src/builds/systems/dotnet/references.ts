/**
 * Tells whose code a C# project can use: its own, and that of the projects that it refers to, directly or not.
 *
 * Invariant: where the build files cannot be read without MSBuild, a project may use all code.
 */
import { appendTo } from "../../../base/collections.ts";
import { baseName, extensionOf, folderOf, isWithin, type RepoPath } from "../../../base/paths.ts";
import type { Project } from "../../manifests/project.ts";
import { buildFile } from "./manifest.ts";
import { buildFilesOf, itemPath, projectFileOf } from "./projects.ts";

/** What stands for a property, a list of items or a wildcard. */
const COMPUTED = /[$@%]\(|[*?]/;
const WILDCARD_TAIL = /[^\\/]*[*?].*/;

interface Reach {
  readonly projectFolders: ReadonlySet<RepoPath>;
  /** Files and folders that are compiled in, wherever they lie. */
  readonly sources: readonly RepoPath[];
}

export function canUse(from: RepoPath, declaring: RepoPath, project: Project): boolean {
  const [ours, theirs] = [projectFileOf(project, from), projectFileOf(project, declaring)];
  if (ours === undefined || theirs === undefined || ours === theirs) return true;
  const reach = project.cached(reachOf, folderOf(ours));
  if (!reach || reach.projectFolders.has(folderOf(theirs))) return true;
  return reach.sources.some((source) => isWithin(declaring, source));
}

function reachOf(project: Project, folder: RepoPath): Reach | undefined {
  // Projects that share a folder share its files.
  const projects = new Set(project.filesIn(folder).filter((path) => extensionOf(path) === ".csproj"));
  const sources: RepoPath[] = [];
  for (const projectFile of projects) {
    const { files, isComplete } = buildFilesOf(project, projectFile);
    if (!isComplete) return undefined;
    for (const file of files) {
      const { projectReferences, assemblies, compiled } = buildFile(project, file);
      for (const written of projectReferences) {
        const referred = projectsAt(project, written, itemPath(written, file, projectFile));
        if (!referred) return undefined;
        for (const each of referred) projects.add(each);
      }
      for (const each of assemblies.flatMap((name) => projectsNamed(project, name))) projects.add(each);
      for (const written of compiled) {
        const source = itemPath(written.replace(WILDCARD_TAIL, "."), file, projectFile);
        if (source === undefined || COMPUTED.test(source)) return undefined;
        sources.push(source);
      }
    }
  }
  return { projectFolders: new Set([...projects].map(folderOf)), sources };
}

/** A path that starts with a property still ends with the project's name. */
export function projectsAt(
  project: Project,
  written: string,
  path: RepoPath | undefined,
): readonly RepoPath[] | undefined {
  if (path !== undefined && project.hasFile(path)) return extensionOf(path) === ".csproj" ? [path] : undefined;
  const name = written.split(/[\\/]/).at(-1) ?? "";
  return COMPUTED.test(name) ? undefined : projectsNamed(project, name.replace(/\.csproj$/i, ""));
}

function projectsNamed(project: Project, name: string): readonly RepoPath[] {
  return project.cached(projectsByName, "").get(name.toLowerCase()) ?? [];
}

/** A package or an assembly may be one that the repository builds. */
function projectsByName(project: Project): ReadonlyMap<string, readonly RepoPath[]> {
  const byName = new Map<string, RepoPath[]>();
  for (const path of project.filesWithExtension(".csproj")) {
    const names = [baseName(path).slice(0, -".csproj".length), ...buildFile(project, path).outputNames];
    for (const name of names) appendTo(byName, name.toLowerCase(), path);
  }
  return byName;
}
