import { type Command, Option } from "commander";
import type { ExplainInput } from "../../features/explain/operation.ts";
import { MODES, PAPER_BUDGET, PROFILES } from "../../features/explain/request.ts";
import { plain } from "../../report/text.ts";
import { addModelOptions, invokeWithModel } from "../answer.ts";
import { invoke } from "../invoke.ts";
import { TARGET_HELP, wholeNumber } from "../options.ts";
import { note, warn } from "../output.ts";

export function addExplainCommand(program: Command): void {
  const explain = program
    .command("explain")
    .description("Explain a symbol or a range of lines, with the callees that matter to it")
    .argument("<target>", TARGET_HELP)
    .addOption(new Option("--mode <name>", "how much to show of callees (default: bodies)").choices(MODES))
    .addOption(new Option("--profile <name>", "paper prunes as published (default: improved)").choices(PROFILES))
    .option(
      "--budget <tokens>",
      `for the whole prompt (default: the budget setting); under paper, for callees alone (default: ${PAPER_BUDGET})`,
      wholeNumber,
    )
    .addOption(
      new Option("--compare", "print what each mode costs, and call no model").conflicts(["promptOnly", "model"]),
    );
  addModelOptions(explain).action(async (target: string, options: Omit<ExplainInput, "target">, command: Command) => {
    const [{ explainFlow }, reports] = await Promise.all([
      import("../../features/explain/operation.ts"),
      import("../../features/explain/report.ts"),
    ]);
    const input = { ...options, target };
    const result = input.compare
      ? await invoke(command, explainFlow, input, reports.comparisonReport)
      : await invokeWithModel(command, explainFlow, input, {
          context: reports.promptReport,
          rest: reports.tallyReport,
        });
    const cuts = !input.compare && reports.describeCuts(result);
    if (cuts) note(plain(cuts, "terminal"));
    for (const message of reports.advisoryWarnings(result)) warn(message);
  });
}
