/** Works out which framework runs a test file, and from which folder. */
import { preferring } from "../../../base/collections.ts";
import { baseName, type RepoPath } from "../../../base/paths.ts";
import type { Graph } from "../../../graph/graph.ts";
import type { Field } from "../../manifests/field.ts";
import type { Project } from "../../manifests/project.ts";
import type { TestRunner } from "../../map/file-tests.ts";
import { scriptCommand } from "./commands.ts";
import { FRAMEWORKS, type Framework } from "./frameworks.ts";
import type { Manager } from "./installs.ts";
import { fallbackFor, scriptFor } from "./launch-choice.ts";
import type { Launch } from "./launches.ts";
import { starts } from "./script-steps.ts";
import { selectorOf } from "./test-script.ts";

export interface TestedPackage {
  readonly manifest: Field;
  readonly launches: readonly Launch[];
}

export interface FoundRunner extends TestRunner {
  /** The framework's settings or conventions, or a script's list, take the file whatever its name. */
  readonly isTaken: boolean;
}

/** `packages` are those around the file, innermost first. Nothing for a file that its framework's settings refuse. */
export function runnerOf(
  project: Project,
  graph: Graph,
  path: RepoPath,
  manager: Manager,
  packages: readonly TestedPackage[],
): FoundRunner | undefined {
  const framework = importedFramework(graph, path, packages) ?? globalFramework(project, path, packages);
  if (!framework) {
    const [command] = packages.flatMap(({ manifest }) => scriptCommand(manager, manifest, "test") ?? []);
    return { framework: "UNKNOWN", selector: command && { command }, isTaken: false };
  }
  const launchesIn = ({ launches }: TestedPackage): Launch[] => launches.filter((each) => each.framework === framework);
  const homes = packages.filter((each) => isSetUpIn(project, framework, each));
  const declaring = packages.find(({ manifest }) => isDeclaredBy(framework, manifest));
  // Settings further out may take a file that a member's own leave out.
  for (const home of homes.length > 0 ? homes : [declaring ?? packages[0] ?? []].flat()) {
    const launch = scriptFor(launchesIn(home), home.manifest.folder, path) ?? fallbackFor(launchesIn(home), path);
    if (!launch) continue;
    const isTaken = launch.verdictOn(path) === "yes" || (framework.ownPaths?.test(path) ?? false);
    return { framework: framework.name, selector: selectorOf(launch, manager, home.manifest, path), isTaken };
  }
  return undefined;
}

/** The graph names Node's own modules without their prefix, and only a package called `test` has a `package`. */
export function importsOf(graph: Graph, path: RepoPath): string[] {
  return graph
    .unboundReferencesFrom(path)
    .filter(({ kind }) => kind === "imports")
    .map(({ name, outcome, package: from }) =>
      name === "test" && outcome === "external" && !from ? "node:test" : name,
    );
}

function importedFramework(graph: Graph, path: RepoPath, packages: readonly TestedPackage[]): Framework | undefined {
  const imported = importsOf(graph, path);
  const named = FRAMEWORKS.filter(({ modules }) => modules.some((module) => imported.includes(module)));
  const namesakes = named.filter(({ name }) => name === named[0]?.name);
  return preferring(namesakes, (framework) => packages.some((each) => isStartedBy(framework, each)))[0];
}

/** For a file that imports none. */
function globalFramework(project: Project, path: RepoPath, packages: readonly TestedPackage[]): Framework | undefined {
  const isPresent = (framework: Framework): boolean =>
    packages.some((each) => isSetUpIn(project, framework, each) || isDeclaredBy(framework, each.manifest));
  const owner = FRAMEWORKS.find((framework) => framework.ownPaths?.test(path) && isPresent(framework));
  if (owner) return owner;
  const usual = usualFramework(packages);
  for (const { manifest, launches } of packages) {
    // Another framework than the usual one needs more to go on than that it might run the file.
    const able = launches.filter((each) => each.framework === usual || each.verdictOn(path) === "yes");
    const launch = scriptFor(able, manifest.folder, path);
    if (launch) return launch.framework;
    if (launches.some(({ framework, script }) => framework === usual && script)) break;
  }
  return usual;
}

/** Between two that could run a file, only their settings would tell. */
function usualFramework(packages: readonly TestedPackage[]): Framework | undefined {
  const general = FRAMEWORKS.filter(({ ownPaths }) => !ownPaths);
  const [nearest = []] = packages
    .flatMap(({ manifest }) =>
      [isTestScriptOf, isDeclaredBy].map((test) => general.filter((known) => test(known, manifest))),
    )
    .filter((found) => found.length > 0);
  const [first, ...others] = preferring(nearest, ({ hasGlobals }) => hasGlobals);
  return others.every(({ name }) => name === first?.name) ? first : undefined;
}

function isSetUpIn(project: Project, framework: Framework, home: TestedPackage): boolean {
  return isStartedBy(framework, home) || isConfiguredIn(project, framework, home.manifest);
}

function isStartedBy(framework: Framework, { manifest, launches }: TestedPackage): boolean {
  return isTestScriptOf(framework, manifest) || launches.some((each) => each.framework === framework && each.script);
}

/** Even by a script that cannot be taken apart. */
function isTestScriptOf(framework: Framework, manifest: Field): boolean {
  return starts(framework, manifest.at("scripts", "test").text?.split(/\s+/) ?? []);
}

function isDeclaredBy({ modules: [provider = ""] }: Framework, manifest: Field): boolean {
  return ["devDependencies", "dependencies"].some((field) => manifest.at(field, provider).exists);
}

function isConfiguredIn(project: Project, { name }: Framework, manifest: Field): boolean {
  const isSettings = (file: string): boolean => file.startsWith(`${name}.config.`) || file.startsWith(`.${name}rc`);
  return manifest.at(name).exists || project.filesIn(manifest.folder).map(baseName).some(isSettings);
}
