/** Maps Python projects: a component for each distribution or application, and a test for each test file. */

import { groupBy } from "../../../base/collections.ts";
import { baseName, folderOf, isWithin, joinPath, nearest, type RepoPath, relativePath } from "../../../base/paths.ts";
import {
  type Aggregator,
  type BuildMap,
  type BuildRoot,
  buildNodeId,
  type Component,
  UNNAMED_ROOT,
} from "../../../graph/build-map.ts";
import type { FileNode } from "../../../graph/model.ts";
import type { MapContext } from "../../build-system.ts";
import { roleWithin } from "../../manifests/members.ts";
import type { Project } from "../../manifests/project.ts";
import { fileTests } from "../../map/file-tests.ts";
import { distinctEdges, distinctPackages, missingFolder, type Needs, noNeeds } from "../../map/parts.ts";
import { inOneCheckout } from "../../siblings/providers.ts";
import { buildCommand, commandsOf, isPackaged, type Manager, managerOf } from "./managers.ts";
import { findProjects, type PythonProject } from "./projects.ts";
import { normalName, type Requirement } from "./requirement.ts";
import { sourceRootsOf } from "./roots.ts";
import { type Suite, suiteOf } from "./tests.ts";

interface Unit extends PythonProject {
  readonly id: string;
  readonly kind: "component" | "aggregator";
  readonly manager: Manager;
  /** Whether another project's workspace lists it. */
  readonly isMember: boolean;
  readonly sources: readonly RepoPath[];
  readonly suite: Suite;
}

/** Run by tools, and no part of what is installed. */
const TOOL_SCRIPT = /^(setup|noxfile)\.py$/;

export async function mapPython(context: MapContext): Promise<BuildMap> {
  const { projects, files, problems } = await findProjects(context);
  const units = projects.map((found) => unitOf(context, found, projects, files.get(found.folder) ?? []));
  const byName = groupBy(units, ({ name }) => name && normalName(name));
  const mapped = units.map((unit) => {
    const needs = needsOf(context.project, unit, units, byName);
    return { node: nodeOf(unit, needs, units), needs, tests: unit.suite.files };
  });
  return {
    roots: units.filter(({ isMember }) => !isMember).map(rootOf),
    nodes: [...mapped.map(({ node }) => node), ...fileTests(context.graph, mapped)],
    problems: [...problems, ...mapped.flatMap(({ needs }) => needs.problems)],
  };
}

function unitOf(
  { project, graph }: MapContext,
  found: PythonProject,
  all: readonly PythonProject[],
  code: readonly FileNode[],
): Unit {
  const workspace = all.find((other) => other !== found && other.members.includes(found.folder));
  const manager = managerOf(project, workspace ?? found);
  const suite = suiteOf(project, graph, found, manager, code);
  const sources = sourcesOf(project, found, code, suite);
  const kind = found.members.length > 0 && !(isPackaged(found) && sources.length > 0) ? "aggregator" : "component";
  const id = buildNodeId(kind, manager, found.folder, nameOf(found));
  return { ...found, id, kind, manager, isMember: workspace !== undefined, sources, suite };
}

/** A distribution is built from its folder of packages, such as `src`, or else from its top packages and modules. */
function sourcesOf(project: Project, found: PythonProject, code: readonly FileNode[], suite: Suite): RepoPath[] {
  const { folder } = found;
  const tests = new Set(suite.files.map(({ path }) => path));
  const own = code
    .filter((file) => !["test", "doc"].includes(roleWithin(folder, file)))
    .map(({ path }) => path)
    .filter((path) => !tests.has(path) && !TOOL_SCRIPT.test(relativePath(folder, path)));
  if (!isPackaged(found)) return own;
  const roots = sourceRootsOf(project, folder).filter((root) => root.folder !== folder);
  const inRoots = own.filter((path) => roots.some((root) => isWithin(path, root.folder)));
  if (inRoots.length > 0) return inRoots;
  const topOf = (path: RepoPath): string => relativePath(folder, path).split("/")[0] ?? "";
  const packages = new Set(own.filter((path) => baseName(path) === "__init__.py").map(topOf));
  return own.filter((path) => packages.size === 0 || packages.has(topOf(path)) || folderOf(path) === folder);
}

function needsOf(
  project: Project,
  unit: Unit,
  units: readonly Unit[],
  byName: ReadonlyMap<string | undefined, readonly Unit[]>,
): Needs {
  const needs = noNeeds();
  // A sibling checkout's project is installed from an index, unless one workspace lists both.
  const isAtHand = (other: Unit): boolean =>
    inOneCheckout(project, unit.folder, other.folder) ||
    units.some((top) => top.members.includes(other.folder) && (top === unit || top.members.includes(unit.folder)));
  for (const requirement of unit.requirements) {
    const { name, version, location, scope, evidence } = requirement;
    const folder = location && joinPath(location.base, location.written);
    const target = location
      ? units.find((other) => other.folder === folder)
      : namesake(requirement, byName.get(name)?.filter(isAtHand));
    if (target === unit) continue;
    if (target) (scope === "test" ? needs.testEdges : needs.edges).push({ to: target.id, evidence });
    else if (name) needs.packages.push({ manager: "pypi", name, version, scope, evidence });
    if (location && !target && !isInstallable(project, folder)) {
      needs.problems.push(missingFolder(evidence, location.written, folder, "pyproject.toml or setup.py"));
    }
  }
  return needs;
}

function namesake({ name, evidence }: Requirement, namesakes: readonly Unit[] = []): Unit | undefined {
  const [found, rival] = nearest(evidence.path, name ? namesakes : [], ({ folder }) => folder);
  return rival ? undefined : found;
}

/** An archive, or a project that the map leaves out, such as a vendored one. */
function isInstallable(project: Project, path: RepoPath | undefined): boolean {
  if (path === undefined) return false;
  return [".", "pyproject.toml", "setup.py"].some((name) => project.hasFile(joinPath(path, name) ?? path));
}

function nodeOf(unit: Unit, needs: Needs, units: readonly Unit[]): Component | Aggregator {
  const { id, folder, evidence, manager } = unit;
  const common = {
    id,
    name: nameOf(unit),
    system: manager,
    folder,
    evidence: [evidence],
    packages: distinctPackages(needs.packages),
  };
  if (unit.kind === "aggregator") {
    const listing = unit.pyproject.at("tool", "uv", "workspace", "members").evidence;
    const members = units.filter((other) => other !== unit && unit.members.includes(other.folder));
    const edges = members.map((member) => ({ to: member.id, evidence: listing }));
    return { ...common, kind: "aggregator", dependsOn: distinctEdges([...needs.edges, ...edges]) };
  }
  return {
    ...common,
    kind: "component",
    dependsOn: distinctEdges(needs.edges),
    type: isPackaged(unit) ? "package_library" : "interpreted",
    language: "python",
    sources: unit.sources,
    command: buildCommand(manager, unit),
  };
}

function rootOf(unit: Unit): BuildRoot {
  const { manager, folder, evidence, suite } = unit;
  const commands = { ...commandsOf(manager, unit), test: suite.command };
  return {
    system: manager,
    folder,
    evidence: [evidence],
    commands,
    outputFolder: commands.build && joinPath(folder, "dist"),
    partial: unit.isComputed
      ? "setup.py computes some of its requirements, and is never run. List them in pyproject.toml to have them mapped."
      : undefined,
  };
}

function nameOf({ name, folder }: PythonProject): string {
  return name ?? (folder || UNNAMED_ROOT);
}
