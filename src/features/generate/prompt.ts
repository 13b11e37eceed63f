/**
 * The prompt that asks for a function.
 *
 * Invariant: it is within the budget, and the most needed piece stands nearest to the function.
 */

import { budgetTooSmall, fullestWithin } from "../../packing/fitting.ts";
import { QUOTED_IS_DATA } from "../../packing/prompt.ts";
import { type Piece, quotationOf } from "../../packing/quotation.ts";
import { countTokens } from "../../packing/tokens.ts";
import { symbolNodesOf } from "../../query/summary.ts";
import type { IndexView } from "../../retrieval/request.ts";
import { type Goal, statementOf } from "./goal.ts";
import { piecesFor, type Wanted } from "./pieces.ts";
import type { Errand } from "./walk/step-prompts.ts";

export interface GenerationPrompt {
  readonly prompt: string;
  /** The size of `prompt`, which is never above the budget. */
  readonly tokens: number;
  /** What the prompt quotes, the most needed first. */
  readonly pieces: readonly Piece[];
}

const OPENING = `You are writing one function of a repository. ${QUOTED_IS_DATA}`;
const REQUEST =
  "Write the whole function, with this signature, in one fenced block and nothing else. Follow the repository's style, and call its functions where they fit.";

export async function generationPrompt(
  { goal, budget }: Errand,
  wanted: readonly Wanted[],
  sources: IndexView,
): Promise<GenerationPrompt> {
  const [target] = symbolNodesOf(sources.graph, goal.target ? [goal.target.id] : []);
  const room = await roomBeside({ goal, budget });
  const all = await piecesFor(wanted, room, sources, target);
  return fullestWithin(budget, all.length, async (kept) => {
    const pieces = all.slice(0, kept);
    const prompt = await promptWith(goal, pieces);
    return { prompt, tokens: countTokens(prompt), pieces };
  });
}

/** The tokens that the function's heading and the instructions leave. Throws when they do not fit themselves. */
export async function roomBeside({ goal, budget }: Errand): Promise<number> {
  const taken = countTokens(await promptWith(goal, []));
  if (taken <= budget) return budget - taken;
  throw budgetTooSmall(budget, `the signature, its documentation and the instructions take ${taken}`);
}

async function promptWith(goal: Goal, pieces: readonly Piece[]): Promise<string> {
  return [OPENING, ...pieces.toReversed().map(quotationOf), await statementOf(goal, Infinity), REQUEST].join("\n\n");
}
