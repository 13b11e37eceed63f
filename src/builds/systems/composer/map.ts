/** Maps Composer projects: a component for each package, and a test for each test file. */
import { unique } from "../../../base/collections.ts";
import { folderOf, pathIn, type RepoPath, relativePath } from "../../../base/paths.ts";
import {
  type BuildMap,
  type BuildRoot,
  buildNodeId,
  type Command,
  type Component,
  type Runner,
  UNNAMED_ROOT,
} from "../../../graph/build-map.ts";
import type { FileNode } from "../../../graph/model.ts";
import type { MapContext } from "../../build-system.ts";
import { filesByOwner, isFixture, roleWithin } from "../../manifests/members.ts";
import type { Project } from "../../manifests/project.ts";
import { fileTests, groupingProject, type MappedProject, type TestFile } from "../../map/file-tests.ts";
import { distinctEdges, distinctPackages, inTurn, taskRunner } from "../../map/parts.ts";
import { autoloadEntries, autoloadMatcher, pathOfEntry } from "./autoload.ts";
import { type ComposerManifest, composerManifest } from "./manifest.ts";
import { hostsOf, membersOf } from "./monorepo.ts";
import { needsOf, problemsOf } from "./needs.ts";
import { runnerOf } from "./test-commands.ts";
import { configsIn, type PhpTest, testAt } from "./tests.ts";

interface Unit {
  readonly id: string;
  readonly kind: "component" | "aggregator";
  readonly name: string;
  readonly manifest: ComposerManifest;
  /** A project around it takes it in. */
  readonly isMember: boolean;
  readonly sources: readonly RepoPath[];
  readonly tests: readonly PhpTest[];
}

const SYSTEM = "composer";
/** These are the root's own commands, or events at which Composer runs them by itself. */
const STEP_SCRIPT = /^(build|test|init|command|auto-scripts|(pre|post)-.*)$/;

export function mapComposer(context: MapContext): BuildMap {
  const { project, graph } = context;
  const manifests = context.manifests.filter((path) => !isFixture(path)).map((path) => composerManifest(project, path));
  const files = filesByOwner(
    graph.files().filter(({ role }) => role !== "vendored"),
    new Set(context.manifests.filter((path) => !isFixture(path) || isSample(project, path)).map(folderOf)),
  );
  const units = manifests.flatMap((manifest) => unitOf(project, manifest, files.get(manifest.folder) ?? []) ?? []);
  const ids = new Map(units.map(({ id, manifest }) => [manifest.path, id]));
  const mapped = units.map((unit) => mapUnit(context, unit, ids));
  const tests = mapped.flatMap((each) => each.tests);
  const homes = new Set(units.flatMap((unit) => unit.tests.map(({ home }) => home)));
  const tops = units
    .filter(({ isMember, manifest }) => !isMember || homes.has(manifest))
    .map(({ manifest }) => manifest);
  const configs = unique([
    ...manifests.flatMap(({ folder }) => project.cached(configsIn, folder)),
    ...units.flatMap((unit) => unit.tests.flatMap(({ config }) => config ?? [])),
  ]);
  return {
    roots: tops.map((manifest) => rootOf(project, manifest, tests)),
    nodes: [...mapped.map(({ node }) => node), ...fileTests(graph, mapped), ...tops.flatMap(runnersOf)],
    problems: [
      ...manifests.flatMap((each) => problemsOf(project, each)),
      ...configs.flatMap(({ problems }) => problems),
    ],
  };
}

/** A folder of real tests may have a manifest too, to list what they need. */
function isSample(project: Project, path: RepoPath): boolean {
  return isFixture(folderOf(path)) && composerManifest(project, path).name !== undefined;
}

/** Nothing for a manifest that only installs tools, or publishes files in another language. */
function unitOf(project: Project, manifest: ComposerManifest, files: readonly FileNode[]): Unit | undefined {
  const hosts = hostsOf(project, manifest);
  const tests = files.flatMap((file) => testAt(project, file, hosts) ?? []);
  const testPaths = new Set(tests.map(({ path }) => path));
  const sources = sourcesOf(
    project,
    manifest,
    files.filter(({ path }) => !testPaths.has(path)),
  );
  const isMember = hosts.length > 1;
  const groups = membersOf(project, manifest).length > 0 || manifest.top.at("type").text === "metapackage";
  if (sources.length + tests.length === 0 && !groups && !isMember) return undefined;
  const kind = groups && sources.length === 0 ? "aggregator" : "component";
  const name = manifest.name ?? (manifest.folder || UNNAMED_ROOT);
  return { id: buildNodeId(kind, SYSTEM, manifest.folder, name), kind, name, manifest, isMember, sources, tests };
}

