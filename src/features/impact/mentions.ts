/** Finds the places where a name stands and no edge accounts for it. */
import { compareText } from "../../base/order.ts";
import type { RepoPath } from "../../base/paths.ts";
import type { Evidence, FileNode } from "../../graph/model.ts";
import type { Search } from "../../graph/search.ts";
import { type Occurrence, Occurrences } from "../../query/occurrences.ts";
import { termsOf, tokensOf } from "../../syntax/text/words.ts";
import type { CodeView } from "./source.ts";

export const QUOTES = [..."\"'`"];

/** A revision has no inverted index, and so no mentions. */
export class Mentions {
  private readonly source: CodeView;
  private readonly search: Search | undefined;
  private readonly occurrences: Occurrences | undefined;

  constructor(source: CodeView, search: Search | undefined) {
    this.source = source;
    this.search = search;
    this.occurrences = search && new Occurrences(source.graph, search, (path) => source.lines(path));
  }

  of(name: string, kinds: readonly Occurrence["kind"][]): readonly Occurrence[] {
    return this.occurrences?.of(name, kinds) ?? [];
  }

  stringsIn(files: readonly FileNode[], name: string): Occurrence[] {
    return this.occurrences?.inFiles(name, files, ["string"]) ?? [];
  }

  /** The lines of code that hold a text of any number of words, not as part of a longer word. */
  linesWith(text: string): Evidence[] {
    const holds = (line: string): boolean =>
      line.includes(text) && tokensOf(text).every((word) => tokensOf(line).includes(word));
    return this.filesWith(text).flatMap((path) =>
      this.source.lines(path).flatMap((line, index) => (holds(line) ? { path, line: index + 1 } : [])),
    );
  }

  /** The files of code that may hold a text. */
  filesWith(text: string): RepoPath[] {
    const term = tokensOf(text).flatMap((word) => termsOf(word).slice(-1))[0];
    const holders = term === undefined ? [] : [...(this.search?.occurrences("text", term).keys() ?? [])];
    return holders.filter((path) => this.source.languageOf({ path })).sort(compareText);
  }
}

/** Whether the name is all of its string or symbol. */
export function isWhole({ sides }: Occurrence): boolean {
  return sides.some(
    ([before, after]) =>
      QUOTES.some((mark) => before.endsWith(mark) && after.startsWith(mark)) || /[\s(,[]:$/.test(before),
  );
}
