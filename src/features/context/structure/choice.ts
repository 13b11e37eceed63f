/**
 * Chooses the structure that explains most of a question, each word weighing by how rare it is in the repository.
 *
 * Invariant: a question that brings up no concept, or has many other words, costs no look-up in the index.
 */
import { basename } from "node:path";
import { sumOf } from "../../../base/collections.ts";
import type { Search } from "../../../graph/search.ts";
import { idf } from "../../../retrieval/bm25.ts";
import type { Session } from "../../../session/operation.ts";
import { stemsOf, tokensOf } from "../../../syntax/text/words.ts";
import { CONCEPTS } from "./concepts.ts";
import type { Absence, Concept, Inquiry, Structure } from "./structure.ts";
import { type Word, type Wording, wordingOf } from "./words.ts";

export interface Choice {
  readonly title: string;
  readonly found: Structure | Absence;
  /** Whether it is the answer, or only adds to that of the search. */
  readonly answers: boolean;
}

/** The shares of a question that a structure must explain. */
const LEAST_SHARE = { answers: 0.8, adds: 0.5 };
const LONGEST_QUESTION = 300;
const MOST_OTHER_WORDS = 4;

export async function chooseStructure(question: string, session: Session): Promise<Choice | undefined> {
  if (question.length > LONGEST_QUESTION) return undefined;
  const wording = wordingOf(question, basename(session.root));
  const candidates = CONCEPTS.flatMap((concept) => {
    const inquiry = inquiryInto(concept, wording);
    return inquiry ? { concept, inquiry } : [];
  });
  const weigh = weigher(session.search);
  let best: { readonly share: number; readonly choice: Choice } | undefined;
  for (const { concept, inquiry } of candidates) {
    session.signal?.throwIfAborted();
    const shareWith = (explained: readonly Word[] = []): number => {
      const others = inquiry.rest.filter((word) => !explained.includes(word));
      return others.length === 0 ? 1 : 1 - weigh(others) / weigh([...inquiry.own, ...inquiry.rest]);
    };
    const isBetter = (share: number): boolean => share >= LEAST_SHARE.adds && share > (best?.share ?? 0);
    if (!isBetter(concept.takesNames ? 1 : shareWith())) continue;
    const found = await (await concept.load()).find(inquiry, session);
    // "The public API" of a library without routes is not missing.
    if (!found || ("missing" in found && !inquiry.isNamed)) continue;
    const explained = ("missing" in found ? undefined : found.explained) ?? [];
    const share = shareWith(explained);
    // However common an identifier is, whoever writes one asks about it.
    const namesOtherCode = inquiry.rest.some((word) => !word.term && !explained.includes(word));
    const answers = share >= LEAST_SHARE.answers && !namesOtherCode && ("missing" in found || !found.isGuess);
    if (isBetter(share) && (answers || !("missing" in found)))
      best = { share, choice: { title: concept.title, found, answers } };
  }
  return best?.choice;
}

/** Nothing unless the question brings the concept up. */
function inquiryInto({ names, hints, related, isDefault }: Concept, wording: Wording): Inquiry | undefined {
  const { words, isOfTheWhole, isOfAll } = wording;
  const own = words.filter(({ term }) => names.has(term) || hints.has(term) || related.has(term));
  const rest = words.filter((word) => !word.isTalk && !own.includes(word));
  const isHinted = own.some(({ term }) => hints.has(term));
  const isNamed = own.some(({ term }) => names.has(term));
  const isBacked = new Set(own.map(({ term }) => term)).size > 1 || isOfTheWhole || (isOfAll && rest.length === 0);
  const isBroughtUp = isNamed || (isHinted && isBacked) || (isDefault && isOfTheWhole && rest.length === 0);
  return isBroughtUp && rest.length <= MOST_OTHER_WORDS ? { words, own, rest, isNamed } : undefined;
}

/** Even a word that every file has was asked, so each weighs 1 more than its IDF. Code weighs as its rarest part. */
function weigher(search: Search): (words: readonly Word[]) => number {
  let files: number | undefined;
  const idfOf = (stem: string): number => {
    files ??= search.searchedFiles().length;
    return idf(search.occurrences("text", stem).size, files);
  };
  return (words) => sumOf(words, ({ written }) => 1 + Math.max(0, ...tokensOf(written).flatMap(stemsOf).map(idfOf)));
}
