/** Maps npm, pnpm and Yarn projects: a component for each package, and a test for each test file. */

import { unique } from "../../../base/collections.ts";
import { baseName, extensionOf, folderOf, joinPath, type RepoPath, relativePath } from "../../../base/paths.ts";
import {
  type Aggregator,
  type BuildMap,
  type BuildRoot,
  buildNodeId,
  type Component,
  type Runner,
  UNNAMED_ROOT,
} from "../../../graph/build-map.ts";
import type { FileNode } from "../../../graph/model.ts";
import type { MapContext } from "../../build-system.ts";
import type { Field } from "../../manifests/field.ts";
import { filesByOwner, isFixture, roleWithin } from "../../manifests/members.ts";
import type { Project } from "../../manifests/project.ts";
import { fileTests, type TestFile } from "../../map/file-tests.ts";
import { distinctEdges, distinctPackages, type Needs, taskRunner } from "../../map/parts.ts";
import { withBuiltImports } from "./built-imports.ts";
import { commandsOf, scriptCommand } from "./commands.ts";
import { needsOf } from "./dependencies.ts";
import { findInstalls, type Install } from "./installs.ts";
import { launchesOf } from "./launches.ts";
import { mappedTargets, packageIn } from "./package-json.ts";
import { hasTestName, isFoundBy, isScriptOfTests, mayBeTest } from "./test-files.ts";
import { runnerOf, type TestedPackage } from "./test-runners.ts";

interface Unit {
  readonly id: string;
  readonly kind: "component" | "aggregator";
  readonly name: string;
  readonly manifest: Field;
  readonly install: Install;
  /** Those that belong to no package within it. */
  readonly files: readonly FileNode[];
}

const SOURCE_FILE = /\.([cm]?[jt]sx?|vue|svelte|astro|coffee|html|css|s[ac]ss|less)$/;
/** These are the root's own commands, or run by themselves around another. */
const STEP_SCRIPT = /^(build|test|install|prepare|prepublishOnly|(pre|post)(install|pack|publish|version))$/;

export async function mapNpm(context: MapContext): Promise<BuildMap> {
  const { manifests, project, graph } = context;
  const { installs, problems } = findInstalls(
    project,
    manifests.filter((path) => !isFixture(path)),
  );
  const packages = installs.flatMap((install) =>
    [install.top, ...install.members].map((manifest) => ({ install, manifest })),
  );
  const fixtures = manifests.filter((path) => baseName(path) === "package.json" && isSampleProject(project, path));
  const owners = new Set([...packages.map(({ manifest }) => manifest.folder), ...fixtures.map(folderOf)]);
  const files = filesByOwner(
    graph.files().filter(({ role }) => role !== "vendored"),
    owners,
  );
  const units = packages.map(({ install, manifest }) => unitOf(install, manifest, files.get(manifest.folder) ?? []));
  const ids = new Map(units.map(({ id, manifest }) => [manifest.folder, id]));
  const tested = new Map<Field, TestedPackage>();
  for (const { manifest } of units) tested.set(manifest, { manifest, launches: await launchesOf(project, manifest) });

  const mapped = units.map((unit) => {
    const needs = needsOf(project, unit.manifest, unit.install.pnpm, ids);
    const node = unit.kind === "component" ? componentOf(project, unit, needs) : aggregatorOf(unit, needs, ids);
    const around = unique([unit.manifest, unit.install.top]).flatMap((manifest) => tested.get(manifest) ?? []);
    return { node, needs, tests: testFilesOf(context, unit, around) };
  });
  const nodes = mapped.map(({ node }) => node);
  return {
    roots: installs.map(rootOf),
    nodes: [...nodes, ...withBuiltImports(project, fileTests(graph, mapped), nodes), ...installs.flatMap(runnersOf)],
    problems: [...problems, ...mapped.flatMap(({ needs }) => needs.problems)],
  };
}

/** A folder of real tests may have a `package.json` too, to set their module type or to list what they need. */
function isSampleProject(project: Project, manifest: RepoPath): boolean {
  const folder = folderOf(manifest);
  return isFixture(manifest) && isFixture(folder) && packageIn(project, folder)?.name !== undefined;
}

function unitOf(install: Install, manifest: Field, files: readonly FileNode[]): Unit {
  const { folder } = manifest;
  const isPublished =
    manifest.at("private").value !== true && ["main", "exports", "bin"].some((key) => manifest.at(key).exists);
  const isTop = manifest === install.top;
  const isBare = manifest.at("scripts").exists && files.every(({ name }) => /^package\.json$|\.md$|^\./.test(name));
  const onlyGroups = isTop ? install.members.length > 0 && !isPublished : isBare;
  const kind = onlyGroups ? "aggregator" : "component";
  const name = manifest.at("name").text || folder || UNNAMED_ROOT;
  return { id: buildNodeId(kind, install.manager, folder, name), kind, name, manifest, install, files };
}

