/** The build map of .NET solutions and projects, read without MSBuild. */
import { baseName, folderOf, foldersAbove, pathIn, type RepoPath } from "../../../base/paths.ts";
import { type Aggregator, type BuildMap, type BuildProblem, buildNodeId } from "../../../graph/build-map.ts";
import type { MapContext } from "../../build-system.ts";
import { type FileFinder, fileFinder } from "../../map/file-finder.ts";
import { malformed } from "../../map/parts.ts";
import { buildCommand, launchOf, solutionOption, testCommand } from "./commands.ts";
import { componentOf } from "./component.ts";
import { isProjectFile, isSolutionFile } from "./manifest.ts";
import { type DotnetProject, SYSTEM } from "./project.ts";
import { ProjectGraph } from "./project-graph.ts";
import { type Buildable, rootsOf, topsOf } from "./roots.ts";
import { readSolution, type Solution } from "./solutions.ts";
import { sourcesOf } from "./sources.ts";
import { commandOf, testFrameworkOf, testRunsOf } from "./test-commands.ts";
import { type Built, testsOf } from "./tests.ts";

interface Mapped extends Buildable {
  readonly problems: readonly BuildProblem[];
}

const SAMPLE_FOLDER = /(^|\/)(test[-_]?(data|assets|files)|fixtures?)\//i;

export function mapDotnet(context: MapContext): BuildMap {
  const manifests = context.manifests.filter((path) => !isSample(context, path));
  const solutions = manifests
    .filter(isSolutionFile)
    .map((path) => readSolution(context.project, path))
    // One of C++ projects alone is no .NET build.
    .filter(({ members, diagnostics }) => diagnostics.length > 0 || members.some(({ name }) => isProjectFile(name)));
  const listed = solutions.flatMap(({ members }) => members.flatMap(({ path }) => path ?? []));
  const projects = new ProjectGraph(context.project, [...manifests, ...listed]);
  const filesBelow = fileFinder(context.graph);
  const built = projects.all().map((project) => mapProject(context, projects, project, filesBelow));
  const tested = new Set(built.flatMap(({ project, runs }) => (runs ? project : [])));
  const grouped = solutions.map((solution) => mapSolution(context, projects, solution, tested));
  return {
    roots: rootsOf([...grouped, ...built], topsOf(solutions, projects.all())),
    nodes: [
      ...grouped.map(({ aggregator }) => aggregator),
      ...built.map(({ component }) => component),
      ...testsOf(context, projects, built, filesBelow),
    ],
    problems: [...grouped, ...built].flatMap(({ problems }) => problems),
  };
}

/** Data for tests, or a template. It is mapped all the same if a solution or another project names it. */
function isSample({ project }: MapContext, path: RepoPath): boolean {
  const isTemplate = (folder: RepoPath): boolean => project.hasFolder(pathIn(folder, ".template.config"));
  return SAMPLE_FOLDER.test(path) || foldersAbove(path).slice(0, -1).some(isTemplate);
}

function mapProject(
  context: MapContext,
  projects: ProjectGraph,
  project: DotnetProject,
  filesBelow: FileFinder,
): Mapped & Built {
  const { path, evaluations, isOldStyle } = project;
  const launch = launchOf(context.project, path, { isOldStyle, options: solutionOption(projects.closure(project)) });
  const { edges, gaps, problems } = projects.follow(project.references);
  const sources = sourcesOf(evaluations.all, context.graph, filesBelow);
  const runs = testRunsOf(project, launch);
  // A library for the tests of others uses a test framework too.
  const isHelper = /test|spec/i.test(project.name) && testFrameworkOf(project) !== undefined;
  const isForTests = runs !== undefined || isHelper || context.graph.file(path)?.role === "test";
  const component = componentOf(project, { sources, dependsOn: edges, launch, isForTests });
  return {
    path,
    project,
    component,
    sources,
    runs,
    isForTests,
    commands: { build: component.command, test: runs && commandOf(runs.all) },
    gaps: [...project.gaps, ...sources.gaps, ...gaps],
    problems: [...project.declared.problems, ...problems],
  };
}

function mapSolution(
  context: MapContext,
  projects: ProjectGraph,
  { path, members, diagnostics }: Solution,
  tested: ReadonlySet<DotnetProject>,
): Mapped & { readonly aggregator: Aggregator } {
  const { edges, gaps, problems } = projects.follow(members);
  const isOldStyle = projects.at(members).some((member) => member.isOldStyle);
  const launch = launchOf(context.project, path, { isOldStyle });
  const hasTests = !isOldStyle && projects.at(members).some((member) => tested.has(member));
  const [name, folder] = [baseName(path), folderOf(path)];
  const id = buildNodeId("aggregator", SYSTEM, folder, name);
  return {
    path,
    aggregator: {
      kind: "aggregator",
      id,
      name,
      system: SYSTEM,
      folder,
      evidence: [{ path, line: 1 }],
      dependsOn: edges,
    },
    commands: { build: buildCommand(launch), test: hasTests ? testCommand(launch) : undefined },
    gaps,
    problems: [...malformed(path, diagnostics), ...problems],
  };
}
