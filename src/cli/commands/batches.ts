import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { type Command, Option } from "commander";
import { PortolanError } from "../../base/errors.ts";
import { count } from "../../base/plural.ts";
import type { ScanResult } from "../../features/batches/document.ts";
import type { BatchesInput } from "../../features/batches/operation.ts";
import { type CommonOptions, inTerminal } from "../invoke.ts";
import { wholeNumber } from "../options.ts";
import { note, print, safeToShow, warn } from "../output.ts";
import { readStandardInput } from "../standard-input.ts";

interface Options extends Pick<BatchesInput, "since" | "maxTokens" | "split"> {
  readonly changedFiles?: string;
  readonly scanResult?: string;
  readonly output?: string;
}

const MAX_WARNINGS = 5;
const MOST_PIPED_MEGABYTES = 200;

export function addBatchesCommand(program: Command): void {
  program
    .command("batches")
    .description("Groups of files to analyse together, as JSON")
    .option("--changed-files <file>", "only the files that this one lists, one path to a line; - reads standard input")
    .option("--since <revision>", "only the files that have changed since this branch, tag or commit")
    .option("--scan-result <file>", "take the files and imports from this scan-result.json")
    .option("--output <file>", "write to this file (default: standard output)")
    .option("--max-tokens <tokens>", "the most source in one batch (default: no limit)", wholeNumber)
    .addOption(
      new Option("--split <how>", "how to cut a large community (default: paths; edges with --max-tokens)").choices([
        "paths",
        "edges",
      ]),
    )
    .action(async ({ changedFiles, scanResult, output, ...options }: Options, command: Command) => {
      const { batchesOperation } = await import("../../features/batches/operation.ts");
      const input = {
        ...options,
        changedFiles: changedFiles === undefined ? undefined : await readPaths(changedFiles),
        scanResult: scanResult === undefined ? undefined : await readScanResult(scanResult),
      };
      const { document, warnings } = await inTerminal(command, ({ run }) => run(batchesOperation, input));
      if (output === undefined) print(JSON.stringify(safeToShow(document), undefined, 2));
      else await writeText(output, JSON.stringify(document, undefined, 2));

      const shown = command.optsWithGlobals<CommonOptions>().verbose ? warnings : warnings.slice(0, MAX_WARNINGS);
      for (const warning of shown) warn(warning);
      if (shown.length < warnings.length) warn(`${warnings.length - shown.length} more; --verbose lists them`);
      if (output !== undefined) note(`wrote ${count(document.totalBatches, "batch", "batches")} to ${output}`);
    });
}

async function readPaths(file: string): Promise<string[]> {
  const text = await readText(file);
  // As git lists them with `-z`.
  return text.split(text.includes("\0") ? "\0" : "\n");
}

/** The operation checks its shape. */
async function readScanResult(file: string): Promise<ScanResult> {
  const text = await readText(file);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new PortolanError(`${file} is not valid JSON: ${(error as SyntaxError).message}`);
  }
}

async function readText(file: string): Promise<string> {
  if (file === "-")
    return readStandardInput(MOST_PIPED_MEGABYTES * 1e6, `standard input is larger than ${MOST_PIPED_MEGABYTES} MB`);
  const { decodeText } = await import("../../scan/text.ts");
  try {
    return decodeText(await readFile(file));
  } catch (error) {
    throw new PortolanError(`cannot read ${file}: ${(error as Error).message}`);
  }
}

async function writeText(file: string, text: string): Promise<void> {
  try {
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, text);
  } catch (error) {
    throw new PortolanError(`cannot write ${file}: ${(error as Error).message}`);
  }
}
