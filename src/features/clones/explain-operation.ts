import * as z from "zod";
import type { Answer } from "../../llm/answer.ts";
import type { CitableSource } from "../../packing/prompt.ts";
import { budgetInput } from "../../session/inputs.ts";
import { answerWith, type ModelInput, modelInputShape } from "../../session/model.ts";
import type { Flow } from "../../session/operation.ts";
import { cloneSourceOf, groupIdInput, groupNamed } from "./operations.ts";
import { clonePrompt } from "./prompt.ts";
import type { CloneGroup } from "./result.ts";

export interface ExplainCloneInput extends ModelInput {
  /** The id of a group, or a start of it that no other has. */
  readonly id: string;
  /** The most tokens in the prompt. The default is the `budget` setting. */
  readonly budget?: number;
}

export interface ExplainCloneResult {
  readonly group: CloneGroup;
  readonly prompt: string;
  readonly tokens: number;
  readonly budget: number;
  readonly sources: readonly CitableSource[];
  readonly answer?: Answer;
}

/** A model's account of how a group of clones differ, and of how to merge them. */
export const explainCloneFlow: Flow<ExplainCloneInput, ExplainCloneResult> = {
  input: z.strictObject({ id: groupIdInput, budget: budgetInput, ...modelInputShape }),
  async perform(input, host) {
    const { budget = host.settings.budget } = input;
    const prompted = await host.withSession(async (session) => {
      const { group } = await groupNamed(session, cloneSourceOf(session), input.id);
      return { group, budget, ...(await clonePrompt(session.graph, session.quoter, group, budget)) };
    });
    return { ...prompted, answer: await answerWith(host, input, prompted.prompt, prompted.sources) };
  },
};
