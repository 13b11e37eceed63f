import * as z from "zod";
import { count } from "../../base/plural.ts";
import { type Limits, pack } from "../../packing/packing.ts";
import type { ContextResult } from "../../packing/result.ts";
import { findByPageRank } from "../../retrieval/by-pagerank.ts";
import { findRelevant } from "../../retrieval/find.ts";
import { type ContextInput, LONGEST_QUESTION, ORDERS, STRATEGIES } from "../../retrieval/request.ts";
import { budgetInput, wholeNumberInput } from "../../session/inputs.ts";
import type { Operation, Session } from "../../session/operation.ts";
import { SETTINGS } from "../../session/user-settings.ts";
import { type Answered, answerBy } from "./answer.ts";
import { type Choice, chooseStructure } from "./structure/choice.ts";
import { withHandlersNamed } from "./written-routes.ts";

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
    const limits = limitsOf(input, session);
    if (strategy === "pagerank") return pack(findByPageRank(question, order, session), limits);
    return (await answerTo(question, await chooseStructure(question, session), limits, session)).result;
  },
};

export function answerTo(
  question: string,
  choice: Choice | undefined,
  limits: Limits,
  session: Session,
): Promise<Answered> {
  return answerBy(
    choice,
    () => findRelevant(withHandlersNamed(question, session.graph), limits, session),
    limits,
    session,
  );
}

function limitsOf({ budget, maxFiles }: ContextInput, { settings }: Session): Limits {
  return { budget: budget ?? settings.budget, maxFiles: maxFiles ?? settings.maxFiles };
}