/** A library is what it autoloads. An application also has routes, settings and pages that are only required. */
function sourcesOf(project: Project, manifest: ComposerManifest, files: readonly FileNode[]): RepoPath[] {
  const [inProduct, inTests] = [autoloadMatcher(manifest, "autoload"), autoloadMatcher(manifest, "autoload-dev")];
  const isLibrary = typeOf(project, manifest) !== "interpreted" && autoloadEntries(manifest, "autoload").length > 0;
  const programs = new Set(manifest.top.at("bin").items().map(pathOfEntry));
  const isSource = (file: FileNode): boolean => {
    const depth = inProduct(file.path);
    if (file.language !== "php" || inTests(file.path) > depth) return false;
    if (!/test|doc/.test(roleWithin(manifest.folder, file))) return depth >= 0 || !isLibrary;
    // A library may offer its users a `Test` namespace.
    return depth > manifest.folder.length && !/(^|\/)(tests?|Tests)\//.test(relativePath(manifest.folder, file.path));
  };
  return files.filter((file) => programs.has(file.path) || isSource(file)).map(({ path }) => path);
}

function typeOf(project: Project, { name, folder, top }: ComposerManifest): Component["type"] {
  if (top.at("bin").items().length > 0) return "executable";
  const isApplication = !name || top.at("type").text === "project" || isLaravel(project, folder);
  return isApplication ? "interpreted" : "package_library";
}

function mapUnit(context: MapContext, unit: Unit, ids: ReadonlyMap<RepoPath, string>): MappedProject {
  const { project } = context;
  const { id, kind, name, manifest, sources } = unit;
  const needs = needsOf(project, manifest, ids);
  for (const { path, isPart, evidence } of membersOf(project, manifest)) {
    const to = ids.get(path);
    if (to && (isPart || kind === "aggregator")) needs.edges.push({ to, evidence });
  }
  const tests = unit.tests.map((test) => ({ path: test.path, runner: runnerOf(context, test) }));
  const common = {
    id,
    name,
    system: SYSTEM,
    folder: manifest.folder,
    evidence: [manifest.top.at("name").evidence],
    dependsOn: distinctEdges(needs.edges),
    packages: distinctPackages(needs.packages),
  };
  if (kind === "aggregator") return groupingProject({ ...common, kind }, needs, tests);
  const command = scriptCommand(manifest, "build");
  return {
    node: { ...common, kind, type: typeOf(project, manifest), language: "php", sources, command },
    needs,
    tests,
  };
}

function rootOf(project: Project, manifest: ComposerManifest, tests: readonly TestFile[]): BuildRoot {
  const { folder, top } = manifest;
  const selectors = tests.flatMap(({ runner }) => (runner.selector?.command.folder === folder ? runner.selector : []));
  const wholes = selectors.flatMap(({ whole }) => whole ?? []);
  // Collision is what gives Artisan the command.
  const hasArtisanTest =
    isLaravel(project, folder) && manifest.requirements.some(({ name }) => name === "nunomaduro/collision");
  const whole = hasArtisanTest && wholes.length > 0 ? { folder, words: ["php", "artisan", "test"] } : inTurn(wholes);
  return {
    system: SYSTEM,
    folder,
    evidence: [top.at("name").evidence],
    commands: {
      configure: { folder, words: ["composer", "install"] },
      build: scriptCommand(manifest, "build"),
      test: scriptCommand(manifest, "test") ?? whole,
    },
  };
}

function runnersOf(manifest: ComposerManifest): Runner[] {
  return manifest.top
    .at("scripts")
    .entries()
    .flatMap(([name, { evidence }]) => {
      const command = !STEP_SCRIPT.test(name) && scriptCommand(manifest, name);
      return command ? taskRunner(SYSTEM, name, evidence, command) : [];
    });
}

function scriptCommand({ folder, top }: ComposerManifest, name: string): Command | undefined {
  const exists = top.at("scripts", name).texts().length > 0 && !name.startsWith("-");
  return exists ? { folder, words: ["composer", "run-script", name] } : undefined;
}

function isLaravel(project: Project, folder: RepoPath): boolean {
  return project.hasFile(pathIn(folder, "artisan"));
}
