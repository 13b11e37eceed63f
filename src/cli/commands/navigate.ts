import type { Command } from "commander";
import type { FindInput, WalkInput } from "../../features/navigate/operations.ts";
import type { ShowInput } from "../../features/navigate/show-operation.ts";
import type { Operation } from "../../session/operation.ts";
import { type Format, invoke } from "../invoke.ts";
import { POSSIBLE_HELP, TARGET_HELP, wholeNumber } from "../options.ts";
import { colors } from "../output.ts";

const loadOperations = () => import("../../features/navigate/operations.ts");
const loadReports = () => import("../../features/navigate/report/index.ts");

export function addNavigationCommands(program: Command): void {
  program
    .command("find")
    .description("Symbols and files by a whole, partial, abbreviated or misspelt name")
    .argument("<query>")
    .option("--kind <kinds>", "only these kinds, such as class,interface", (text: string, kinds: string[] = []) => [
      ...kinds,
      ...text.split(","),
    ])
    .option("--limit <count>", "how many to list (default: 20)", wholeNumber)
    .action(async (query: string, { kind, limit }: { kind?: FindInput["kinds"]; limit?: number }, command: Command) => {
      const [{ findOperation }, { findReport }] = await Promise.all([loadOperations(), loadReports()]);
      await invoke(command, findOperation, { query, kinds: kind, limit }, findReport);
    });
  program
    .command("show")
    .description("A symbol's source, members, supertypes and subtypes")
    .argument("<target>", TARGET_HELP)
    .option("--budget <tokens>", "the most that the answer may take (default: the budget setting)", wholeNumber)
    .option("--possible", POSSIBLE_HELP)
    .action(async (target: string, options: Omit<ShowInput, "target">, command: Command) => {
      const [{ showOperation }, { showReport }, { renderTerminalWithin }] = await Promise.all([
        import("../../features/navigate/show-operation.ts"),
        loadReports(),
        import("../../report/budget.ts"),
      ]);
      await invoke(command, showOperation, { target, ...options }, (result) =>
        renderTerminalWithin(showReport(result, options), colors, result.budget),
      );
    });
  program
    .command("callers")
    .description("What calls or uses a symbol, and every other place where its name occurs")
    .argument("<target>", TARGET_HELP)
    .option("--depth <steps>", "how many steps to follow (default: 1)", wholeNumber)
    .option("--possible", "list every possible use, the unlikely ones too")
    .option("--tests", "list the uses in tests, rather than count them")
    .action(async (target: string, options: Omit<WalkInput, "target"> & { tests?: boolean }, command: Command) => {
      const [{ callersOperation }, { callersReport }] = await Promise.all([loadOperations(), loadReports()]);
      const { depth, possible } = options;
      await invoke(command, callersOperation, { target, depth, possible }, (result) => callersReport(result, options));
    });
  addWalkCommand(
    program,
    "callees",
    "What a function, type or file calls",
    ({ calleesOperation }, { calleesReport }) => [calleesOperation, calleesReport],
  );
  addWalkCommand(program, "deps", "What a file, folder or type depends on", ({ depsOperation }, { depsReport }) => [
    depsOperation,
    depsReport,
  ]);
  addWalkCommand(
    program,
    "dependents",
    "What depends on a file, folder or type",
    ({ dependentsOperation }, { dependentsReport }) => [dependentsOperation, dependentsReport],
  );
  program
    .command("path")
    .description("The shortest chain from one piece of code to another")
    .argument("<from>", TARGET_HELP)
    .argument("<to>", "likewise")
    .option("--possible", POSSIBLE_HELP)
    .option("--quote", "show the line of code at each step")
    .action(async (from: string, to: string, options: { possible?: boolean; quote?: boolean }, command: Command) => {
      const [{ pathOperation }, { pathReport }] = await Promise.all([loadOperations(), loadReports()]);
      await invoke(command, pathOperation, { from, to, ...options }, (result) => pathReport(result, from, to));
    });
  program
    .command("cycles")
    .description("Groups of files that import each other")
    .action(async (_options, command: Command) => {
      const [{ cyclesOperation }, { cyclesReport }] = await Promise.all([loadOperations(), loadReports()]);
      await invoke(command, cyclesOperation, {}, cyclesReport);
    });
}

function addWalkCommand<Result>(
  program: Command,
  name: string,
  description: string,
  choose: (
    operations: Awaited<ReturnType<typeof loadOperations>>,
    reports: Awaited<ReturnType<typeof loadReports>>,
  ) => [Operation<WalkInput, Result>, Format<Result>],
): void {
  program
    .command(name)
    .description(description)
    .argument("<target>", TARGET_HELP)
    .option("--depth <steps>", "how many steps to follow (default: 1)", wholeNumber)
    .option("--possible", POSSIBLE_HELP)
    .action(async (target: string, options: Omit<WalkInput, "target">, command: Command) => {
      const [operation, report] = choose(...(await Promise.all([loadOperations(), loadReports()])));
      await invoke(command, operation, { target, ...options }, report);
    });
}
