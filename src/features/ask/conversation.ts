/** The earlier turns of a chat, and how much of them a prompt repeats. */
import { fullestWithin } from "../../packing/fitting.ts";
import { fenced } from "../../packing/prompt.ts";
import { countTokens } from "../../packing/tokens.ts";

export interface Turn {
  readonly question: string;
  /** With places instead of citations, since each prompt numbers its pieces afresh. */
  readonly answer: string;
  /** The ids of what the turn was about, which is what "it" means in the next question. */
  readonly nodes?: readonly string[];
}

export interface Recollection {
  /** Empty when there is nothing to repeat, or no room. */
  readonly text: string;
  readonly tokens: number;
  /** How many turns it holds, the oldest of them perhaps in part. */
  readonly turns: number;
}

/** The latest turns that fit. When the last one does not, its answer is cut short. */
export async function recollect(turns: readonly Turn[], budget: number): Promise<Recollection> {
  const whole = await fullestWithin(budget, turns.length, (kept) => recollection(turns.slice(turns.length - kept)));
  const last = turns.at(-1);
  if (whole.turns > 0 || !last) return whole;
  const words = `${last.question}\n${last.answer}`.split(/(?<=\s)(?=\S)/);
  return fullestWithin(budget, words.length, (kept) => {
    const start = words.slice(0, kept).join("");
    const [question, answer] = [start.slice(0, last.question.length), start.slice(last.question.length + 1)];
    return recollection(kept === 0 ? [] : [{ question, answer: `${answer}… (cut short)` }]);
  });
}

function recollection(turns: readonly Turn[]): Recollection {
  const exchanges = turns.map(({ question, answer }) => `User: ${question}${answer && `\nYou: ${answer}`}`);
  const text = turns.length === 0 ? "" : fenced(exchanges.join("\n\n"));
  return { text, tokens: countTokens(text), turns: turns.length };
}
