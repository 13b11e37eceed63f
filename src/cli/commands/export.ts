import { type Command, Option } from "commander";
import { invoke } from "../invoke.ts";

export function addExportCommand(program: Command): void {
  program
    .command("export")
    .description("Print the whole graph")
    .addOption(new Option("--format <format>", "the format").choices(["json"]).default("json"))
    .action(async (_options, command: Command) => {
      const { exportOperation } = await import("../../operations/export.ts");
      await invoke(command, exportOperation, {}, JSON.stringify);
    });
}
