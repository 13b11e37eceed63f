import { type Command, InvalidArgumentError } from "commander";
import type { RepoPath } from "../../base/paths.ts";
import type { CompleteInput, CompleteResult } from "../../features/complete/operation.ts";
import { ANSWER_TOKENS, DEFAULT_BUDGET, DEFAULT_TOP, STAGES } from "../../features/complete/request.ts";
import { addModelOptions, invokeWithModel } from "../answer.ts";
import type { CommonOptions } from "../invoke.ts";
import { commaSeparated, wholeNumber } from "../options.ts";
import { fail, note } from "../output.ts";
import { readStandardInput } from "../standard-input.ts";

type Place = Pick<CompleteInput, "file" | "line" | "column">;
type Options = Omit<CompleteInput, keyof Place | "text"> & { readonly stdin?: boolean };

export function addCompleteCommand(program: Command): void {
  const complete = program
    .command("complete")
    .description("Write what comes next at a cursor, from similar code and the definitions that it may need")
    .argument("<file:line[:column]>", "the cursor; without a column, the end of the line", placeFrom)
    .option("--stdin", "read the file's unsaved text from standard input")
    .option("--top <count>", `how many snippets to find (default: ${DEFAULT_TOP})`, wholeNumber)
    .option(
      "--budget <tokens>",
      `for the prompt and an answer of ${ANSWER_TOKENS} (default: ${DEFAULT_BUDGET})`,
      wholeNumber,
    )
    .option("--without <stages>", `switch off any of ${STAGES.join(",")}`, commaSeparated);
  addModelOptions(complete).action(async (place: Place, { stdin, ...options }: Options, command: Command) => {
    const [{ completeFlow }, { promptReport, describeStages }, text] = await Promise.all([
      import("../../features/complete/operation.ts"),
      import("../../features/complete/report.ts"),
      stdin ? readUnsavedText(place.file) : undefined,
    ]);
    const view = { context: promptReport, rest: ({ completion = "" }: CompleteResult) => completion };
    const result = await invokeWithModel(command, completeFlow, { ...options, ...place, text }, view);
    if (command.optsWithGlobals<CommonOptions>().verbose) for (const line of describeStages(result)) note(line);
    const { answer, completion } = result;
    if (!answer || answer.partial || completion !== "") return;
    if (answer.text.trim() === "") fail(`${answer.model}: the reply is empty`);
    else note("The model adds nothing to what is there.");
  });
}

function placeFrom(text: string): Place {
  const [, file, line, column] = /^(.+?):(\d+)(?::(\d+))?$/s.exec(text) ?? [];
  if (file === undefined) throw new InvalidArgumentError("It must be FILE:LINE or FILE:LINE:COLUMN.");
  return { file, line: Number(line), column: column === undefined ? undefined : Number(column) };
}

async function readUnsavedText(file: string): Promise<string> {
  const [{ sizeLimitOf }, { largerThan }] = await Promise.all([
    import("../../scan/admission.ts"),
    import("../../scan/disk.ts"),
  ]);
  const limit = sizeLimitOf(file as RepoPath);
  return readStandardInput(limit, `the unsaved text of ${file} is ${largerThan(limit)}`);
}
