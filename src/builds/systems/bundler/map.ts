/** Maps Ruby projects: a component for each gem or application, and a test for each test file. */
import { firstOfEach, groupBy, unique } from "../../../base/collections.ts";
import { folderOf, isWithin, pathIn, type RepoPath } from "../../../base/paths.ts";
import {
  type BuildMap,
  type BuildProblem,
  type BuildRoot,
  buildNodeId,
  type Command,
  type Component,
  type Runner,
  UNNAMED_ROOT,
} from "../../../graph/build-map.ts";
import type { Evidence } from "../../../graph/model.ts";
import type { MapContext } from "../../build-system.ts";
import { roleWithin } from "../../manifests/members.ts";
import { asArgument, fileTests, groupingProject, type MappedProject, type TestFile } from "../../map/file-tests.ts";
import { distinctEdges, distinctPackages, inTurn, malformed, type Needs, taskRunner } from "../../map/parts.ts";
import { frameworkOf, isTest } from "./frameworks.ts";
import type { Gemspec } from "./gemspec.ts";
import { type LocalGems, needsOf } from "./needs.ts";
import { findProjects, type RubyProject } from "./projects.ts";
import { bundled, byPattern, compileCommand, selectorOf } from "./test-commands.ts";

const SYSTEM = "bundler";
const CODE = /\.(rb|rake|ru)$/;
const NATIVE_CODE = /\.(c|h|cc|cpp|hpp|rs|java)$/;
/** What a Rails engine has beside `lib`. */
const ENGINE_FOLDERS = ["app", "config", "db"];

export async function mapBundler(context: MapContext): Promise<BuildMap> {
  const projects = await findProjects(context);
  const gems = projects.flatMap(({ folder, gemspecs }) =>
    gemspecs.map((gemspec) => ({ id: buildNodeId("component", SYSTEM, folder, gemspec.name), folder, gemspec })),
  );
  const local = groupBy(gems, ({ gemspec }) => gemspec.name);
  const mapped = new Map(projects.map((found) => [found, mapProject(context, found, local)]));
  const all = [...mapped.values()].flat();
  const tests = all.flatMap((each) => each.tests);
  const tops = projects.filter((found) => !found.host && mapped.get(found)?.length);
  const hosted = projects.filter(({ host }) => host && !tops.includes(host));
  return {
    roots: [...tops, ...hosted].map((found) => rootOf(found, tests)),
    nodes: [...all.map(({ node }) => node), ...fileTests(context.graph, all), ...tops.flatMap(runnersOf)],
    problems: [...projects.flatMap(syntaxProblemsOf), ...all.flatMap(({ needs }) => needs.problems)],
  };
}

/** Nothing for a Gemfile that only installs tools, such as the generator of a site. */
function mapProject(context: MapContext, found: RubyProject, local: LocalGems): MappedProject[] {
  const { project } = context;
  const { folder, gemfile, gemspecs, files } = found;
  const tests = files
    .filter((file) => isTest(context, found, file))
    .map(({ path }): TestFile => {
      const framework = frameworkOf(context, found, path);
      return { path, runner: { framework, selector: selectorOf(project, found, framework, path) } };
    });
  const testPaths = new Set(tests.map(({ path }) => path));
  const own = files.flatMap((file) =>
    testPaths.has(file.path) || /test|doc/.test(roleWithin(folder, file)) ? [] : file.path,
  );

  if (gemspecs.length > 0) {
    return gemspecs.map((gemspec, index) => {
      const needs = needsOf(project, { gemspec, gemfile: index === 0 ? gemfile : undefined }, local);
      return { node: gemOf(found, gemspec, needs, own), needs, tests: index === 0 ? tests : [] };
    });
  }
  const sources = own.filter((path) => CODE.test(path) && path !== gemfile?.path);
  const name = railsNameOf(context, found) ?? (folder || UNNAMED_ROOT);
  const needs = needsOf(project, { gemspec: undefined, gemfile }, local);
  if (sources.length === 0 && needs.edges.length > 0)
    return [groupingProject(commonOf(found, "aggregator", name, needs), needs, tests)];
  if (sources.length + tests.length + needs.testEdges.length + needs.problems.length === 0) return [];
  const common = commonOf(found, "component", name, needs);
  return [{ node: { ...common, type: "interpreted", language: "ruby", sources }, needs, tests }];
}

