/** What stands around the answer to a question, or in its place. */
import { count } from "../../base/plural.ts";
import { quotationOf } from "../../packing/quotation.ts";
import { code, type Report } from "../../report/model.ts";
import { type PromptReport, shareOfBudget } from "../../report/prompt.ts";
import { trailSection } from "../generate/report.ts";
import type { AskResult } from "./operation.ts";

/** Without a walk, it is the answer of `context`, which is Markdown within the budget already. */
export function promptReport({ context, pieces, walk, budget }: AskResult): PromptReport | string {
  if (!walk || pieces.length === 0) return context.markdown;
  return { code: pieces.map((piece) => code(quotationOf(piece).split("\n"))), account: [trailSection(walk)], budget };
}

/** It starts with a blank line, since it follows the answer. */
export function trailReport({ walk }: AskResult): Report {
  return walk ? [code([""]), { ...trailSection(walk), attached: true }] : [];
}

export function describePrompt({ pieces, tokens, budget, turnsKept }: AskResult): string[] {
  return [
    ...pieces.map(({ number, node, tokens, reason }) => `[${number}] ${node}  ${count(tokens, "token")}  ${reason}`),
    `prompt: ${shareOfBudget(tokens, budget)}, with ${count(turnsKept, "earlier turn")}`,
  ];
}
