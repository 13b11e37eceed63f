/** What every command does: open the repository, run one operation, and print its result. */
import type { Command } from "commander";
import { describeIndex, describeWarnings } from "../features/status/index-summary.ts";
import { inFolder } from "../graph/commands.ts";
import type { Diagnostic, Evidence } from "../graph/model.ts";
import type { Progress } from "../indexing/progress.ts";
import type { Report } from "../report/model.ts";
import { renderTerminal } from "../report/terminal.ts";
import type { FlowControls, Runnable, Session } from "../session/operation.ts";
import { tuneForIndexing } from "./engine.ts";
import { colors, note, print, safeToShow, warn } from "./output.ts";
import { progressBar } from "./progress-bar.ts";

export interface CommonOptions {
  readonly C?: string;
  readonly json?: boolean;
  readonly verbose?: boolean;
}

/** How a result is shown without `--json`: as a report, or as text that is ready to print. */
export type Format<Result> = (result: Result) => Report | string;

/** An open repository, for a command that prints as it goes or runs several operations. */
export interface Terminal {
  run<Input, Result>(operation: Runnable<Input, Result>, input: Input, controls?: FlowControls): Promise<Result>;
  /** Prints the result as JSON under `--json`, and otherwise as `format` has it. */
  show<Result>(result: Result, format: Format<Result>): void;
}

/** Runs one operation and shows its result. Returns it too. */
export function invoke<Input, Result>(
  command: Command,
  operation: Runnable<Input, Result>,
  input: Input,
  format: Format<Result>,
  controls?: FlowControls,
): Promise<Result> {
  return inTerminal(command, async ({ run, show }) => {
    const result = await run(operation, input, controls);
    show(result, format);
    return result;
  });
}

export async function inTerminal<T>(command: Command, work: (terminal: Terminal) => Promise<T>): Promise<T> {
  const { json, verbose } = command.optsWithGlobals<CommonOptions>();
  const [{ Runner }, { root, cacheFolder, workingFolder }] = await Promise.all([
    import("../service/runner.ts"),
    foldersOf(command),
  ]);
  const runner = new Runner(root, cacheFolder);
  const progress = await progressBar();
  const onProgress = (report: Progress): void => {
    tuneForIndexing(report);
    progress.update(report);
  };
  let isFirstSession = true;
  const onSession = (session: Session): void => {
    progress.stop();
    if (!isFirstSession) return;
    isFirstSession = false;
    if (verbose) for (const line of describeIndex(session)) note(line);
  };
  const nameOfField = (field: string): string => flagFor(field, command) ?? field;
  try {
    return await work({
      run: (operation, input, controls) =>
        runner
          .run(operation, input, {
            onNotice: note,
            ...controls,
            onProgress,
            onSession,
            onWarnings,
            workingFolder,
            nameOfField,
          })
          .finally(progress.stop),
      show: (result, format) =>
        print(
          json
            ? JSON.stringify(result, undefined, process.stdout.isTTY ? 2 : undefined)
            : textOf(format(safeToShow(result))),
        ),
    });
  } finally {
    await runner.close();
  }
}

function textOf(shown: Report | string): string {
  return typeof shown === "string" ? shown : renderTerminal(shown, colors);
}

/** The folders that the command line stands for, all absolute. */
export async function foldersOf(command: Command): Promise<Record<"root" | "workingFolder" | "cacheFolder", string>> {
  const { C: folder } = command.optsWithGlobals<CommonOptions>();
  const [{ findRoot, realFolder }, { defaultCacheFolder }] = await Promise.all([
    import("../scan/work-tree.ts"),
    import("../store/location.ts"),
  ]);
  const workingFolder = realFolder(folder ?? ".");
  return {
    root: folder === undefined ? findRoot(".") : workingFolder,
    workingFolder,
    cacheFolder: defaultCacheFolder(),
  };
}

/** Makes a line of shell in a result work from where the user is, which `-C` does not move. */
export type Locator = (line: string) => string;

export function locatorOf(command: Command): Locator {
  const { C: folder = "" } = command.optsWithGlobals<CommonOptions>();
  return (line) => inFolder(folder, line);
}

/** A subcommand also takes the options of the commands above it. */
function flagFor(field: string, { options, parent }: Command): string | undefined {
  const flag = options.find((option) => option.attributeName() === field)?.long;
  return flag ?? (parent ? flagFor(field, parent) : undefined);
}

function onWarnings(warnings: readonly (Diagnostic & Evidence)[]): void {
  for (const message of describeWarnings(warnings)) warn(message);
}