function gemOf(found: RubyProject, gemspec: Gemspec, needs: Needs, files: readonly RepoPath[]): Component {
  const { folder } = found;
  const { name, evidence, requirePaths, executables, extensions } = gemspec;
  const folders = [...requirePaths, ...ENGINE_FOLDERS.map((each) => pathIn(folder, each))];
  const isIn = (path: RepoPath, among: readonly RepoPath[]): boolean => among.some((each) => isWithin(path, each));
  const sources = files.filter(
    (path) =>
      (CODE.test(path) && isIn(path, [...folders, ...extensions])) ||
      (NATIVE_CODE.test(path) && isIn(path, extensions)),
  );
  return {
    ...commonOf(found, "component", name, needs),
    evidence: [evidence],
    type: executables.length > 0 ? "executable" : "package_library",
    language: "ruby",
    sources: unique([...executables, ...sources]).sort(),
    command: compileCommand(found) ?? packCommand(gemspec),
  };
}

function commonOf<Kind extends "component" | "aggregator">(found: RubyProject, kind: Kind, name: string, needs: Needs) {
  return {
    kind,
    id: buildNodeId(kind, SYSTEM, found.folder, name),
    name,
    system: SYSTEM,
    folder: found.folder,
    evidence: [evidenceOf(found)],
    dependsOn: distinctEdges(needs.edges),
    packages: distinctPackages(needs.packages),
  };
}

/** That of the module around its `Application` class. */
function railsNameOf({ graph }: MapContext, { folder }: RubyProject): string | undefined {
  const symbols = graph.symbolsIn(pathIn(folder, "config/application.rb"));
  const application = symbols.find(({ kind, name }) => kind === "class" && name === "Application");
  const around = application && graph.node(application.parent);
  return around?.kind === "module" ? around.name : undefined;
}

function rootOf(found: RubyProject, tests: readonly TestFile[]): BuildRoot {
  const { folder, gemfile, gemspecs } = found;
  const [main] = gemspecs;
  const [computed] = [gemfile, ...gemspecs.map(({ declared }) => declared)].flatMap((each) => each?.computed ?? []);
  return {
    system: SYSTEM,
    folder,
    evidence: [evidenceOf(found)],
    commands: {
      configure: gemfile || found.host ? { folder, words: ["bundle", "install"] } : undefined,
      build: main && packCommand(main),
      test: suiteCommand(found, tests),
    },
    partial:
      computed &&
      `${computed.path}:${computed.line} adds gems that no literal names, and is never run. Write their names out to have them mapped.`,
  };
}

/** Runs each suite that starts in the project's folder. */
function suiteCommand(found: RubyProject, tests: readonly TestFile[]): Command | undefined {
  const selectors = tests.flatMap(({ runner }) =>
    runner.selector?.command.folder === found.folder ? runner.selector : [],
  );
  const task = ["test", "spec"].find((name) => found.rakefile.tasks.some((each) => each.name === name));
  const wholes = selectors.flatMap(({ whole }) => whole ?? []);
  const others = selectors.filter(({ whole }) => !whole);
  const rest = task && (others.length > 0 || wholes.length === 0) ? [bundled(found, "rake", task)] : byPattern(others);
  return inTurn([...wholes, ...rest]);
}

function packCommand({ evidence: { path } }: Gemspec): Command {
  return { folder: folderOf(path), words: ["gem", "build", asArgument(folderOf(path), path)] };
}

function runnersOf(found: RubyProject): Runner[] {
  const described = found.rakefile.tasks.filter(({ isDescribed }) => isDescribed);
  return firstOfEach(described, ({ name }) => name).map(({ name, evidence }) =>
    taskRunner(SYSTEM, name, evidence, bundled(found, "rake", name)),
  );
}

function syntaxProblemsOf({ gemfile, gemspecs, rakefile }: RubyProject): BuildProblem[] {
  const diagnostics = [gemfile, ...gemspecs.map(({ declared }) => declared)].flatMap((each) => each?.diagnostics ?? []);
  return [
    ...diagnostics.flatMap((each) => malformed(each.path, [each])),
    ...malformed(rakefile.path, rakefile.diagnostics),
  ];
}

function evidenceOf({ folder, gemfile, gemspecs }: RubyProject): Evidence {
  return gemfile ? { path: gemfile.path, line: 1 } : (gemspecs[0]?.evidence ?? { path: folder, line: 1 });
}
