/** What `ask` puts before a model: code where some matches, and else a summary from the graph. */

import type { Findings, Limits } from "../../packing/packing.ts";
import { quotationOf } from "../../packing/quotation.ts";
import type { ContextResult } from "../../packing/result.ts";
import { countTokens } from "../../packing/tokens.ts";
import type { Session } from "../../session/operation.ts";
import { answerBy } from "../context/answer.ts";
import { chooseStructure } from "../context/structure/choice.ts";
import { piecesFor, wantedFrom } from "../generate/pieces.ts";
import type { Walk } from "../generate/walk/trail.ts";
import { overviewOperation } from "../overview/operation.ts";
import type { Turn } from "./conversation.ts";
import { continues, findForTurn } from "./follow-up.ts";
import { type AskParts, joined, piecesOf } from "./prompt.ts";

interface Inquiry {
  readonly question: string;
  readonly turns: readonly Turn[];
  readonly walk?: Walk;
}

interface AskMaterial extends Pick<AskParts, "background" | "pieces"> {
  readonly context: ContextResult;
  /** The ids of the symbols that the question names. */
  readonly named: readonly string[];
  /** The ids of all that matches well, quoted or not. */
  readonly notable: readonly string[];
}

const BACKGROUND_SHARE = 0.5;
const WALK_SHARE = 0.5;

export async function selectFor(inquiry: Inquiry, limits: Limits, session: Session): Promise<AskMaterial> {
  if (!inquiry.walk) return search(inquiry, limits, session);
  const walked = await piecesFor(wantedFrom(inquiry.walk, session), Math.floor(limits.budget * WALK_SHARE), session);
  const budget = limits.budget - countTokens(walked.map(quotationOf).join("\n\n"));
  const searched = await search(inquiry, { ...limits, budget }, session);
  return { ...searched, pieces: joined(walked, searched.pieces) };
}

async function search({ question, turns }: Inquiry, limits: Limits, session: Session): Promise<AskMaterial> {
  const choice = continues(question, turns) ? undefined : await chooseStructure(question, session);
  let named: readonly string[] = [];
  const searcher = async (): Promise<Findings> => {
    const findings = await findForTurn(question, turns, limits, session);
    named = findings.named;
    return findings;
  };
  const { result: context, summary, ranking, notable } = await answerBy(choice, searcher, limits, session);
  if (context.confidence === "low") {
    const { text } = await overviewOperation.run({ budget: Math.floor(limits.budget * BACKGROUND_SHARE) }, session);
    const reason = [summary, "An overview, since no code matches the question:"].filter(Boolean).join(" ");
    return { context, named: [], notable: [], background: { reason, text }, pieces: [] };
  }
  const background = choice && summary ? { reason: `${choice.title}, from the graph:`, text: summary } : undefined;
  return { context, named, notable, background, pieces: piecesOf(context.files, ranking) };
}
