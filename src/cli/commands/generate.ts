import type { Command } from "commander";
import type { GenerateInput } from "../../features/generate/operation.ts";
import { addModelOptions, invokeWithModel } from "../answer.ts";
import { wholeNumber } from "../options.ts";

export function addGenerateCommand(program: Command): void {
  addModelOptions(
    program
      .command("generate")
      .description("Propose a body for a function from its signature; nothing is edited")
      .argument("<target>", "a function: a name such as Shop.order, a node id or path:line")
      .option("--budget <tokens>", "the most that each prompt may take (default: the budget setting)", wholeNumber),
  ).action(async (target: string, options: Omit<GenerateInput, "target">, command: Command) => {
    const [{ generateFlow }, { promptReport, proposalReport }] = await Promise.all([
      import("../../features/generate/operation.ts"),
      import("../../features/generate/report.ts"),
    ]);
    await invokeWithModel(
      command,
      generateFlow,
      { ...options, target },
      { context: promptReport, rest: proposalReport },
    );
  });
}
