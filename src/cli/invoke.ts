/** What every command does: open the repository, run one operation, and print its result. */
import type { Command } from "commander";
import { count } from "../graph/words.ts";
import type { Progress } from "../indexing/progress.ts";
import type { Operation, Session } from "../operations/operation.ts";
import { tuneForIndexing } from "./engine.ts";
import { note, print, safeToShow, warn } from "./output.ts";
import { progressBar } from "./progress-bar.ts";

export interface CommonOptions {
  readonly C?: string;
  readonly json?: boolean;
  readonly verbose?: boolean;
}

const MAX_WARNINGS = 5;

/** Prints the result as JSON under `--json`, and otherwise as `format` has it. Returns it too. */
export async function invoke<Input, Result>(
  command: Command,
  operation: Operation<Input, Result>,
  input: Input,
  format: (result: Result) => string,
): Promise<Result> {
  const { C: folder, json, verbose } = command.optsWithGlobals<CommonOptions>();
  const [{ Runner }, { findRoot, realFolder }, { defaultCacheFolder }] = await Promise.all([
    import("../operations/runner.ts"),
    import("../scan/work-tree.ts"),
    import("../store/location.ts"),
  ]);
  const runner = new Runner(folder === undefined ? findRoot(".") : realFolder(folder), defaultCacheFolder());
  const progress = await progressBar();
  const onProgress = (report: Progress): void => {
    tuneForIndexing(report);
    progress.update(report);
  };
  const onSession = (session: Session): void => {
    progress.stop();
    warnOfManifests(session);
    if (verbose) describeIndex(session);
  };
  try {
    const result = await runner.run(operation, input, {
      onProgress,
      onSession,
      workingFolder: realFolder(folder ?? "."),
    });
    print(json ? JSON.stringify(result, undefined, process.stdout.isTTY ? 2 : undefined) : format(safeToShow(result)));
    return result;
  } finally {
    progress.stop();
    await runner.close();
  }
}

function warnOfManifests({ store }: Session): void {
  const warnings = store.files.diagnostics("manifests");
  for (const { path, line, message } of warnings.slice(0, MAX_WARNINGS)) warn(`${path}:${line}: ${message}`);
  if (warnings.length > MAX_WARNINGS)
    warn(`${warnings.length - MAX_WARNINGS} more like these; \`portolan status\` lists them`);
}

function describeIndex({ graph, store, refreshed }: Session): void {
  const { symbols, edges } = graph.size();
  const files = graph.files().length;
  const { changed, extracted, linked } = refreshed;
  note(`graph: ${count(files, "file")}, ${count(symbols, "symbol")}, ${count(edges, "edge")}`);
  note(`cache: ${store.location}`);
  note(
    `refresh: ${count(changed, "file")} changed, ${extracted} parsed, ${linked} linked, ready after ${Math.round(performance.now())} ms`,
  );
}
