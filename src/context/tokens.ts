import { estimateTokenCount } from "tokenx";

/** The one estimate that every budget is held to. */
export function countTokens(text: string): number {
  return estimateTokenCount(text);
}
