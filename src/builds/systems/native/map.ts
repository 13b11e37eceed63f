/** Finds the top-level projects of a system, and maps each. */
import { posix } from "node:path";
import { preferring } from "../../../base/collections.ts";
import { baseName, folderOf, foldersAbove, type RepoPath } from "../../../base/paths.ts";
import type { BuildMap, BuildNode, BuildProblem, BuildRoot } from "../../../graph/build-map.ts";
import type { MapContext } from "../../build-system.ts";
import { BuildTree } from "./build-tree.ts";
import type { NativeBuild, NativeProject, NativeSystem } from "./model.ts";
import { nodesOf } from "./nodes.ts";
import { buildFolderOf, ownerOf, readConfigured, readKept, readLiterally, readNamedTree } from "./reading.ts";

const USUAL_BUILD_FOLDER = "build";

export async function mapNative(system: NativeSystem, context: MapContext): Promise<BuildMap> {
  const { project, graph, tools } = context;
  const { root } = project;
  const tree = root && tools?.buildFolder ? new BuildTree(tools.buildFolder, root) : undefined;
  const owner = tree ? ownerOf(system, tree) : {};
  const read = async (reading: NativeProject): Promise<NativeBuild> => {
    if (!root || !tools) return readLiterally(reading);
    if (tree && owner.folder === reading.site.folder) return readNamedTree(reading, tree);
    return tools.configure ? readConfigured(reading, root, tools) : readKept(reading, root, tools);
  };

  const roots: BuildRoot[] = [];
  const nodes: BuildNode[][] = [];
  const problems: BuildProblem[] = [];
  const claimed = new Set<RepoPath>();
  for (const path of candidates(system, context, owner.folder)) {
    const folder = folderOf(path);
    const isNamed = tree && root && owner.folder === folder;
    if (claimed.has(path) && !isNamed) continue;
    const site = { project, folder, buildFolder: isNamed ? buildFolderOf(tree, root, folder) : USUAL_BUILD_FOLDER };
    const reading = { system, site, declaredAt: { path, line: system.projectLine(project, path) ?? 1 } };
    const build = await read(reading);
    for (const input of build.inputs) claimed.add(input);
    roots.push(rootOf(reading, build));
    nodes.push(nodesOf(system, site, build, graph));
    problems.push(...build.problems);
  }
  const at = roots[0]?.evidence[0];
  if (at && owner.fault) {
    const message = `the folder given as --build-dir ${owner.fault}`;
    const suggestion = `Name a tree that ${system.name} has configured from this repository, or use --configure.`;
    problems.push({ ...at, category: "tool_failure", message, suggestion });
  }
  return { roots, nodes: nodes.flat(), problems };
}

/** Outermost first. Projects among tests and examples count only where there is no other, or the user names one. */
function candidates(system: NativeSystem, context: MapContext, named: RepoPath | undefined): readonly RepoPath[] {
  const { manifests, project, graph } = context;
  const projects = manifests
    .filter((path) => baseName(path) === system.manifest)
    .filter((path) => path === system.manifest || system.projectLine(project, path) !== undefined)
    .sort((left, right) => foldersAbove(left).length - foldersAbove(right).length);
  return preferring(projects, (path) => folderOf(path) === named || graph.file(path)?.role === "config");
}

function rootOf({ system, site, declaredAt }: NativeProject, { buildType, partial }: NativeBuild): BuildRoot {
  const { folder, buildFolder } = site;
  const commands = Object.entries(system.commands(buildFolder)).map(([step, rest]) => [step, { folder, ...rest }]);
  return {
    system: system.name,
    folder,
    evidence: [declaredAt],
    commands: Object.fromEntries(commands),
    buildFolder: posix.join(folder, buildFolder),
    buildType,
    partial,
  };
}
