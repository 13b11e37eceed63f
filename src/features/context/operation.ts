import { basename } from "node:path";
import * as z from "zod";
import { count } from "../../base/plural.ts";
import { pack } from "../../packing/packing.ts";
import type { ContextResult } from "../../packing/result.ts";
import { findByPageRank } from "../../retrieval/by-pagerank.ts";
import { findBySearch } from "../../retrieval/by-search.ts";
import { type ContextInput, LONGEST_QUESTION, ORDERS, STRATEGIES } from "../../retrieval/request.ts";
import { budgetInput, wholeNumberInput } from "../../session/inputs.ts";
import type { Operation } from "../../session/operation.ts";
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
  async run(input, session) {
    const { question, strategy, order = "score" } = input;
    const { budget = session.settings.budget, maxFiles = session.settings.maxFiles } = input;
    const limits = { budget, maxFiles };
    if (strategy !== "pagerank" && asksAboutBuild(question, basename(session.root))) {
      const answer = await answerAboutBuild(await buildMapOf(session), limits, session);
      if (answer) return answer;
    }
    if (strategy === "pagerank") return pack(findByPageRank(question, order, session), limits);
    return (
      answerAboutRoutes(question, session.graph, budget, maxFiles) ??
      pack(findBySearch(withHandlersNamed(question, session.graph), limits, session), limits)
    );
  },
};
