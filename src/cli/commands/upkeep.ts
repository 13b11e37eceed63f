import type { Command } from "commander";
import type { IndexInput } from "../../features/status/operations.ts";
import { invoke } from "../invoke.ts";

export function addUpkeepCommands(program: Command): void {
  program
    .command("index")
    .description("Bring the whole index up to date; other commands update what they need")
    .option("--force", "build it from nothing")
    .action(async (options: IndexInput, command: Command) => {
      const [{ indexOperation }, { indexReport }] = await load();
      await invoke(command, indexOperation, options, (result) => indexReport(result, performance.now() / 1000));
    });
  program
    .command("status")
    .description("What is indexed, what was skipped and why, and which imports are unresolved")
    .action(async (_options, command: Command) => {
      const [{ statusOperation }, { statusReport }] = await load();
      await invoke(command, statusOperation, {}, statusReport);
    });
}

function load() {
  return Promise.all([import("../../features/status/operations.ts"), import("../../features/status/report.ts")]);
}
