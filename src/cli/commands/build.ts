import { type Command, Option } from "commander";
import type { ToolInput } from "../../features/build/build-map.ts";
import type { BuildListInput, BuildValidateInput } from "../../features/build/operations.ts";
import { LIST_KINDS, LIST_ORDERS, SEVERITIES } from "../../features/build/request.ts";
import type { RigInput } from "../../features/build/rig-operation.ts";
import type { Caveats } from "../../features/build/summary.ts";
import { COMPONENT_TYPES } from "../../graph/build-map.ts";
import type { Report } from "../../report/model.ts";
import type { Operation } from "../../session/operation.ts";
import { type Format, invoke, type Locator, locatorOf } from "../invoke.ts";
import { wholeNumber } from "../options.ts";
import { warn } from "../output.ts";

type Questions = typeof import("../../features/build/operations.ts");
type Reports = typeof import("../../features/build/report.ts");

const NODE_HELP = "a name, an id, a folder, a source file or a built file";
const TRANSITIVE_HELP = "follow the edges all the way";

export function addBuildCommands(program: Command): void {
  const build = addToolOptions(program.command("build"))
    .description("What is built, what it needs and what tests it; `build --help` lists the questions")
    .allowExcessArguments()
    .action(async (_options, command: Command) => {
      const [word] = command.args;
      if (word !== undefined) command.error(`error: unknown command '${word}'; \`portolan build --help\` lists them`);
      await ask(command, {}, (questions, reports) => [questions.summaryOperation, reports.summaryReport]);
    });
  addNodeCommands(build);
  addStructureCommands(build);
  addCheckCommands(build);

  addToolOptions(program.command("rig"))
    .description("The build map as JSON, for a model to read")
    .option("--focus <node>", "only this node, its tests, and all that they need")
    .option("--budget <tokens>", "how long the document may be (default: no limit)", wholeNumber)
    .action(async ({ focus, budget }: RigInput, command: Command) => {
      const { rigOperation } = await import("../../features/build/rig-operation.ts");
      const rig = await invokeWithTools(command, rigOperation, { focus, budget }, (all) =>
        JSON.stringify(all, null, 2),
      );
      warnOf(rig.build);
    });
}

function addNodeCommands(build: Command): void {
  build
    .command("list")
    .description("Components, tests or outside packages")
    .argument("[folder]", "only those in this folder")
    .addOption(new Option("--kind <kind>", "what to list (default: component)").choices(LIST_KINDS))
    .addOption(new Option("--type <type>", "components of this type").choices([...COMPONENT_TYPES, "UNKNOWN"]))
    .option("--language <name>", "components in this language")
    .option("--system <name>", "nodes of this build system")
    .option("--framework <name>", "tests that use this framework")
    .option("--name <text>", "those with this in their name")
    .option("--uses <package>", "nodes that declare this outside package")
    .option("--untested", "components that no test covers")
    .addOption(new Option("--sort <key>", "by name, or the highest count first (default: name)").choices(LIST_ORDERS))
    .action((folder: string | undefined, options: BuildListInput, command: Command) =>
      ask(command, { ...options, folder }, (questions, reports) => [
        questions.listOperation,
        (options.sort ?? "name") === "name" ? reports.listReport : reports.rankingReport,
      ]),
    );
  build
    .command("show")
    .description("All that is known of one node or outside package")
    .argument("<node>", NODE_HELP)
    .action((node: string, _options, command: Command) =>
      ask(command, { node }, (questions, reports) => [questions.showOperation, reports.shownReport]),
    );
  build
    .command("deps")
    .description("What a node needs")
    .argument("<node>", NODE_HELP)
    .option("--transitive", TRANSITIVE_HELP)
    .action((node: string, options: { transitive?: boolean }, command: Command) =>
      ask(command, { node, ...options }, (questions, reports) => [questions.depsOperation, reports.dependenciesReport]),
    );
  build
    .command("dependents")
    .description("What needs a node or outside package")
    .argument("<node>", NODE_HELP)
    .option("--transitive", TRANSITIVE_HELP)
    .action((node: string, options: { transitive?: boolean }, command: Command) =>
      ask(command, { node, ...options }, (questions, reports) => [
        questions.dependentsOperation,
        reports.dependentsReport,
      ]),
    );
}

