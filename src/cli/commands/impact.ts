import type { Command } from "commander";
import type { ImpactInput } from "../../features/impact/operation.ts";
import { heading } from "../../report/model.ts";
import { renderTerminal } from "../../report/terminal.ts";
import { invoke, locatorOf } from "../invoke.ts";
import { addFormatOption, TARGET_HELP, wholeNumber } from "../options.ts";
import { colors } from "../output.ts";

interface Options extends ImpactInput {
  readonly limit?: number;
  readonly why?: boolean;
  readonly all?: boolean;
  readonly format?: "text" | "markdown";
}

const DEFAULT_LIMIT = 10;

export function addImpactCommand(program: Command): void {
  addFormatOption(program.command("impact"), "markdown")
    .description("What a change affects, and the tests to run")
    .argument("[targets...]", TARGET_HELP)
    .option("--since <revision>", "take all that has changed since a git revision, committed or not")
    .option("--possible", "also select the tests that only possibly reach the change, and list unresolved calls")
    .option("--why", "show every step from each test to the change")
    .option("--all", "list all the code, endpoints and tests that are otherwise only counted")
    .option("--limit <rows>", `how many rows each list shows (default: ${DEFAULT_LIMIT})`, wholeNumber)
    .action(async (targets: string[], { why, all, format, ...options }: Options, command: Command) => {
      const { limit = all ? Number.MAX_SAFE_INTEGER : DEFAULT_LIMIT, ...input } = options;
      if (limit === 0) command.error("error: --limit must be at least 1", { exitCode: 2 });
      const [{ impactOperation }, { impactReport }, { renderComment }] = await Promise.all([
        import("../../features/impact/operation.ts"),
        import("../../features/impact/report.ts"),
        import("../../report/comment.ts"),
      ]);
      await invoke(command, impactOperation, { targets, ...input }, (result) => {
        const commandLines = result.commandLines.map(locatorOf(command));
        const report = impactReport({ ...result, commandLines }, { why, all });
        return format === "markdown"
          ? renderComment([heading("Impact"), ...report], limit)
          : renderTerminal(report, colors, limit);
      });
    });
}
