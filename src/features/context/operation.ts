import { basename } from "node:path";
import * as z from "zod";
import { count } from "../../base/plural.ts";
import { pack } from "../../packing/packing.ts";
import type { ContextResult } from "../../packing/result.ts";
import { findByPageRank } from "../../retrieval/by-pagerank.ts";
import { findRelevant } from "../../retrieval/find.ts";
import { type ContextInput, LONGEST_QUESTION, ORDERS, STRATEGIES } from "../../retrieval/request.ts";
import { budgetInput, wholeNumberInput } from "../../session/inputs.ts";
import type { Operation, Session } from "../../session/operation.ts";
import { SETTINGS } from "../../session/user-settings.ts";
import { buildMapOf } from "../build/build-map.ts";
import { answerAboutBuild, asksAboutBuild } from "./build-question.ts";
import { answerAboutRoutes, withHandlersNamed } from "./route-question.ts";

/** The code that answers a question or issue, within a token budget, each piece with its reason. */
export const contextOperation: Operation<ContextInput, ContextResult> = {
  input: z
    .strictObject({
      question: z
        .string()
        .trim()
        .min(1, "must not be empty")
        .max(LONGEST_QUESTION, `must be at most ${count(LONGEST_QUESTION, "character")}`),
      budget: budgetInput,
      maxFiles: wholeNumberInput(SETTINGS.maxFiles.min, SETTINGS.maxFiles.max).optional(),
      strategy: z.enum(STRATEGIES).optional(),
      order: z.enum(ORDERS).optional(),
    })
    .refine(({ strategy, order }) => order !== "pagerank" || strategy === "pagerank", {
      path: ["order"],
      message: "pagerank needs the pagerank strategy",
    }),
  run: async (input, session) => (await answerFromStructure(input, session)) ?? rankedAnswer(input, session),
};

/** For a question about the build or the routes, which their maps answer better than any code. */
export async function answerFromStructure(input: ContextInput, session: Session): Promise<ContextResult | undefined> {
  const { question, strategy } = input;
  const limits = limitsOf(input, session);
  if (strategy === "pagerank") return undefined;
  const isAboutBuild = asksAboutBuild(question, basename(session.root));
  const answer = isAboutBuild ? await answerAboutBuild(await buildMapOf(session), limits, session) : undefined;
  return answer ?? answerAboutRoutes(question, session.graph, limits.budget, limits.maxFiles);
}

export async function rankedAnswer(input: ContextInput, session: Session): Promise<ContextResult> {
  const { question, strategy, order = "score" } = input;
  const limits = limitsOf(input, session);
  if (strategy === "pagerank") return pack(findByPageRank(question, order, session), limits);
  return pack(await findRelevant(withHandlersNamed(question, session.graph), limits, session), limits);
}

function limitsOf({ budget, maxFiles }: ContextInput, { settings }: Session): Record<"budget" | "maxFiles", number> {
  return { budget: budget ?? settings.budget, maxFiles: maxFiles ?? settings.maxFiles };
}
