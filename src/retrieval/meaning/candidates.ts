/**
 * Picks the passages that are compared with a question, and words them for a model of English.
 *
 * Invariant: the choice depends on the ranking alone, and a passage's text on its file alone.
 */
import { unique } from "../../base/collections.ts";
import { qualifiedNameOf } from "../../graph/ids.ts";
import { isCallableKind } from "../../graph/model.ts";
import type { Quoter } from "../../packing/quote.ts";
import { maskAnyText } from "../../scan/secrets/mask.ts";
import { tokensOf, wordsOf } from "../../syntax/text/words.ts";
import type { Ranking } from "../findings.ts";
import type { RankedPassage } from "../model.ts";
import type { Passage } from "../passages.ts";

/** Their product sets the time that a first question takes. */
const MOST_CANDIDATES = 40;
const MOST_WORDS = 40;
/** After this many passages of any kind come only functions: a scrap of a few words is too easily close to a question. */
const OF_ANY_KIND = 10;
const LEAST_LINES = 4;

export function candidatesIn({ passages, query }: Ranking): readonly RankedPassage[] {
  const isWorthwhile = ({ path, owner, lines }: Passage): boolean =>
    query.wanted.has(path) && owner !== undefined && isCallableKind(owner.kind) && lines.length >= LEAST_LINES;
  return passages.filter(({ passage }, at) => at < OF_ANY_KIND || isWorthwhile(passage)).slice(0, MOST_CANDIDATES);
}

/** Masking comes first, since a secret that has been cut into words is no longer recognised. */
export async function textOf({ path, owner, lines }: Passage, quoter: Quoter): Promise<string> {
  const source = await quoter.lines(path);
  const heading = await maskAnyText(`${path.replace(/^.*\/|\.\w+$/g, "")} ${owner ? qualifiedNameOf(owner) : ""}`);
  const words = [heading, ...lines.map((line) => source[line - 1] ?? "")].flatMap(tokensOf).flatMap(wordsOf);
  return unique(words).slice(0, MOST_WORDS).join(" ") || path;
}
