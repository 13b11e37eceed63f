import type { Command } from "commander";
import { invoke } from "../invoke.ts";
import { wholeNumber } from "../options.ts";

export function addOverviewCommand(program: Command): void {
  program
    .command("overview")
    .description("A map of the build, the modules and their central symbols")
    .argument("[folder]", "map only this folder")
    .option("--budget <tokens>", "how long the map may be", wholeNumber)
    .action(async (folder: string | undefined, { budget }: { budget?: number }, command: Command) => {
      const { overviewOperation } = await import("../../features/overview/operation.ts");
      await invoke(command, overviewOperation, { folder, budget }, ({ text }) => text);
    });
}
