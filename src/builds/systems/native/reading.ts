/**
 * Chooses where a project's facts come from: a run of the tool, a tree that the user names, the last run, or the
 * build files alone.
 *
 * Invariant: the tool runs only on `configure`, and whatever goes wrong with it leaves the literal reading.
 */
import { existsSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { isWithin, type RepoPath } from "../../../base/paths.ts";
import type { BuildProblem } from "../../../graph/build-map.ts";
import type { ToolAccess } from "../../build-system.ts";
import { ToolFailure } from "../../map/tool.ts";
import { BuildTree } from "./build-tree.ts";
import { firstChanged, hashesOf, keepTree, keptTree, newTree, removeTree, shelfOf } from "./kept-tree.ts";
import type { NativeBuild, NativeProject, NativeSystem } from "./model.ts";
import { failedRun } from "./problems.ts";

const TREE_MARKERS = ["CMakeCache.txt", "meson-info/meson-info.json"];
const HOW_TO_COMPLETE = "Use --configure, which runs the repository's build code, or --build-dir.";

export function readLiterally({ system, site }: NativeProject, why = `${system.name} has not been run`): NativeBuild {
  return { ...system.readLiterally(site), partial: `Read from the build files alone: ${why}. ${HOW_TO_COMPLETE}` };
}

export async function readConfigured(reading: NativeProject, root: string, tools: ToolAccess): Promise<NativeBuild> {
  const { system, site } = reading;
  const shelf = shelfOf(tools.cacheFolder, system.name, site.folder);
  // Hashed first, so that an edit during the run outdates its result.
  const before = hashesOf(site.project, buildFilesOf(reading));
  const tree = new BuildTree(newTree(shelf), root);
  try {
    await system.configure(join(root, site.folder), tree.folder, tools);
    const build = system.readTree(site, tree);
    keepTree(shelf, { folder: tree.folder, hashes: new Map([...hashesOf(site.project, build.inputs), ...before]) });
    return build;
  } catch (error) {
    removeTree(tree.folder);
    if (!(error instanceof ToolFailure)) throw error;
    return readDespite(reading, failedRun(reading, error, root, tree));
  }
}

export function readKept(reading: NativeProject, root: string, tools: ToolAccess): NativeBuild {
  const { system, site } = reading;
  const kept = keptTree(shelfOf(tools.cacheFolder, system.name, site.folder));
  if (!kept) return readLiterally(reading);
  const changed = firstChanged(kept, site.project, buildFilesOf(reading));
  if (changed) return readLiterally(reading, `${changed} has changed since ${system.name} was run`);
  try {
    return system.readTree(site, new BuildTree(kept.folder, root));
  } catch (error) {
    if (!(error instanceof ToolFailure)) throw error;
    return readLiterally(reading, `the result of running ${system.name} is no longer in the cache`);
  }
}

/** Which of the projects a tree that the user named belongs to. A tree of the other system is no fault. */
export function ownerOf(system: NativeSystem, tree: BuildTree): { folder?: RepoPath; fault?: string } {
  if (!existsSync(tree.folder)) return { fault: "does not exist" };
  if (!TREE_MARKERS.some((marker) => tree.text(marker))) return { fault: "is not a CMake or Meson build tree" };
  const source = system.sourceOf(tree);
  if (source === undefined) return {};
  const folder = tree.inRepository(source);
  return folder === undefined ? { fault: `was configured from ${source}, outside this repository` } : { folder };
}

export function buildFolderOf(tree: BuildTree, root: string, folder: RepoPath): string {
  return relative(join(root, folder), tree.folder).split(sep).join("/") || ".";
}

export function readNamedTree(reading: NativeProject, tree: BuildTree): NativeBuild {
  const { system, site, declaredAt } = reading;
  try {
    const build = system.readTree(site, tree);
    const changed = tree.firstNewerThan(system.lastWritten, build.inputs);
    if (!changed || build.partial) return build;
    return { ...build, partial: `${changed} is newer than the build tree. Run ${system.name} there again.` };
  } catch (error) {
    if (!(error instanceof ToolFailure)) throw error;
    const suggestion = `Run ${system.name} in that tree again, or use --configure.`;
    return readDespite(reading, { ...declaredAt, category: "tool_failure", message: error.message, suggestion });
  }
}

function readDespite({ system, site }: NativeProject, problem: BuildProblem): NativeBuild {
  const build = system.readLiterally(site);
  const partial = `Read from the build files alone: ${system.name} gave no result. ${problem.suggestion}`;
  return { ...build, partial, problems: [...build.problems, problem] };
}

function buildFilesOf({ system, site }: NativeProject): RepoPath[] {
  return system.buildFiles(site.project).filter((file) => isWithin(file, site.folder));
}
