import type { Command } from "commander";
import type { ToolInput } from "../../operations/build-map.ts";
import { invoke } from "../invoke.ts";
import { wholeNumber } from "../options.ts";
import { warn } from "../output.ts";

export function addBuildCommands(program: Command): void {
  program
    .command("rig")
    .description("The build map as JSON, for a model to read")
    .option("--configure", "run CMake or Meson, and with it the repository's code, to complete the map")
    .option("--build-dir <folder>", "read an existing CMake or Meson build tree")
    .option("--time-limit <seconds>", "how long --configure may run a tool (default: 300)", wholeNumber)
    .action(async (options: ToolInput, command: Command) => {
      const [{ rigOperation }, { withTools }] = await Promise.all([
        import("../../operations/rig.ts"),
        import("../../operations/build-map.ts"),
      ]);
      const { build } = await invoke(command, withTools(rigOperation), options, (rig) => JSON.stringify(rig, null, 2));
      for (const message of [...(build.problems ?? []), ...(build.partial ?? [])]) warn(message);
    });
}
