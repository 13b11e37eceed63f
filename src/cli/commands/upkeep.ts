import type { Command } from "commander";
import { count } from "../../base/plural.ts";
import type { FileCount, IndexInput, IndexResult, StatusResult } from "../../features/status/operations.ts";
import { invoke } from "../invoke.ts";
import { placeOf, section } from "../listing.ts";
import { colors } from "../output.ts";

export function addUpkeepCommands(program: Command): void {
  program
    .command("index")
    .description("Bring the index up to date, as every other command does by itself")
    .option("--force", "build it from nothing")
    .action(async (options: IndexInput, command: Command) => {
      const { indexOperation } = await import("../../features/status/operations.ts");
      await invoke(command, indexOperation, options, formatIndex);
    });
  program
    .command("status")
    .description("What is indexed, what was skipped and why, and which imports are unresolved")
    .action(async (_options, command: Command) => {
      const { statusOperation } = await import("../../features/status/operations.ts");
      await invoke(command, statusOperation, {}, formatStatus);
    });
}

function formatIndex(result: IndexResult): string {
  const { changed, removed } = result;
  const work =
    changed + removed === 0
      ? "Nothing had changed"
      : `Updated ${count(changed + removed, "file")} in ${(performance.now() / 1000).toFixed(1)} s`;
  return `${work}. The index holds ${sizeOf(result)}.`;
}

function formatStatus(status: StatusResult): string {
  const { index, cache, skipped, unresolvedImports, warnings, diagnostics, damagedFiles } = status;
  const counts = (rows: readonly FileCount[]): string[][] =>
    rows.map(({ name, files, lines }) => [name, count(files, "file"), count(lines, "line")]);
  const messages = (rows: StatusResult["warnings"]): string[][] => rows.map((row) => [placeOf(row), row.message]);
  const stored = (label: string, { location, bytes }: StatusResult["index"]): string =>
    colors.dim(`${label}: ${location} (${(bytes / 1e6).toFixed(1)} MB)`);
  return [
    `${colors.bold(status.root)}: ${sizeOf(status)}`,
    stored("Index", index),
    stored("Cache", cache),
    ...section("Languages:", counts(status.languages)),
    ...section("Roles:", counts(status.roles)),
    ...section(
      `Skipped (${skipped.length}):`,
      skipped.map(({ path, reason }) => [path, reason]),
    ),
    ...section(
      `Unresolved imports (${unresolvedImports.length}):`,
      unresolvedImports.map((site) => [placeOf(site), site.specifier]),
    ),
    ...section(`Warnings (${warnings.length}):`, messages(warnings)),
    ...section(`Read in part (${diagnostics.length}):`, messages(diagnostics)),
    ...section(
      `Not valid UTF-8 (${damagedFiles.length}); save as UTF-8 to have all of the text read:`,
      damagedFiles.map((file) => [placeOf(file), file.affectsGraph ? "edges may be missing" : "text only"]),
    ),
  ].join("\n");
}

function sizeOf({ files, symbols, edges }: Pick<IndexResult, "files" | "symbols" | "edges">): string {
  return `${count(files, "file")}, ${count(symbols, "symbol")} and ${count(edges, "edge")}`;
}
