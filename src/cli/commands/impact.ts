import type { Command } from "commander";
import type { ImpactInput } from "../../features/impact/operation.ts";
import { renderTerminal } from "../../report/terminal.ts";
import { invoke, locatorOf } from "../invoke.ts";
import { TARGET_HELP, wholeNumber } from "../options.ts";
import { colors } from "../output.ts";

interface Options extends ImpactInput {
  readonly limit?: number;
  readonly why?: boolean;
}

const DEFAULT_LIMIT = 10;

export function addImpactCommand(program: Command): void {
  program
    .command("impact")
    .description("What a change affects, and the tests to run")
    .argument("[targets...]", TARGET_HELP)
    .option("--since <revision>", "take all that has changed since a git revision, committed or not")
    .option("--possible", "also select the tests that only possibly reach the change, and list unresolved calls")
    .option("--why", "show every step from each test to the change")
    .option("--limit <rows>", `how many rows each list shows (default: ${DEFAULT_LIMIT})`, wholeNumber)
    .action(async (targets: string[], { limit = DEFAULT_LIMIT, why, ...input }: Options, command: Command) => {
      if (limit === 0) command.error("error: --limit must be at least 1", { exitCode: 2 });
      const [{ impactOperation }, { impactReport }] = await Promise.all([
        import("../../features/impact/operation.ts"),
        import("../../features/impact/report.ts"),
      ]);
      await invoke(command, impactOperation, { targets, ...input }, (result) => {
        const commandLines = result.commandLines.map(locatorOf(command));
        return renderTerminal(impactReport({ ...result, commandLines }, { why }), colors, limit);
      });
    });
}
