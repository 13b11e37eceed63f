/** `ask` on the command line: one question, or one for each line of input. */
import { createInterface } from "node:readline";
import type { Command } from "commander";
import { PortolanError } from "../base/errors.ts";
import type { Turn } from "../features/ask/conversation.ts";
import { type AskInput, type AskResult, askFlow } from "../features/ask/operation.ts";
import { describePrompt, promptReport, trailReport } from "../features/ask/report.ts";
import { type AnswerView, answerIn, invokeWithModel, untilInterrupted } from "./answer.ts";
import { type CommonOptions, inTerminal } from "./invoke.ts";
import { fail, note } from "./output.ts";

export type AskOptions = Omit<AskInput, "question" | "turns">;

const VIEW: AnswerView<AskResult> = { context: promptReport, rest: trailReport };

export async function askOnce(command: Command, input: AskInput): Promise<void> {
  notePrompt(command, await invokeWithModel(command, askFlow, input, VIEW));
}

export function chat(command: Command, options: AskOptions): Promise<void> {
  return inTerminal(command, async (terminal) => {
    let turns: Turn[] = [];
    for await (const question of questions()) {
      if (question === "/new") {
        turns = [];
        continue;
      }
      try {
        const result = await untilInterrupted((signal) =>
          answerIn({ command, terminal, signal }, askFlow, { ...options, question, turns }, VIEW),
        );
        notePrompt(command, result);
        turns.push(result.turn);
        if (!process.stdin.isTTY && result.answer?.partial) return;
      } catch (error) {
        // A person can try again. A script's later questions would build on an answer that never came.
        if (!(error instanceof PortolanError && process.stdin.isTTY)) throw error;
        fail(error.message);
      }
      if (process.stdin.isTTY) process.exitCode = 0;
    }
  });
}

async function* questions(): AsyncGenerator<string> {
  const { stdin: input, stderr } = process;
  const lines = createInterface({ input, output: input.isTTY ? stderr : undefined, prompt: "> " });
  // While it reads a terminal, Ctrl-C is a key press and not a signal.
  lines.on("SIGINT", () => process.emit("SIGINT") || lines.close());
  let isOpen = true;
  lines.on("close", () => {
    isOpen = false;
  });
  if (input.isTTY)
    note("Ask about this repository. Ctrl-C stops an answer, /new starts afresh, /exit or Ctrl-D leaves.");
  try {
    lines.prompt();
    let isEmpty = true;
    for await (const line of lines) {
      if (line.includes("\0")) throw new PortolanError("a chat reads UTF-8; `ask -` takes one question in UTF-16 too");
      if (line.trim() === "/exit") return;
      if (line.trim()) {
        isEmpty = false;
        yield line.trim();
      }
      if (isOpen) lines.prompt();
    }
    if (isEmpty && !input.isTTY) throw new PortolanError("there is no question, as an argument or on standard input");
  } finally {
    lines.close();
    input.destroy();
  }
}

function notePrompt(command: Command, result: AskResult): void {
  if (command.optsWithGlobals<CommonOptions>().verbose) for (const line of describePrompt(result)) note(line);
}
