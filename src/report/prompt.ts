/** What the features that call a model say about their prompt. */
import { count } from "../base/plural.ts";
import type { Report } from "./model.ts";

/** What was selected for a prompt, shown when there is no model to ask. */
export interface PromptReport {
  readonly code: Report;
  /** Why it was chosen, and what was left out. */
  readonly account: Report;
  /** In tokens, for the two together. */
  readonly budget: number;
}

/** As in "267 tokens of 4,000". */
export function shareOfBudget(tokens: number, budget: number): string {
  return `${count(tokens, "token")} of ${budget.toLocaleString("en-US")}`;
}
