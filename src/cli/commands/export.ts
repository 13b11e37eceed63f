import { type Command, Option } from "commander";
import { PortolanError } from "../../base/errors.ts";
import type { ExportedGraph } from "../../features/navigate/export.ts";
import type { ExportCsvInput } from "../../features/navigate/tables/result.ts";
import { untilInterrupted } from "../answer.ts";
import { asDot, asMermaid } from "../diagrams.ts";
import { type CommonOptions, inTerminal, invoke } from "../invoke.ts";
import { print } from "../output.ts";

const ITEMS_PER_PIECE = 1000;
const FORMATS = { json: JSON.stringify, dot: asDot, mermaid: asMermaid };

interface Options extends Partial<ExportCsvInput> {
  readonly format: keyof typeof FORMATS | "csv";
}

export function addExportCommand(program: Command): void {
  program
    .command("export")
    .description("Print the whole graph, or write it as tables")
    .addOption(new Option("--format <format>", "the format").choices([...Object.keys(FORMATS), "csv"]).default("json"))
    .addOption(
      new Option("--layer <layer>", "one layer only (default: both for json and csv, files for a diagram)").choices([
        "files",
        "symbols",
      ]),
    )
    .option("--out <folder>", "where csv writes its tables")
    .option("--repository <name>", "the name in each row of csv (default: that of the remote, else of the folder)")
    .action(async ({ format, layer, out, repository }: Options, command: Command) => {
      if (format === "csv") {
        if (out === undefined) throw new PortolanError("--format csv writes several files; name a folder with --out");
        return writeTables({ out, layer, repository }, command);
      }
      if (out !== undefined || repository !== undefined)
        throw new PortolanError(`${out === undefined ? "--repository" : "--out"} needs --format csv`);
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

async function writeTables(input: ExportCsvInput, command: Command): Promise<void> {
  const [{ exportCsvOperation }, { describeTables }] = await Promise.all([
    import("../../features/navigate/tables/operation.ts"),
    import("../../features/navigate/tables/report.ts"),
  ]);
  await untilInterrupted((signal) => invoke(command, exportCsvOperation, input, describeTables, { signal }));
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
