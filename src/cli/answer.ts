/** What the commands that call a model share: their options, streamed printing, and Ctrl-C. */

import type { Command } from "commander";
import { PortolanError } from "../base/errors.ts";
import type { Answer, Reply } from "../llm/answer.ts";
import { describeUnknownCitations } from "../llm/citations.ts";
import type { Report } from "../report/model.ts";
import type { PromptReport } from "../report/prompt.ts";
import type { ModelInput } from "../session/model.ts";
import type { Flow } from "../session/operation.ts";
import { AnswerPrinter } from "./answer-printer.ts";
import { type CommonOptions, foldersOf, inTerminal, type Terminal } from "./invoke.ts";
import { colors, fail, note, warn } from "./output.ts";

export interface Prompted {
  readonly prompt: string;
  readonly answer?: Reply | Answer;
}

export interface AnswerView<Result> {
  /** What was selected, shown when no model is set. */
  context(result: Result): PromptReport | Report | string;
  /** Shown after the answer. It is all that is shown, if the flow did not stream one. */
  rest?(result: Result): Report | string;
}

const HOW_TO_SET_A_MODEL =
  "`portolan config set model PROVIDER/NAME` (anthropic, openai, ollama or compatible), or pass --model";

export function addModelOptions(command: Command): Command {
  return command
    .option("--model <provider/name>", "from anthropic, openai, ollama or compatible (default: the model setting)")
    .option("--prompt-only", "print the prompt, and call no model");
}

/** As `invoke`, for a flow that may call a model. A partial answer is kept, and makes the exit status 2. */
export function invokeWithModel<Input extends ModelInput, Result extends Prompted>(
  command: Command,
  flow: Flow<Input, Result>,
  input: Input,
  view: AnswerView<Result>,
): Promise<Result> {
  return inTerminal(command, (terminal) =>
    untilInterrupted((signal) => answerIn({ command, terminal, signal }, flow, input, view)),
  );
}

export async function answerIn<Input extends ModelInput, Result extends Prompted>(
  { command, terminal, signal }: { command: Command; terminal: Terminal; signal: AbortSignal },
  flow: Flow<Input, Result>,
  input: Input,
  view: AnswerView<Result>,
): Promise<Result> {
  const { json } = command.optsWithGlobals<CommonOptions>();
  const printer = new AnswerPrinter((await foldersOf(command)).root);
  const streaming = json ? {} : printer.controls;
  const result = await terminal.run(flow, input, { ...streaming, signal }).finally(() => printer.end());
  const { answer } = result;
  const { renderPrompt } = await import("../report/budget.ts");
  const format = (shown: Result): Report | string => {
    const text = input.promptOnly ? shown.prompt : answer ? (view.rest?.(shown) ?? "") : view.context(shown);
    return typeof text === "object" && "account" in text ? renderPrompt(text, colors) : text;
  };
  if (json || !answer || view.rest?.(result).length) terminal.show(result, format);
  if (answer) reportFaults(answer);
  else if (!input.promptOnly) note(`No model is set. For an answer, run ${HOW_TO_SET_A_MODEL}.`);
  return result;
}

/** The first Ctrl-C cancels the work, so that it can keep what it has. A second ends the process as usual. */
export async function untilInterrupted<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const cancel = () => controller.abort(new PortolanError("cancelled"));
  process.once("SIGINT", cancel);
  try {
    return await work(controller.signal);
  } finally {
    process.off("SIGINT", cancel);
  }
}

function reportFaults(answer: Reply | Answer): void {
  const unknown = "unknownCitations" in answer && describeUnknownCitations(answer);
  if (unknown) warn(`the answer ${unknown}`);
  if (answer.partial) fail(`the answer is partial: ${answer.partial.message}`);
}
