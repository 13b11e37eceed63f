import { type Command, Option } from "commander";
import { PortolanError } from "../../base/errors.ts";
import type { ExportedGraph, Layer } from "../../features/navigate/export.ts";
import { asDot, asMermaid } from "../diagrams.ts";
import { type CommonOptions, inTerminal } from "../invoke.ts";
import { print } from "../output.ts";

const ITEMS_PER_PIECE = 1000;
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
      const { exportOperation } = await import("../../features/navigate/export-operation.ts");
      await inTerminal(command, async ({ run, show }) => {
        const graph = await run(exportOperation, { layer: layer ?? (format === "json" ? undefined : "files") });
        if (format === "json" && !process.stdout.isTTY) printInPieces(graph);
        else show(graph, FORMATS[format]);
      });
    });
}

/** As one string, the JSON of a large repository takes much memory, and may pass the limit on a string's length. */
function printInPieces(graph: ExportedGraph): void {
  const lists: [string, readonly unknown[]][] = Object.entries(graph);
  for (const [index, [name, items]] of lists.entries()) {
    process.stdout.write(`${index === 0 ? "{" : "],"}"${name}":[`);
    for (let start = 0; start < items.length; start += ITEMS_PER_PIECE) {
      const piece = JSON.stringify(items.slice(start, start + ITEMS_PER_PIECE)).slice(1, -1);
      process.stdout.write(start === 0 ? piece : `,${piece}`);
    }
  }
  print("]}");
}
