/** Finds the Gradle builds of a repository, and what those that include others take from them. */
import { baseName, folderOf, foldersAbove, type RepoPath } from "../../../base/paths.ts";
import type { FileFinder } from "../../map/file-finder.ts";
import { isFixture, type Manifests } from "../jvm/files.ts";
import { Build } from "./build.ts";
import type { GradleProject } from "./project.ts";
import { settingOf } from "./source-sets.ts";
import { textOf } from "./values.ts";

/** A build starts at each settings script, and at a build script with no other script above it. */
export function readBuilds(context: Manifests, filesBelow: FileFinder): Build[] {
  const isSettings = (path: RepoPath): boolean => baseName(path).startsWith("settings.");
  const manifests = new Map(context.manifests.map((path) => [folderOf(path), path]));
  const builds = new Map<RepoPath, Build>();
  const buildAt = (folder: RepoPath): Build | undefined => {
    const manifest = manifests.get(folder);
    if (manifest === undefined || builds.has(folder)) return builds.get(folder);
    const build = new Build(context.project, manifest);
    builds.set(folder, build);
    build.read(filesBelow, buildAt);
    return build;
  };
  for (const [folder, manifest] of [...manifests].sort(([left], [right]) => left.length - right.length)) {
    const isProject = [...builds.values()].some(({ root }) => root.all.some((project) => project.folder === folder));
    const isTop = isSettings(manifest) || !foldersAbove(folder).some((above) => manifests.has(above));
    if (isTop && !isProject && !isFixture(context, manifest)) buildAt(folder);
  }
  return [...builds.values()];
}

/** The projects of included builds, by the coordinates that they stand in for. */
export function substitutesIn({ included }: Build): Map<string, GradleProject> {
  const groupOf = (project: GradleProject) => textOf(settingOf(project, "group", project.property("group")));
  const projects = included.flatMap(({ root }) => root.all);
  return new Map(projects.map((project) => [`${groupOf(project)}:${project.name}`, project]));
}
