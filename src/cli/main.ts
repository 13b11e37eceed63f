/** Exit status: 0 done, 2 bad input or an error. The process ends by itself, so piped output is never cut short. */
import { CommanderError } from "commander";
import { PortolanError } from "../base/errors.ts";
import { allowModelTuning } from "../llm/local/tuning.ts";
import { fail, note } from "./output.ts";
import { createProgram } from "./program.ts";

for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    // A reader that has seen enough is no failure.
    if (error.code !== "EPIPE" && stream === process.stdout) fail(`cannot write the result: ${error.message}`);
    process.exit();
  });
}

allowModelTuning();
const program = createProgram();
program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else if (error instanceof PortolanError) fail(error.message);
  else {
    fail(`${error instanceof Error ? error.message : error} (--verbose shows where)`);
    if (program.opts().verbose && error instanceof Error) note(error.stack ?? "");
  }
});
