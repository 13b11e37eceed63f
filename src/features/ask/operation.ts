/** Invariant: the whole prompt, the conversation included, is within the budget, and has its secrets masked. */
import * as z from "zod";
import { unique } from "../../base/collections.ts";
import { count } from "../../base/plural.ts";
import type { Answer } from "../../llm/answer.ts";
import { withPlaces } from "../../llm/citations.ts";
import { budgetTooSmall, fullestWithin } from "../../packing/fitting.ts";
import type { Piece } from "../../packing/quotation.ts";
import type { Confidence, ContextResult } from "../../packing/result.ts";
import { countTokens } from "../../packing/tokens.ts";
import { LONGEST_QUESTION } from "../../retrieval/request.ts";
import { maskProse } from "../../scan/secrets/mask.ts";
import { budgetInput, nameInput, wholeNumberInput } from "../../session/inputs.ts";
import { answerWith, callingNoServer, type ModelInput, modelInputShape } from "../../session/model.ts";
import type { Flow } from "../../session/operation.ts";
import { SETTINGS } from "../../session/user-settings.ts";
import { walkWith } from "../generate/walk/start.ts";
import type { Walk } from "../generate/walk/trail.ts";
import { recollect, type Turn } from "./conversation.ts";
import { standingAlone } from "./follow-up.ts";
import { type AskParts, askPrompt } from "./prompt.ts";
import { selectFor } from "./selection.ts";

export interface AskInput extends ModelInput {
  readonly question: string;
  /** The conversation so far, oldest first: the `turn` of each earlier result. */
  readonly turns?: readonly Turn[];
  /** Tokens that the whole prompt may take. */
  readonly budget?: number;
  readonly maxFiles?: number;
  /** Also walk the call graph, with the model as guide. That takes several more calls. */
  readonly deep?: boolean;
}

export interface AskResult {
  readonly prompt: string;
  /** The size of `prompt`, which is never above `budget`. */
  readonly tokens: number;
  readonly budget: number;
  readonly confidence: Confidence;
  /** What the prompt quotes, best first. */
  readonly pieces: readonly Piece[];
  /** The ids of what matches well and is not quoted, for want of room in the budget or among `maxFiles`. */
  readonly dropped: readonly string[];
  /** How many of the earlier turns the prompt repeats. */
  readonly turnsKept: number;
  /** The selection as `context` would show it. */
  readonly context: ContextResult;
  /** Only for `deep`. */
  readonly walk?: Walk;
  /** Absent with no model, or for `promptOnly`. */
  readonly answer?: Answer;
  /** Add it to `turns` for the next question. */
  readonly turn: Turn;
}

const CONVERSATION_SHARE = 0.25;
/** More than any conversation's share of a budget is likely to hold. */
const TURNS_CONSIDERED = 50;
const MOST_SUBJECTS = 3;
/** Less than this holds no piece with its heading. */
const LEAST_ROOM = 60;

const textInput = z.string().max(LONGEST_QUESTION, `must be at most ${count(LONGEST_QUESTION, "character")}`);

/** A model's answer to a question, from the code that `context` selects, with checked citations. */
export const askFlow: Flow<AskInput, AskResult> = {
  input: z.strictObject({
    question: textInput.trim().min(1, "must not be empty"),
    turns: z
      .array(z.strictObject({ question: textInput, answer: z.string(), nodes: z.array(nameInput).optional() }))
      .optional(),
    budget: budgetInput,
    maxFiles: wholeNumberInput(SETTINGS.maxFiles.min, SETTINGS.maxFiles.max).optional(),
    deep: z.boolean().optional(),
    ...modelInputShape,
  }),
  async perform(input, host) {
    const { budget = host.settings.budget, maxFiles = host.settings.maxFiles } = input;
    const question = await maskProse(input.question);
    const turns = await Promise.all((input.turns ?? []).slice(-TURNS_CONSIDERED).map(masked));
    const roomBeside = (conversation: string) =>
      budget - countTokens(askPrompt({ question, conversation, pieces: [] }));
    if (roomBeside("") < LEAST_ROOM) throw tooSmall(budget, budget - roomBeside(""));
    const recalled = await recollect(turns, Math.floor((roomBeside("") - LEAST_ROOM) * CONVERSATION_SHARE));
    const limits = { budget: roomBeside(recalled.text), maxFiles };

    const goal = { text: standingAlone(question, turns) };
    const { walk } = input.deep ? await walkWith(host, input, { goal, budget }) : {};
    const selection = await host.withSession((session) =>
      selectFor({ question, turns, walk }, limits, input.promptOnly ? callingNoServer(session) : session),
    );
    const { context, named, notable, ...selected } = selection;
    const { prompt, tokens, pieces } = await fitted({ question, conversation: recalled.text, ...selected }, budget);
    const hasLostAll = pieces.length === 0 && context.confidence !== "low" && !selected.background;
    if (tokens > budget || hasLostAll) throw tooSmall(budget, budget - limits.budget);
    // With no model to ask, `context` is what is shown, and it says so itself.
    if (context.meaning?.status === "failed" && (input.promptOnly || (input.model ?? host.settings.model)))
      host.onNotice?.(`Ranked by words alone: ${context.meaning.cause}.`);
    if (context.confidence === "low")
      host.onNotice?.("Confidence is low: no code matches well. Try the words that the code would use.");

    const answer = await answerWith(host, input, prompt, pieces);
    const turn = { question, answer: answer ? withPlaces(answer) : "", nodes: subjectsOf(named, answer, pieces) };
    const { confidence } = context;
    const dropped = unique([...selected.pieces.map(({ node }) => node), ...notable]).filter(
      (node) => !pieces.some((piece) => piece.node === node),
    );
    return {
      prompt,
      tokens,
      budget,
      confidence,
      pieces,
      dropped,
      turnsKept: recalled.turns,
      context,
      walk,
      answer,
      turn,
    };
  },
};

/** The selection was sized in another layout, so the prompt is measured, and gives up its last pieces until it fits. */
async function fitted(parts: AskParts, budget: number): Promise<Pick<AskResult, "prompt" | "tokens" | "pieces">> {
  const fullest = await fullestWithin(budget, parts.pieces.length, (kept) => {
    const pieces = parts.pieces.slice(0, kept);
    const prompt = askPrompt({ ...parts, pieces });
    return { prompt, tokens: countTokens(prompt), pieces };
  });
  return fullest.tokens > budget && parts.background ? fitted({ ...parts, background: undefined }, budget) : fullest;
}

function tooSmall(budget: number, taken: number): Error {
  return budgetTooSmall(budget, `the question and its instructions take ${taken}, which leaves no room for code`);
}

async function masked({ question, answer, nodes }: Turn): Promise<Turn> {
  return { question: await maskProse(question), answer: await maskProse(answer), nodes };
}

function subjectsOf(named: readonly string[], answer: Answer | undefined, pieces: readonly Piece[]): string[] {
  if (named.length > 0) return [...named];
  return (answer?.citations.length ? answer.citations.slice(0, MOST_SUBJECTS) : pieces.slice(0, 1)).map(
    ({ node }) => node,
  );
}
