import type { Command } from "commander";
import type { RepoPath } from "../../base/paths.ts";
import type { GenerateInput, GenerateResult } from "../../features/generate/operation.ts";
import { qualifiedNameOf } from "../../graph/ids.ts";
import { addModelOptions, invokeWithModel, shareOfBudget } from "../answer.ts";
import { selectionWithin } from "../budget.ts";
import { placeOf, section } from "../listing.ts";
import { wholeNumber } from "../options.ts";
import { colors } from "../output.ts";
import { trailOf } from "../trail.ts";

export function addGenerateCommand(program: Command): void {
  addModelOptions(
    program
      .command("generate")
      .description("Propose a body for a function from its signature; nothing is edited")
      .argument("<target>", "a function: a name such as Shop.order, a node id or path:line")
      .option("--budget <tokens>", "the most that each prompt may take (default: the budget setting)", wholeNumber),
  ).action(async (target: string, options: Omit<GenerateInput, "target">, command: Command) => {
    const { generateFlow } = await import("../../features/generate/operation.ts");
    await invokeWithModel(
      command,
      generateFlow,
      { ...options, target },
      { context: formatContext, rest: formatProposal },
    );
  });
}

function formatProposal(result: GenerateResult): string {
  const { path, startLine, endLine } = result.target;
  const title = `Proposed for ${colors.cyan(`${path}:${startLine}-${endLine}`)}`;
  const aside = result.aside ? ["", "The model also wrote", "", result.aside] : [];
  return [title, "", result.code, ...aside, ...accountOf(result)].join("\n");
}

function formatContext(result: GenerateResult): string {
  const quoted = result.pieces.flatMap(({ number, node, text }) => [colors.bold(`[${number}] ${node}`), text, ""]);
  return selectionWithin(result.budget, quoted, [
    `Selected for ${colors.bold(result.target.id)}`,
    ...accountOf(result),
  ]);
}

function accountOf({ walk, pieces, tokens, budget }: GenerateResult): string[] {
  const quoted = pieces.map(({ number, node, path, startLine, reason }) => [
    `[${number}]`,
    qualifiedNameOf({ id: node, path: path as RepoPath }),
    placeOf({ path, line: startLine }),
    colors.dim(reason),
  ]);
  return [...trailOf(walk), ...section(`In the prompt (${shareOfBudget(tokens, budget)})`, quoted)];
}
