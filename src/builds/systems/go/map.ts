/** Maps Go modules: a component for each package, and a test for each package that has test files. */

import { groupBy, unique } from "../../../base/collections.ts";
import { baseName, joinPath, type RepoPath, relativePath } from "../../../base/paths.ts";
import {
  type BuildEdge,
  type BuildMap,
  type BuildNode,
  type BuildProblem,
  type BuildRoot,
  buildNodeId,
  type Component,
  type PackageUse,
  type Test,
} from "../../../graph/build-map.ts";
import type { MapContext } from "../../build-system.ts";
import type { Project } from "../../manifests/project.ts";
import { distinctEdges, distinctPackages, malformed, missingFolder } from "../../map/parts.ts";
import { type GoManifest, goManifest, manifestIn } from "./manifest.ts";
import { type ModuleFolders, mainModules, modulesBuiltWith, providersOf } from "./modules.ts";
import { embeddedFiles, findPackages, foreignSources, type GoFile, type GoPackage, isIgnored } from "./packages.ts";
import { modulesWithSiblings } from "./sources.ts";

interface Survey {
  readonly project: Project;
  readonly indexed: readonly RepoPath[];
  readonly packages: ReadonlyMap<RepoPath, GoPackage>;
  readonly problems: BuildProblem[];
}

/** What the imports of some files ask for. */
interface Needs {
  readonly edges: readonly BuildEdge[];
  readonly packages: readonly PackageUse[];
}

export function mapGo({ manifests, project, graph }: MapContext): BuildMap {
  const read = manifests.filter((path) => !isIgnored(path)).map((path) => goManifest(project, path));
  const modules = read.filter(({ modulePath }) => modulePath !== undefined);
  const packages = findPackages(project, new Set(modules));
  const survey: Survey = {
    project,
    indexed: graph.files().map(({ path }) => path),
    packages: new Map(packages.map((found) => [found.folder, found])),
    problems: read.flatMap((manifest) => problemsOf(project, manifest, modules)),
  };
  const nodes = packages.flatMap((found) => nodesOf(survey, found));
  const withPrograms = new Set(packages.filter(isProgram).map(({ module }) => module));
  return { roots: modules.map((module) => rootOf(module, withPrograms)), nodes, problems: survey.problems };
}

/** A replacement for a module that nobody requires does no harm. */
function problemsOf(
  project: Project,
  { path, diagnostics, namedFolders }: GoManifest,
  modules: readonly GoManifest[],
): BuildProblem[] {
  const missing = namedFolders
    .filter(({ replaced }) => !replaced || modules.some(({ requirements }) => requirements.has(replaced)))
    .filter(({ folder }) => folder === undefined || !manifestIn(project, folder, "go.mod"));
  return [
    ...malformed(path, diagnostics),
    ...missing.map(({ written, folder, line }) => missingFolder({ path, line }, written, folder, "go.mod")),
  ];
}

function rootOf(module: GoManifest, withPrograms: ReadonlySet<GoManifest>): BuildRoot {
  const { folder, path, line } = module;
  const onAll = (verb: string) => ({ folder, words: ["go", verb, "./..."] });
  const install = withPrograms.has(module) ? { install: onAll("install") } : {};
  return {
    system: "go",
    folder,
    evidence: [{ path, line }],
    commands: { build: onAll("build"), test: onAll("test"), ...install },
  };
}

function nodesOf(survey: Survey, found: GoPackage): BuildNode[] {
  const own = needsOf(survey, found, found.files, "runtime");
  const forTests = needsOf(survey, found, found.testFiles, "test");
  const component = componentOf(survey, found, { ...own, packages: [...own.packages, ...forTests.packages] });
  const tagged = [...groupBy(found.taggedTestFiles, ({ tags }) => tags.join()).values()].flatMap((testFiles) => {
    // What such a test imports may be generated only when it is to be run.
    const needs = needsOf({ ...survey, problems: [] }, found, testFiles, "test");
    return testOf(survey, { ...found, testFiles }, needs, component) ?? [];
  });
  return [component ?? [], testOf(survey, found, forTests, component) ?? [], tagged].flat();
}

function componentOf(survey: Survey, found: GoPackage, needs: Needs): Component | undefined {
  const { folder, files, module } = found;
  const clause = files.find(({ path }) => [`${baseName(folder)}.go`, "main.go"].includes(baseName(path))) ?? files[0];
  if (!clause) return undefined;
  return {
    kind: "component",
    id: idOf("component", found),
    name: nameOf(found),
    system: "go",
    folder,
    evidence: [{ path: clause.path, line: clause.line }],
    dependsOn: distinctEdges(needs.edges),
    type: isProgram(found) ? "executable" : "package_library",
    language: "go",
    artifact: isProgram(found) ? joinPath(module.folder, programName(found)) : undefined,
    sources: sourcesOf(survey, files, foreignSources(survey.project, found)),
    packages: distinctPackages(needs.packages),
    command: { folder: module.folder, words: ["go", "build", patternOf(found)] },
  };
}

