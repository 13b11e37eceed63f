/** Where a module's sources and artifact lie, and which of its classes Surefire and Failsafe run. */
// biome-ignore-all lint/suspicious/noTemplateCurlyInString: this is how Maven writes a property
import type { TestSelector } from "../../graph/build-map.ts";
import type { RepoPath } from "../../graph/paths.ts";
import { globMatcher } from "../globs.ts";
import type { Layers, Model } from "./model.ts";
import { select } from "./pom.ts";

const UNIT_TESTS = ["**/Test*", "**/*Test", "**/*Tests", "**/*TestCase"];
const INTEGRATION_TESTS = ["**/IT*", "**/*IT", "**/*ITCase"];

/** By packaging. Others are defined by plugins, which choose their own. */
const EXTENSIONS = new Map([
  ...["jar", "war", "ear", "rar", "hpi", "aar"].map((packaging) => [packaging, packaging] as const),
  ...["ejb", "bundle", "maven-plugin", "maven-archetype", "eclipse-plugin"].map((name) => [name, "jar"] as const),
]);

export function artifactOf(model: Model): string | undefined {
  const extension = EXTENSIONS.get(model.packaging);
  return extension && model.pathOf(`\${project.build.directory}/\${project.build.finalName}.${extension}`);
}

export function sourceFolders(model: Model): RepoPath[] {
  const written = ["src/main", "${project.build.sourceDirectory}", ...addedFolders(model, "add-source")];
  return written.flatMap((folder) => model.pathOf(folder) ?? []);
}

export function testFolders(model: Model): RepoPath[] {
  const written = [
    ...["kotlin", "groovy", "scala"].map((language) => `src/test/${language}`),
    "${project.build.testSourceDirectory}",
    ...addedFolders(model, "add-test-source"),
  ];
  return written.flatMap((folder) => model.pathOf(folder) ?? []);
}

/** Gives the way to run a class, or nothing if its name is not that of a test. */
export function testSelectors(
  model: Model,
  command: (...words: string[]) => TestSelector["command"],
): (className: string) => TestSelector | undefined {
  const failsafe = model.plugin("maven-failsafe-plugin");
  const isUnit = classMatcher(model, model.plugin("maven-surefire-plugin").all, UNIT_TESTS);
  const isIntegration = classMatcher(model, failsafe.all, INTEGRATION_TESTS);
  // The modules that are built along the way have none of the chosen tests.
  const lenient = (...plugins: string[]) => plugins.map((plugin) => `-D${plugin}.failIfNoSpecifiedTests=false`);
  const unit = { command: command("test", ...lenient("surefire")), flag: "-Dtest=", separator: "," };
  const verify = command("verify", "-Dtest=none", ...lenient("surefire", "failsafe", "it"));
  const integration = failsafe.declared.length > 0 ? { ...unit, command: verify, flag: "-Dit.test=" } : unit;
  return (item) => {
    if (isIntegration(item)) return { ...integration, item };
    return isUnit(item) ? { ...unit, item } : undefined;
  };
}

/** The usual names count too: another profile or execution may run what this configuration leaves out. */
function classMatcher(model: Model, plugin: Layers, usual: readonly string[]): (className: string) => boolean {
  const configured = select([...plugin, ...select(plugin, "executions", "execution")], "configuration", "includes")
    .flatMap(({ children }) => children)
    .flatMap(({ text }) => model.expand(text)?.split(",") ?? [])
    .map((pattern) => `**/${pattern.trim().replace(/\.(java|class|\*)$/, "")}`);
  const matches = globMatcher([...usual, ...configured]);
  return (className) => matches(className.replaceAll(".", "/"));
}

function addedFolders(model: Model, goal: string): string[] {
  const executions = select(model.plugin("build-helper-maven-plugin").declared, "executions", "execution");
  const adding = executions.filter((execution) => select(execution, "goals", "goal").some(({ text }) => text === goal));
  return select(adding, "configuration", "sources", "source").map(({ text }) => text);
}
