/** Works out which framework runs a test file, and from which folder. */
import { preferring } from "../../../base/collections.ts";
import { baseName, type RepoPath } from "../../../base/paths.ts";
import type { Graph } from "../../../graph/graph.ts";
import type { Field } from "../../manifests/field.ts";
import type { Project } from "../../manifests/project.ts";
import { asArgument, type TestRunner } from "../../map/file-tests.ts";
import { scriptCommand } from "./commands.ts";
import { FRAMEWORKS, type Framework } from "./frameworks.ts";
import type { Manager } from "./installs.ts";
import { isStartedBy, selectorOf } from "./test-script.ts";

/** `packages` are the manifests around the file, innermost first. */
export function runnerOf(
  project: Project,
  graph: Graph,
  path: RepoPath,
  manager: Manager,
  packages: readonly Field[],
): TestRunner {
  const imported = importsOf(graph, path);
  const named = FRAMEWORKS.filter(({ modules }) => modules.some((module) => imported.includes(module)));
  const namesakes = named.filter(({ name }) => name === named[0]?.name);
  const [framework = usualFramework(packages)] = preferring(namesakes, (each) =>
    packages.some((manifest) => isStartedBy(each, manifest)),
  );
  if (!framework) {
    const [command] = packages.flatMap((manifest) => scriptCommand(manager, manifest, "test") ?? []);
    return { framework: "UNKNOWN", selector: command && { command } };
  }
  const home =
    packages.find((manifest) => isStartedBy(framework, manifest) || isConfiguredIn(project, framework, manifest)) ??
    packages.find((manifest) => isDeclaredBy(framework, manifest)) ??
    packages[0];
  const selector = home && selectorOf(framework, manager, home, asArgument(home.folder, path));
  return { framework: framework.name, selector };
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

/** For a file that imports none. Between two that could run it, only their settings would tell. */
function usualFramework(packages: readonly Field[]): Framework | undefined {
  const [nearest = []] = packages
    .flatMap((manifest) =>
      [isStartedBy, isDeclaredBy].map((test) => FRAMEWORKS.filter((known) => test(known, manifest))),
    )
    .filter((found) => found.length > 0);
  const [first, ...others] = preferring(nearest, ({ hasGlobals }) => hasGlobals);
  return others.every(({ name }) => name === first?.name) ? first : undefined;
}

function isDeclaredBy({ modules: [provider = ""] }: Framework, manifest: Field): boolean {
  return ["devDependencies", "dependencies"].some((field) => manifest.at(field, provider).exists);
}

function isConfiguredIn(project: Project, { name }: Framework, manifest: Field): boolean {
  const isSettings = (file: string): boolean => file.startsWith(`${name}.config.`) || file.startsWith(`.${name}rc`);
  return manifest.at(name).exists || project.filesIn(manifest.folder).map(baseName).some(isSettings);
}
