import { type Command, Option } from "commander";
import { count } from "../../base/plural.ts";
import type { ContextResult } from "../../packing/result.ts";
import { type ContextInput, ORDERS, STRATEGIES } from "../../retrieval/request.ts";
import { type CommonOptions, invoke } from "../invoke.ts";
import { wholeNumber } from "../options.ts";
import { note } from "../output.ts";
import { QUESTION_HELP, questionFrom } from "../question.ts";

export function addContextCommand(program: Command): void {
  program
    .command("context")
    .description("Print the code that answers a question or issue")
    .argument("<question...>", QUESTION_HELP)
    .option("--budget <tokens>", "the most that the answer may take (default: the budget setting)", wholeNumber)
    .option("--max-files <count>", "how many files to list (default: the maxFiles setting)", wholeNumber)
    .addOption(new Option("--strategy <name>", "how to rank (default: search)").choices(STRATEGIES))
    .addOption(new Option("--order <key>", "how the pagerank strategy sorts (default: score)").choices(ORDERS))
    .action(async (words: string[], options: Omit<ContextInput, "question">, command: Command) => {
      const [{ contextOperation }, question] = await Promise.all([
        import("../../features/context/operation.ts"),
        questionFrom(words),
      ]);
      const result = await invoke(command, contextOperation, { ...options, question }, ({ markdown }) => markdown);
      if (command.optsWithGlobals<CommonOptions>().verbose) describeScores(result);
    });
}

function describeScores({ files, tokens, budget }: ContextResult): void {
  for (const { path, score, signals } of files) {
    const parts = Object.entries(signals)
      .filter(([, value]) => value !== 0)
      .map(([name, value]) => `${name} ${Number(value.toFixed(4))}`);
    note(`${score.toFixed(4)}  ${path}  (${parts.join(", ")})`);
  }
  note(`answer: ${count(tokens, "token")} of ${count(budget, "token")}`);
}
