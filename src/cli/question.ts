import { count } from "../base/plural.ts";
import { LONGEST_QUESTION } from "../retrieval/request.ts";
import { readStandardInput } from "./standard-input.ts";

export const QUESTION_HELP = "plain words, identifiers or a stack trace; - reads standard input";

const MOST_BYTES_PER_CHARACTER = 4;

export async function questionFrom(words: readonly string[]): Promise<string> {
  const typed = words.join(" ");
  if (typed !== "-") return typed;
  const refusal = `question: must be at most ${count(LONGEST_QUESTION, "character")}`;
  return readStandardInput(LONGEST_QUESTION * MOST_BYTES_PER_CHARACTER, refusal);
}