function addStructureCommands(build: Command): void {
  const addPlain = <Result extends Caveats>(name: string, description: string, pick: Picker<object, Result>): void => {
    build
      .command(name)
      .description(description)
      .action((_options, command: Command) => ask(command, {}, pick));
  };
  addPlain("roots", "Components that no other needs", (questions, reports) => [
    questions.rootsOperation,
    reports.listReport,
  ]);
  addPlain("leaves", "Components that need no other", (questions, reports) => [
    questions.leavesOperation,
    reports.listReport,
  ]);
  build
    .command("order")
    .description("The build order, in stages that can run in parallel")
    .argument("[node]", "only what this node needs")
    .action((node: string | undefined, _options, command: Command) =>
      ask(command, { node }, (questions, reports) => [questions.orderOperation, reports.orderReport]),
    );
  addPlain("chain", "The longest chain of dependencies", (questions, reports) => [
    questions.chainOperation,
    reports.chainReport,
  ]);
  addPlain("cross-language", "Dependencies between components in different languages", (questions, reports) => [
    questions.crossLanguageOperation,
    reports.crossLanguageReport,
  ]);
  addPlain("complexity", "A score of how complex the build is", (questions, reports) => [
    questions.complexityOperation,
    reports.complexityReport,
  ]);
}

function addCheckCommands(build: Command): void {
  build
    .command("validate")
    .description("What is wrong with the build")
    .addOption(new Option("--fail-on <severity>", "exit with status 1 on a finding this severe").choices(SEVERITIES))
    .action(async (options: BuildValidateInput, command: Command) => {
      const [{ validateOperation }, { validationReport }] = await load();
      const { passed } = await invokeWithTools(command, validateOperation, options, validationReport);
      if (!passed) process.exitCode = 1;
    });
  build
    .command("diff")
    .description("How the build has changed since a revision")
    .argument("<revision>", "a branch, tag or commit")
    .action(async (revision: string, _options, command: Command) => {
      const { configure, buildDir } = command.optsWithGlobals<ToolInput>();
      if (configure || buildDir !== undefined)
        command.error("error: `build diff` compares the build files as written, without --configure or --build-dir");
      const [{ diffOperation }, { diffReport }] = await Promise.all([
        import("../../features/build/diff-operation.ts"),
        import("../../features/build/report.ts"),
      ]);
      warnOf(await invoke(command, diffOperation, { revision }, diffReport));
    });
}

function addToolOptions(command: Command): Command {
  return command
    .option("--configure", "run CMake or Meson, and with it the repository's code, to complete the map")
    .option("--build-dir <folder>", "read an existing CMake or Meson build tree")
    .option("--time-limit <seconds>", "how long --configure may run a tool (default: 300)", wholeNumber);
}

/** Picks an operation and the way to show its result, once both have been loaded. */
type Picker<Input, Result> = (
  questions: Questions,
  reports: Reports,
) => readonly [Operation<Input, Result>, (result: NoInfer<Result>, locate: Locator) => Report];

async function ask<Input, Result extends Caveats>(
  command: Command,
  input: NoInfer<Input>,
  pick: Picker<Input, Result>,
): Promise<void> {
  const [operation, format] = pick(...(await load()));
  warnOf(await invokeWithTools(command, operation, input, (result) => format(result, locatorOf(command))));
}

function load(): Promise<[Questions, Reports]> {
  return Promise.all([import("../../features/build/operations.ts"), import("../../features/build/report.ts")]);
}

async function invokeWithTools<Input, Result>(
  command: Command,
  operation: Operation<Input, Result>,
  input: Input,
  format: Format<Result>,
): Promise<Result> {
  const { configure, buildDir, timeLimit } = command.optsWithGlobals<ToolInput>();
  const { withTools } = await import("../../features/build/build-map.ts");
  return invoke(command, withTools(operation), { ...input, configure, buildDir, timeLimit }, format);
}

function warnOf({ problems = [], partial = [] }: Caveats): void {
  for (const message of [...problems, ...partial]) warn(message);
}
