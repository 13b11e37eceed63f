/**
 * Which framework a project's tests use, and the commands that run them.
 *
 * Invariant: a command that finds no test fails. Where a filter cannot promise that, the whole project is run.
 */
import { derived } from "../../../base/derived.ts";
import { pathFrom } from "../../../base/paths.ts";
import type { Command, TestSelector } from "../../../graph/build-map.ts";
import { buildCommand, type Launch, testCommand } from "./commands.ts";
import type { Evaluation } from "./msbuild/evaluate.ts";
import { compareVersions, parseFramework } from "./msbuild/frameworks.ts";
import { itemsOf } from "./msbuild/items.ts";
import { isFalse, isTrue } from "./msbuild/values.ts";
import { artifactOf } from "./outputs.ts";
import type { DotnetProject } from "./project.ts";

export interface TestRuns {
  /** Runs all of the project's tests. */
  readonly all: TestSelector;
  /** Runs those whose full names hold a class's name. Absent when no filter can be trusted. */
  readonly only?: (className: string) => TestSelector;
}

/** By the names of packages, assemblies and SDKs. */
const FRAMEWORKS: readonly (readonly [RegExp, string])[] = [
  [/^tunit(\.engine)?$/, "TUnit"],
  [/^xunit(\.core|\.runner\.visualstudio|\.v3(\.core)?(\.mtp-\w+)?)?$/, "xUnit"],
  [/^nunit(\.framework|3?testadapter)?$/, "NUnit"],
  [
    /^mstest(\.test(framework|adapter)|\.sdk)?$|^microsoft\.visualstudio\.(quality|testplatform).*testframework$/,
    "MSTest",
  ],
  [/^expecto$/, "Expecto"],
];
const RUNNER_SWITCHES = ["EnableMSTestRunner", "EnableNUnitRunner", "UseMicrosoftTestingPlatformRunner"];
const namesUsedBy = derived(namesUsed);
/** Without it VSTest ends with status 0 when a filter matches nothing, or an adapter is missing. */
const STRICT = ["--", "RunConfiguration.TreatNoTestsAsError=true"];

export function testFrameworkOf(project: DotnetProject): string | undefined {
  const names = namesUsedBy(project);
  return FRAMEWORKS.find(([pattern]) => names.some((name) => pattern.test(name)))?.[1];
}

/** Nothing for a project that no runner takes: `dotnet test` would pass over it in silence. */
export function testRunsOf(project: DotnetProject, launch: Launch): TestRuns | undefined {
  const [main] = project.evaluations.plain;
  const framework = testFrameworkOf(project);
  if (project.isOldStyle) return framework === undefined ? undefined : consoleRuns(main, launch);

  const names = namesUsedBy(project);
  const isOn = (name: string): boolean => isTrue(main.property(name));
  const isXunit3 = names.some((name) => /^xunit\.v3(\.mtp-\w+)?$/.test(name));
  const hasMsTestSdk = names.includes("mstest.sdk");
  const hasVsTest = hasMsTestSdk || names.includes("microsoft.net.test.sdk") || names.includes("mstest");
  const isApplication =
    framework === "TUnit" ||
    RUNNER_SWITCHES.some(isOn) ||
    (hasMsTestSdk && !isOn("UseVSTest")) ||
    (isXunit3 && launch.usesTestingPlatform);
  if (
    isApplication &&
    !["IsTestingPlatformApplication", "IsTestApplication"].some((name) => isFalse(main.property(name)))
  ) {
    const command = launch.usesTestingPlatform ? testCommand(launch) : runCommand(project, launch);
    const passesEmpty = main.property("TestingPlatformCommandLineArguments").includes("ignore-exit-code");
    return passesEmpty ? { all: { command } } : platformRuns(framework, command);
  }
  if (isFalse(main.property("IsTestProject"))) return undefined;
  const isBridged = isXunit3 && isOn("TestingPlatformDotnetTestSupport");
  if ((hasVsTest || isOn("IsTestProject")) && !isBridged && !launch.usesTestingPlatform)
    return byFullName({ command: testCommand(launch), flag: "--filter=", after: STRICT });
  return isXunit3 || framework === "Expecto" ? { all: { command: runCommand(project, launch) } } : undefined;
}

export function commandOf({ command, after = [] }: TestSelector): Command {
  return { ...command, words: [...command.words, ...after] };
}

function consoleRuns(main: Evaluation, launch: Launch): TestRuns | undefined {
  const { folder, words } = buildCommand(launch);
  const artifact = artifactOf(main);
  if (artifact === undefined) return undefined;
  const command = { folder, before: [words], words: ["vstest.console", `./${pathFrom(folder, artifact)}`] };
  return byFullName({ command, flag: "--TestCaseFilter:", after: STRICT });
}

/** The name has no closing dot, so that it matches nested classes and fixtures with arguments too. */
function byFullName(selector: TestSelector): TestRuns {
  const all = { ...selector, separator: "|" };
  return { all, only: (name) => ({ ...all, item: `FullyQualifiedName~${name}` }) };
}

function platformRuns(framework: string | undefined, command: Command): TestRuns {
  if (framework === "MSTest" || framework === "NUnit") return byFullName({ command, flag: "--filter=" });
  // How TUnit's filters name a nested class depends on its version.
  if (framework !== "xUnit") return { all: { command } };
  const filtered = { ...command, words: [...command.words, "--filter-class"] };
  return { all: { command }, only: (name) => ({ command: filtered, item: `*${name}*` }) };
}

/** A test program is run for one target framework: the newest. */
function runCommand({ frameworks, evaluations }: DotnetProject, { folder, target, options }: Launch): Command {
  const versionOf = (moniker: string): string => parseFramework(moniker)?.version ?? "0";
  const newest = frameworks.toSorted((left, right) => compareVersions(versionOf(right), versionOf(left))).slice(0, 1);
  const chosen = evaluations.plain[0].property("TargetFrameworks")
    ? newest.flatMap((name) => ["--framework", name])
    : [];
  const properties = options.map((option) => option.replace(/^-p:/, "--property:"));
  return { folder, words: ["dotnet", "run", "--project", target, ...chosen, ...properties, "--"] };
}

function namesUsed({ evaluations, declared }: DotnetProject): string[] {
  const [main] = evaluations.plain;
  const written = [...declared.packages, ...itemsOf(main, "Reference")].map(({ name }) => name);
  return [...written, ...main.sdks].map((name) => name.replace(/[,/].*/s, "").toLowerCase());
}
