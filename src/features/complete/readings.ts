/** A file as the search for similar code sees it. Nothing of this is stored in the index. */
import { LRUCache } from "lru-cache";
import { unique } from "../../base/collections.ts";
import type { RepoPath } from "../../base/paths.ts";
import type { FileNode } from "../../graph/model.ts";
import type { Quoter } from "../../packing/quote.ts";
import { StatementGraph } from "../../syntax/text/statement-graph.ts";
import { statementsOf } from "../../syntax/text/statements.ts";
import type { Notation } from "../../syntax/text/token-lines.ts";

/** A line that is not blank. Comments count, since copied code brings its comments along. */
export interface WrittenLine {
  readonly line: number;
  /** Without its margins. */
  readonly text: string;
  /** Each distinct word and mark, by its index in the file's `vocabulary`, so that comparing lines hashes nothing. */
  readonly words: readonly number[];
}

export interface Wording {
  readonly written: readonly WrittenLine[];
  readonly vocabulary: readonly string[];
  /** For each word, how many lines have it. */
  readonly frequencies: readonly number[];
}

export interface TokenizedFile extends Wording {
  readonly lineCount: number;
  graph(): StatementGraph;
}

/** A file to look for similar code in. */
export interface Searched extends TokenizedFile {
  readonly path: RepoPath;
  /** From 0 to 1: how well its words match those near the cursor. */
  readonly likeness: number;
}

const WORD_OR_MARK = /[\w\u0080-\uffff]+|\S/g;
/** What goes on for longer is data. */
const LONGEST_LINE = 300;
const MOST_LINES_KEPT = 75_000;

/** One keystroke after another asks about the same files. By the hash of their text, so never out of date. */
const recent = new LRUCache<string, TokenizedFile>({
  maxSize: MOST_LINES_KEPT,
  sizeCalculation: ({ lineCount }) => lineCount + 1,
});

export function readingOf(file: FileNode, notation: Notation, quoter: Quoter): TokenizedFile {
  const key = `${file.language} ${file.hash}`;
  const reading = recent.get(key) ?? read(quoter.unmaskedText(file.path), file.lineCount, notation);
  recent.set(key, reading);
  return reading;
}

export function wordingOf(lines: readonly string[]): Wording {
  const indexes = new Map<string, number>();
  const written: WrittenLine[] = [];
  const frequencies: number[] = [];
  lines.forEach((whole, at) => {
    const text = whole.trim().slice(0, LONGEST_LINE);
    if (text === "") return;
    const words: number[] = [];
    for (const word of text.match(WORD_OR_MARK) ?? []) {
      const index = indexes.get(word) ?? indexes.set(word, indexes.size).size - 1;
      if (words.includes(index)) continue;
      words.push(index);
      frequencies[index] = (frequencies[index] ?? 0) + 1;
    }
    written.push({ line: at + 1, text, words });
  });
  return { written, vocabulary: [...indexes.keys()], frequencies };
}

export function wordsIn(line: string): string[] {
  return unique(line.trim().slice(0, LONGEST_LINE).match(WORD_OR_MARK) ?? []);
}

function read(text: string, lineCount: number, notation: Notation): TokenizedFile {
  let graph: StatementGraph | undefined;
  return {
    ...wordingOf(text.split("\n")),
    lineCount,
    graph: () => (graph ??= new StatementGraph(statementsOf(text, notation))),
  };
}
