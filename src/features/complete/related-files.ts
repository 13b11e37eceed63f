/** Chooses the few files that are worth reading for a cursor, from the stored search terms. */

import { compareText } from "../../base/order.ts";
import { baseName } from "../../base/paths.ts";
import type { FileNode } from "../../graph/model.ts";
import { dialectOf } from "../../languages/table.ts";
import { bm25, idf } from "../../retrieval/bm25.ts";
import { termsOf, tokensOf } from "../../syntax/text/words.ts";
import type { Cursor } from "./cursor.ts";
import type { Query } from "./query.ts";
import type { CompletionView } from "./sources.ts";

export interface RelatedFile {
  readonly file: FileNode;
  /** From 0 to 1, which the best has. */
  readonly likeness: number;
}

const MAX_FILES = 40;
const MAX_LINES = 25_000;
const LONGEST_FILE = 10_000;
const MAX_TERMS = 80;
/** The file's name counts as a line at this distance. */
const DISTANCE_OF_NAME = 5;
const LENGTH_PENALTY = 0.5;

/** Best first, in the cursor's family of languages, and without its own file. */
export function relatedFiles(
  cursor: Cursor,
  query: Query,
  { search, graph, termCounts: lengths }: CompletionView,
): RelatedFile[] {
  const terms = termsNear(query).map(([term, nearness]) => {
    const postings = search.occurrences("text", term);
    return { postings, weight: nearness * idf(postings.size, lengths.size) };
  });
  const scores = bm25(terms, [...lengths.keys()], (path) => lengths.get(path) ?? 0, LENGTH_PENALTY);
  scores.delete(cursor.path);

  const { family } = cursor.dialect.language.rules;
  const chosen: [FileNode, number][] = [];
  let linesLeft = MAX_LINES;
  for (const [path, score] of [...scores].sort((left, right) => right[1] - left[1] || compareText(left[0], right[0]))) {
    if (dialectOf(path)?.language.rules.family !== family) continue;
    const file = graph.file(path);
    if (!file || file.lineCount > LONGEST_FILE) continue;
    linesLeft -= file.lineCount;
    if (linesLeft < 0 || chosen.length === MAX_FILES) break;
    chosen.push([file, score]);
  }
  return chosen.map(([file, score]) => ({ file, likeness: score / (chosen[0]?.[1] ?? score) }));
}

/** A term counts for more the nearer it is. The file's name counts too, since files that are alike are named alike. */
function termsNear({ above, typed, ownFile }: Query): [term: string, weight: number][] {
  const name = baseName(ownFile.path).replace(/\.\w+$/, "");
  const nearest = [...(typed ? [typed] : []), ...above].toSpliced(DISTANCE_OF_NAME, 0, name);
  const weights = new Map<string, number>();
  for (const [distance, text] of nearest.entries()) {
    for (const term of tokensOf(text).flatMap(termsOf))
      if (!weights.has(term)) weights.set(term, 1 / Math.sqrt(distance + 1));
  }
  return [...weights].slice(0, MAX_TERMS);
}
