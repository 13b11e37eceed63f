/** Which of a module's classes Surefire and Failsafe run, and the commands that make them. */

import { unique } from "../../../base/collections.ts";
import type { Command, TestSelector } from "../../../graph/build-map.ts";
import { globMatcher } from "../../manifests/globs.ts";
import { type Element, select } from "../../manifests/xml.ts";
import type { TestClass } from "../jvm/test-classes.ts";
import type { Layers, Model } from "./model.ts";

export interface Launch {
  /** Adds to the words that start Maven on the module. */
  readonly command: (...words: string[]) => Command;
  /** Whether other modules are built along the way, which have none of the chosen tests. */
  readonly buildsOthers: boolean;
}

const UNIT_TESTS = ["**/Test*", "**/*Test", "**/*Tests", "**/*TestCase"];
const INTEGRATION_TESTS = ["**/IT*", "**/*IT", "**/*ITCase"];
/** The settings under which a failing test fails no build, each with the property that it takes by default. */
const SILENCERS = [
  ["skip", "maven.test.skip"],
  ["skipTests", "skipTests"],
  ["testFailureIgnore", "maven.test.failure.ignore"],
] as const;

/** Of `classes`, those with the name of a test. */
export function testsOf(
  model: Model,
  classes: readonly TestClass[],
  { command, buildsOthers }: Launch,
): (TestClass & { readonly selector: TestSelector | undefined })[] {
  const [surefire, failsafe] = [model.plugin("maven-surefire-plugin"), model.plugin("maven-failsafe-plugin")];
  const isUnit = classMatcher(model, surefire.all, UNIT_TESTS);
  const isIntegration = classMatcher(model, failsafe.all, INTEGRATION_TESTS);
  const lenient = (...plugins: string[]) => plugins.map((plugin) => `-D${plugin}.failIfNoSpecifiedTests=false`);

  const unitOptions = unsilencing(model, surefire.all, SILENCERS);
  const unit = unitOptions && {
    command: command("test", ...unitOptions, ...(buildsOthers ? lenient("surefire") : [])),
    flag: "-Dtest=",
  };
  const options = unsilencing(model, failsafe.all, [...SILENCERS, ["skipITs", "skipITs"]]);
  const skipping = ["-Dtest=none", ...lenient("surefire", ...(buildsOthers ? ["failsafe", "it"] : []))];
  const verify = options && {
    command: command("verify", ...unboundGoals(failsafe.all), ...options, ...skipping),
    flag: "-Dit.test=",
  };
  const integration = failsafe.declared.length > 0 ? verify : unit;

  return classes
    .filter(({ name }) => isUnit(name) || isIntegration(name))
    .map((test) => {
      const { name, hasNestedTests } = test;
      const way = isIntegration(name) ? integration : unit;
      const item = hasNestedTests ? `${name},${name}$*` : name;
      return { ...test, selector: way && { ...way, item, separator: "," } };
    });
}

/** Without `integration-test` Failsafe runs nothing, and without `verify` its failures fail no build. */
function unboundGoals(failsafe: Layers): string[] {
  const bound = select(failsafe, "executions", "execution", "goals", "goal").map(({ text }) => text);
  return ["integration-test", "verify"].filter((goal) => !bound.includes(goal)).map((goal) => `failsafe:${goal}`);
}

/** The options that undo what the POM sets. Nothing when it sets one in a way that no option overrides. */
function unsilencing(
  model: Model,
  plugin: Layers,
  silencers: readonly (readonly [setting: string, property: string])[],
): string[] | undefined {
  const properties = silencers
    .map(([setting, property]) => select(plugin, "configuration", setting)[0]?.text ?? `\${${property}}`)
    .filter((written) => model.expand(written) === "true")
    .map((written) => /^\$\{([^{}]+)\}$/.exec(written)?.[1]);
  // A POM often skips the default run in favour of executions of its own.
  const hasOwnRuns = configurationsOfRuns(plugin).length > 0;
  if (properties.includes(undefined) && !hasOwnRuns) return undefined;
  return unique(properties).flatMap((property) => (property ? `-D${property}=false` : []));
}

/** The usual names count too: another profile or execution may run what this configuration leaves out. */
function classMatcher(model: Model, plugin: Layers, usual: readonly string[]): (className: string) => boolean {
  const configured = select([...select(plugin, "configuration"), ...configurationsOfRuns(plugin)], "includes")
    .flatMap(({ children }) => children)
    .flatMap(({ text }) => model.expand(text)?.split(",") ?? [])
    .map((pattern) => `**/${pattern.trim().replace(/\.(java|class|\*)$/, "")}`);
  const matches = globMatcher([...usual, ...configured]);
  return (className) => matches(className.replaceAll(".", "/"));
}

function configurationsOfRuns(plugin: Layers): readonly Element[] {
  return select(plugin, "executions", "execution", "configuration");
}
