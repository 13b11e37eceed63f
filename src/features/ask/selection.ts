/** What `ask` puts before a model: code where some matches, and else a summary from the graph. */

import { basename } from "node:path";
import { type Limits, pack } from "../../packing/packing.ts";
import { quotationOf } from "../../packing/quotation.ts";
import type { ContextResult } from "../../packing/result.ts";
import { countTokens } from "../../packing/tokens.ts";
import type { Session } from "../../session/operation.ts";
import { briefBuild } from "../build/brief.ts";
import { buildMapOf } from "../build/build-map.ts";
import { BuildGraph } from "../build/graph.ts";
import { answerAboutBuild, asksAboutBuild } from "../context/build-question.ts";
import { piecesFor, wantedFrom } from "../generate/pieces.ts";
import type { Walk } from "../generate/walk/trail.ts";
import { overviewOperation } from "../overview/operation.ts";
import type { Turn } from "./conversation.ts";
import { findForTurn } from "./follow-up.ts";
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
  const backgroundBudget = Math.floor(limits.budget * BACKGROUND_SHARE);
  const isAboutBuild = asksAboutBuild(question, basename(session.root));
  if (isAboutBuild) {
    const map = await buildMapOf(session);
    const context = await answerAboutBuild(map, limits, session);
    const brief = await briefBuild(new BuildGraph(map), backgroundBudget);
    if (context && brief) {
      const background = { reason: "The build map, since the question is about the build:", text: brief.text };
      return { context, named: [], background, pieces: piecesOf(context.files, []) };
    }
  }
  const findings = await findForTurn(question, isAboutBuild ? [] : turns, limits, session);
  const context = await pack(findings, limits);
  if (context.confidence === "low") {
    const { text } = await overviewOperation.run({ budget: backgroundBudget }, session);
    return {
      context,
      named: [],
      background: { reason: "An overview, since no code matches the question:", text },
      pieces: [],
    };
  }
  const ranking = findings.offers.map(({ node }) => node);
  return { context, named: findings.named, pieces: piecesOf(context.files, ranking) };
}
