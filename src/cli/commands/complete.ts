import { type Command, InvalidArgumentError } from "commander";
import type { RepoPath } from "../../base/paths.ts";
import { count } from "../../base/plural.ts";
import type { CompleteInput, CompleteResult } from "../../features/complete/operation.ts";
import { ANSWER_TOKENS, DEFAULT_BUDGET, DEFAULT_TOP, STAGES } from "../../features/complete/request.ts";
import { addModelOptions, invokeWithModel, shareOfBudget } from "../answer.ts";
import { selectionWithin } from "../budget.ts";
import type { CommonOptions } from "../invoke.ts";
import { commaSeparated, wholeNumber } from "../options.ts";
import { colors, fail, note } from "../output.ts";
import { readStandardInput } from "../standard-input.ts";

type Place = Pick<CompleteInput, "file" | "line" | "column">;
type Options = Omit<CompleteInput, keyof Place | "text"> & { readonly stdin?: boolean };
type Piece = CompleteResult["snippets" | "definitions"][number];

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
    const [{ completeFlow }, text] = await Promise.all([
      import("../../features/complete/operation.ts"),
      stdin ? readUnsavedText(place.file) : undefined,
    ]);
    const view = { context: formatContext, rest: ({ completion = "" }: CompleteResult) => completion };
    const result = await invokeWithModel(command, completeFlow, { ...options, ...place, text }, view);
    if (command.optsWithGlobals<CommonOptions>().verbose) describeStages(result);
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

function formatContext({
  snippets,
  definitions,
  definitionsLeftOut,
  code,
  cursor,
  tokens,
  budget,
}: CompleteResult): string {
  const shown = snippets.filter(({ inPrompt }) => inPrompt);
  const leftOut = [
    ...(shown.length < snippets.length ? [count(snippets.length - shown.length, "snippet")] : []),
    ...(definitionsLeftOut > 0 ? [count(definitionsLeftOut, "definition")] : []),
  ];
  const held = `${count(shown.length, "snippet")}, ${count(definitions.length, "definition")}`;
  const summary = [
    `The prompt takes ${shareOfBudget(tokens, budget)}: ${held}, and ${cursor.path}:${code.startLine}-${code.endLine}.`,
    ...(leftOut.length > 0 ? [`Left out: ${leftOut.join(" and ")}; a larger --budget shows more.`] : []),
  ];
  return selectionWithin(budget, [...definitions, ...shown].flatMap(linesOf), [colors.dim(summary.join(" "))]);
}

function linesOf({ node, path, startLine, endLine, reason, text }: Piece): string[] {
  const name = node === path ? "" : `  ${node.slice(node.indexOf("#", path.length) + 1)}`;
  const heading = `${colors.bold(`${path}:${startLine}-${endLine}`)}${name}  ${colors.dim(`(${reason})`)}`;
  return [heading, ...text.split("\n").map((line) => `  ${line}`.trimEnd()), ""];
}

function describeStages({ stages, similarity, snippets }: CompleteResult): void {
  note(`candidates: ${stages.map(({ stage, size }) => `${stage} ${size}`).join(", ")} (similarity: ${similarity})`);
  for (const { score, path, line, textSim, alignment, cosine, structure } of snippets) {
    const measures = Object.entries({ text: textSim, alignment, cosine, structure }).flatMap(([name, value]) =>
      value === null ? [] : `${name} ${value.toFixed(3)}`,
    );
    note(`${score.toFixed(3)}  ${path}:${line}  (${measures.join(", ")})`);
  }
}
