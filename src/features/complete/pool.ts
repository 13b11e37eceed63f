/** Finds the candidates for snippets: the places whose slices read most like the cursor's, and those that align. */
import { unique } from "../../base/collections.ts";
import type { RepoPath } from "../../base/paths.ts";
import type { LineRange } from "../../graph/model.ts";
import type { Slice } from "../../syntax/text/statement-graph.ts";
import { alignedPlaces } from "./alignment.ts";
import type { Cursor } from "./cursor.ts";
import { bestPlaces, comparePlaces, type Place, windowAround } from "./places.ts";
import type { Query } from "./query.ts";
import { readingOf, type Searched, wordsIn } from "./readings.ts";
import { relatedFiles } from "./related-files.ts";
import type { Stage } from "./request.ts";
import { jaccard } from "./similarity.ts";
import type { CompletionView } from "./sources.ts";

export interface Candidate extends LineRange {
  readonly node: string;
  readonly path: RepoPath;
  readonly line: number;
  readonly text: string;
  /** What leads up to `line`. */
  readonly key: Slice;
  readonly keyText: string;
  readonly textSim: number;
  /** 0 unless alignment chose it. */
  readonly alignment: number;
}

export interface SnippetOptions {
  readonly top: number;
  readonly without: readonly Stage[];
}

interface Entry extends Place {
  readonly key: Slice;
  readonly textSim: number;
}

const POOL_PER_SNIPPET = 8;
/** Slicing every statement would cost too much, so a rough measure first picks this many times the pool. */
const SLICED_PER_CANDIDATE = 2;
const SLICED_FILES = 12;
const ROUGH_LINES = 5;
/** As many as the bits of a small integer. */
const ROUGH_WORDS = 30;

/** Those that align first, best first, and then the rest by text similarity. All their text is masked. */
export async function poolFor(
  cursor: Cursor,
  query: Query,
  { top, without }: SnippetOptions,
  sources: CompletionView,
): Promise<Candidate[]> {
  const { quoter, symbolsIn } = sources;
  const others = relatedFiles(cursor, query, sources).map(({ file, likeness }) => ({
    ...readingOf(file, cursor.notation, quoter),
    path: file.path,
    likeness,
  }));
  const files = [query.ownFile, ...others];
  const size = top * POOL_PER_SNIPPET;
  const entryAt = entryMaker(query);
  const aligned = without.includes("alignment") ? [] : alignedPlaces(query, files, top).flatMap(entryAt);
  const similar = roughlySimilar(query, files.slice(0, SLICED_FILES), size * SLICED_PER_CANDIDATE)
    .flatMap(entryAt)
    .filter(
      ({ file, line, textSim }) => textSim > 0 && !aligned.some((each) => each.file === file && each.line === line),
    )
    .map((entry) => ({ ...entry, score: entry.textSim }))
    .sort(comparePlaces)
    .slice(0, size);

  const pool: Candidate[] = [];
  for (const entry of [...aligned, ...similar]) {
    const { file, line, key, textSim, score } = entry;
    const { path } = file;
    pool.push({
      node: symbolsIn(path).findLast(({ startLine, endLine }) => startLine <= line && line <= endLine)?.id ?? path,
      path,
      line,
      ...(await quoter.quote(path, windowAround(entry))),
      key,
      keyText: textOf(key, await quoter.lines(path)),
      textSim,
      alignment: aligned.includes(entry) ? score : 0,
    });
  }
  return pool;
}

export function textOf({ statements }: Slice, lines: readonly string[]): string {
  return statements.flatMap(({ startLine, endLine }) => lines.slice(startLine - 1, endLine)).join("\n");
}

function entryMaker(query: Query): (place: Place) => Entry[] {
  const tokensOf = ({ statements }: Slice): Set<string> => new Set(statements.flatMap(({ tokens }) => tokens));
  const wanted = tokensOf(query.slice);
  return (place) => {
    const graph = place.file.graph();
    const statement = graph.statementAt(place.line);
    if (!statement) return [];
    // The query holds the statement that the cursor is in the middle of, so the key must hold its counterpart.
    const key = graph.slice(statement, query.typed || statement.startLine < place.line ? "with" : "without");
    const leaks = place.file === query.ownFile && key.statements.some(({ endLine }) => endLine > place.file.lineCount);
    return leaks ? [] : [{ ...place, key, textSim: jaccard(wanted, tokensOf(key)) }];
  };
}

/** By the Jaccard index, near enough, of the few lines above each place and those above the cursor. */
function roughlySimilar({ above, typed }: Query, files: readonly Searched[], count: number): Place[] {
  const wanted = unique([typed, ...above.slice(0, ROUGH_LINES)].flatMap(wordsIn)).slice(0, ROUGH_WORDS);
  const bits = new Map(wanted.map((word, at) => [word, 1 << at]));
  const scores = files.map(({ written, vocabulary }) => {
    const masks = vocabulary.map((word) => bits.get(word) ?? 0);
    const held = written.map(({ words }) => words.reduce((mask, word) => mask | (masks[word] ?? 0), 0));
    const extra = written.map(({ words }, at) => words.length - bitCount(held[at] ?? 0));
    return new Float64Array(written.length).map((_, place) => {
      let shared = 0;
      let unshared = 0;
      for (let at = Math.max(0, place - ROUGH_LINES); at < place + (typed ? 1 : 0); at++) {
        shared |= held[at] ?? 0;
        unshared += extra[at] ?? 0;
      }
      return bitCount(shared) / (wanted.length + unshared || 1);
    });
  });
  return bestPlaces(files, scores, count);
}

function bitCount(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}
