/** Works out which framework runs a test file, and from which folder. */
import { preferring } from "../../graph/collections.ts";
import type { Graph } from "../../graph/graph.ts";
import { baseName, type RepoPath } from "../../graph/paths.ts";
import type { Field } from "../field.ts";
import type { TestRunner } from "../file-tests.ts";
import type { Project } from "../project.ts";
import { programWords } from "./commands.ts";
import type { Manager } from "./installs.ts";

interface Framework {
  readonly name: string;
  /** The package that provides it, then any other module that its tests import. */
  readonly modules: readonly string[];
  /** How a script starts it. */
  readonly program: readonly string[];
  /** Make it run the files that follow, once. */
  readonly options?: readonly string[];
  /** It comes with the runtime. */
  readonly isBuiltIn?: boolean;
  /** Its tests can do without importing it. */
  readonly hasGlobals?: boolean;
  /** Its settings alone choose the files. */
  readonly takesNoFiles?: boolean;
}

const FRAMEWORKS: readonly Framework[] = [
  { name: "vitest", modules: ["vitest"], program: ["vitest"], options: ["--run"], hasGlobals: true },
  {
    name: "jest",
    modules: ["react-scripts"],
    program: ["react-scripts", "test"],
    options: ["--watchAll=false", "--runTestsByPath"],
    hasGlobals: true,
  },
  {
    name: "jest",
    modules: ["jest", "@jest/globals"],
    program: ["jest"],
    options: ["--runTestsByPath"],
    hasGlobals: true,
  },
  { name: "mocha", modules: ["mocha"], program: ["mocha"], hasGlobals: true },
  { name: "jasmine", modules: ["jasmine"], program: ["jasmine"], hasGlobals: true },
  { name: "karma", modules: ["karma"], program: ["karma"], hasGlobals: true, takesNoFiles: true },
  { name: "ava", modules: ["ava"], program: ["ava"] },
  { name: "tap", modules: ["tap"], program: ["tap"] },
  { name: "tape", modules: ["tape"], program: ["tape"] },
  { name: "playwright", modules: ["@playwright/test"], program: ["playwright", "test"] },
  { name: "node:test", modules: ["node:test"], program: ["node", "--test"], isBuiltIn: true },
  { name: "bun:test", modules: ["bun:test"], program: ["bun", "test"], isBuiltIn: true },
];

/** More than one command, a list of files of its own, or a run that never ends. */
const UNFIT_SCRIPT = /[&|;*<>]|--watch\b/;

/** `packages` are the manifests around the file, innermost first. */
export function runnerOf(
  project: Project,
  graph: Graph,
  path: RepoPath,
  manager: Manager,
  packages: readonly Field[],
): TestRunner {
  const imported = graph.looseEndsFrom(path).flatMap(({ kind, name }) => (kind === "imports" ? name : []));
  const framework =
    FRAMEWORKS.find(({ modules }) => modules.some((module) => imported.includes(module))) ?? usualFramework(packages);
  if (!framework) return { framework: "UNKNOWN" };
  const home =
    packages.find((manifest) => isStartedBy(framework, manifest) || isConfiguredIn(project, framework, manifest)) ??
    packages.find((manifest) => isDeclaredBy(framework, manifest)) ??
    packages[0];
  if (!home || framework.takesNoFiles) return { framework: framework.name };
  const words = [...startOf(framework, manager, home), ...(framework.options ?? [])];
  return { framework: framework.name, command: { folder: home.folder, words } };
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

/** The `test` script is preferred, for the options and variables that it sets. */
function startOf(framework: Framework, manager: Manager, home: Field): readonly string[] {
  if (isStartedBy(framework, home) && !UNFIT_SCRIPT.test(testScript(home))) {
    return [manager, "run", "test", ...(manager === "npm" ? ["--"] : [])];
  }
  return framework.isBuiltIn ? framework.program : programWords(manager, framework.program);
}

function isStartedBy({ program }: Framework, manifest: Field): boolean {
  const words = testScript(manifest).split(/\s+/);
  return program.every((word) => words.includes(word));
}

function isDeclaredBy({ modules: [provider = ""] }: Framework, manifest: Field): boolean {
  return ["devDependencies", "dependencies"].some((field) => manifest.at(field, provider).exists);
}

function isConfiguredIn(project: Project, { name }: Framework, manifest: Field): boolean {
  const isSettings = (file: string): boolean => file.startsWith(`${name}.config.`) || file.startsWith(`.${name}rc`);
  return manifest.at(name).exists || project.filesIn(manifest.folder).map(baseName).some(isSettings);
}

function testScript(manifest: Field): string {
  return manifest.at("scripts", "test").text ?? "";
}