function testOf(survey: Survey, found: GoPackage, needs: Needs, subject: Component | undefined): Test | undefined {
  const [first] = found.testFiles;
  if (!first) return undefined;
  const evidence = { path: first.path, line: first.line };
  const dependsOn = distinctEdges([...(subject ? [{ to: subject.id, evidence }] : []), ...needs.edges]);
  const { tags } = first;
  const variant = tags.length > 0 ? `(${tags})` : "";
  const own = tags.filter((tag) => tag !== "race");
  const options = [...(tags.includes("race") ? ["-race"] : []), ...(own.length > 0 ? [`-tags=${own}`] : [])];
  const command = { folder: found.module.folder, words: ["go", "test", ...options] };
  return {
    kind: "test",
    id: idOf("test", found) + variant,
    name: nameOf(found) + variant,
    system: "go",
    folder: found.folder,
    evidence: [evidence],
    dependsOn,
    framework: "go test",
    sources: sourcesOf(survey, found.testFiles, []),
    // A package of tests alone is there to test what it imports.
    covers: subject ? [subject.id] : dependsOn.map(({ to }) => to),
    packages: subject ? undefined : distinctPackages(needs.packages),
    selector: {
      command,
      item: patternOf(found),
      whole: variant ? undefined : { ...command, words: ["go", "test", "./..."] },
    },
    ...(variant && { isVariant: true }),
  };
}

function sourcesOf({ indexed }: Survey, files: readonly GoFile[], others: readonly RepoPath[]): RepoPath[] {
  return unique([...files.flatMap((file) => [file.path, ...embeddedFiles(indexed, file)]), ...others]).sort();
}

function needsOf(survey: Survey, { module }: GoPackage, files: readonly GoFile[], scope: PackageUse["scope"]): Needs {
  const { project } = survey;
  const [built, modules] = [project.cached(modulesOf, module.path), project.cached(modulesWithSiblings, module.path)];
  const edges: BuildEdge[] = [];
  const packages: PackageUse[] = [];
  for (const { path, imports } of files) {
    for (const { importPath, line } of imports) {
      const providers = providersOf(modules, importPath);
      const [provider] = providers;
      if (provider === undefined) continue;
      const folder = providers
        .map((prefix) => folderOfImport(modules, prefix, importPath))
        .find((candidate) => candidate !== undefined && holdsGo(project, candidate));
      const target = folder === undefined ? undefined : survey.packages.get(folder);
      if (target?.files.length) edges.push({ to: idOf("component", target), evidence: { path, line } });
      // What a sibling publishes is downloaded all the same.
      const source = target?.files.length ? (target.module.modulePath ?? provider) : provider;
      const isFetched = built.has(source) && built.get(source) === undefined;
      if (isFetched || (folder !== undefined && !target)) {
        packages.push(...requirementOf(project, module, source, scope));
      } else if (folder === undefined) {
        const message = `no Go files provide the package ${importPath}`;
        const suggestion = "Correct the import path, or generate the package's files.";
        survey.problems.push({ category: "broken_dependency", path, line, message, suggestion });
      }
    }
  }
  return { edges, packages };
}

function modulesOf(project: Project, manifest: RepoPath): ModuleFolders {
  return modulesBuiltWith(project, goManifest(project, manifest));
}

function folderOfImport(modules: ModuleFolders, modulePath: string, importPath: string): RepoPath | undefined {
  const home = modules.get(modulePath);
  return home === undefined ? undefined : joinPath(home, `.${importPath.slice(modulePath.length)}`);
}

function holdsGo(project: Project, folder: RepoPath): boolean {
  return project.filesIn(folder).some((path) => path.endsWith(".go"));
}

/** In a workspace, another member's requirement will do. */
function requirementOf(project: Project, module: GoManifest, name: string, scope: PackageUse["scope"]): PackageUse[] {
  const owner = module.requirements.has(name)
    ? module
    : mainModules(project, module).find(({ requirements }) => requirements.has(name));
  const required = owner?.requirements.get(name);
  if (!owner || !required) return [];
  return [
    { manager: "go", name, version: required.version, scope, evidence: { path: owner.path, line: required.line } },
  ];
}

function isProgram({ files }: GoPackage): boolean {
  return files[0]?.packageName === "main";
}

/** The last element of the import path that is no major version. */
function programName({ module, folder }: GoPackage): string {
  return baseName(`${module.modulePath}${patternOf({ module, folder }).slice(1)}`.replace(/\/v([2-9]|[1-9]\d+)$/, ""));
}

function patternOf({ module, folder }: Pick<GoPackage, "module" | "folder">): string {
  return folder === module.folder ? "." : `./${relativePath(module.folder, folder)}`;
}

function nameOf({ module, folder }: GoPackage): string {
  return folder || (module.modulePath ?? ".");
}

function idOf(kind: "component" | "test", found: GoPackage): string {
  return buildNodeId(kind, "go", found.module.folder, nameOf(found));
}