function componentOf(project: Project, unit: Unit, needs: Needs): Component {
  const { manifest, install, files } = unit;
  const sources = files
    .filter(
      (file) => SOURCE_FILE.test(file.path) && ["source", "generated"].includes(roleWithin(manifest.folder, file)),
    )
    .map(({ path }) => path);
  return {
    ...commonOf(unit, needs),
    kind: "component",
    dependsOn: distinctEdges(needs.edges),
    type: typeOf(manifest),
    language: languageOf(sources.length > 0 ? sources : files.map(({ path }) => path)),
    artifact: artifactOf(project, manifest),
    sources,
    command: scriptCommand(install.manager, manifest, "build"),
  };
}

function aggregatorOf(unit: Unit, needs: Needs, ids: ReadonlyMap<RepoPath, string>): Aggregator {
  const { top, members, listing = top } = unit.install;
  const grouped = unit.manifest === top ? members.flatMap(({ folder }) => ids.get(folder) ?? []) : [];
  const edges = grouped.map((to) => ({ to, evidence: listing.evidence }));
  return { ...commonOf(unit, needs), kind: "aggregator", dependsOn: distinctEdges([...needs.edges, ...edges]) };
}

function commonOf({ id, name, manifest, install }: Unit, needs: Needs) {
  const { evidence } = manifest.exists ? manifest.at("name") : (install.listing ?? manifest);
  return {
    id,
    name,
    system: install.manager,
    folder: manifest.folder,
    evidence: [evidence],
    packages: distinctPackages(needs.packages),
  };
}

function typeOf(manifest: Field): Component["type"] {
  if (manifest.at("bin").exists) return "executable";
  return ["main", "module", "exports", "types"].some((key) => manifest.at(key).exists)
    ? "package_library"
    : "interpreted";
}

/** Declaration files do not count, since JavaScript packages ship them too. */
function languageOf(paths: readonly RepoPath[]): string {
  const typed = paths.filter((path) => /(?<!\.d)\.[cm]?tsx?$/.test(path)).length;
  const plain = paths.filter((path) => /\.[cm]?jsx?$/.test(path)).length;
  if (typed + plain === 0) return "UNKNOWN";
  return typed >= plain ? "typescript" : "javascript";
}

/** An entry point that is not in the repository is what the build makes. */
function artifactOf(project: Project, manifest: Field): RepoPath | undefined {
  const read = packageIn(project, manifest.folder);
  const programs = [manifest.at("bin"), ...manifest.at("bin").values()];
  const exported = read ? mappedTargets(read, ".", ["node", "import", "require"]) : [];
  return [...[...programs, manifest.at("main"), manifest.at("module")].flatMap(({ text }) => text ?? []), ...exported]
    .map((entry) => joinPath(manifest.folder, entry))
    .find((path) => path && extensionOf(path) && !project.hasFile(path));
}

function testFilesOf({ project, graph }: MapContext, unit: Unit, packages: readonly TestedPackage[]): TestFile[] {
  const { manifest, install, files } = unit;
  return files.flatMap((file) => {
    const { path } = file;
    const isNamed = hasTestName(graph, path);
    if (!isNamed && !(mayBeTest(file) && isScriptOfTests(graph, path, () => project.text(path) ?? ""))) return [];
    const runner = runnerOf(project, graph, path, install.manager, packages);
    return runner && (isNamed || isFoundBy(runner, relativePath(manifest.folder, path))) ? { path, runner } : [];
  });
}

/** The scripts at the top are the project's tasks. */
function runnersOf({ manager, top }: Install): Runner[] {
  const scripts = top.at("scripts");
  const isHook = (name: string): boolean =>
    /^(pre|post)./.test(name) && scripts.at(name.replace(/^(pre|post)/, "")).exists;
  return scripts
    .entries()
    .filter(([name, { text }]) => text && !STEP_SCRIPT.test(name) && !isHook(name))
    .map(([name, { evidence }]) =>
      taskRunner(manager, name, evidence, { folder: top.folder, words: [manager, "run", name] }),
    );
}

function rootOf(install: Install): BuildRoot {
  const { manager, top, listing = top.at("name") } = install;
  return { system: manager, folder: top.folder, evidence: [listing.evidence], commands: commandsOf(install) };
}
