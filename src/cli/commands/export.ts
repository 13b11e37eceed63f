import { type Command, Option } from "commander";
import { PortolanError } from "../../graph/errors.ts";
import type { Layer } from "../../navigate/export.ts";
import { asDot, asMermaid } from "../diagrams.ts";
import { type CommonOptions, invoke } from "../invoke.ts";

const FORMATS = { json: JSON.stringify, dot: asDot, mermaid: asMermaid };

export function addExportCommand(program: Command): void {
  program
    .command("export")
    .description("Print the whole graph")
    .addOption(new Option("--format <format>", "the format").choices(Object.keys(FORMATS)).default("json"))
    .addOption(
      new Option("--layer <layer>", "one layer only (default: both for json, files for a diagram)").choices([
        "files",
        "symbols",
      ]),
    )
    .action(async ({ format, layer }: { format: keyof typeof FORMATS; layer?: Layer }, command: Command) => {
      if (format !== "json" && command.optsWithGlobals<CommonOptions>().json)
        throw new PortolanError(`--json cannot be used with --format ${format}`);
      const { exportOperation } = await import("../../operations/export.ts");
      await invoke(
        command,
        exportOperation,
        { layer: layer ?? (format === "json" ? undefined : "files") },
        FORMATS[format],
      );
    });
}
