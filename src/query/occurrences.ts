/**
 * Every place where a name occurs and is bound to nothing. With the edges, that is all that a text search would find
 * outside comments.
 */
import { getOrMake } from "../base/collections.ts";
import { compareText } from "../base/order.ts";
import type { RepoPath } from "../base/paths.ts";
import type { Graph } from "../graph/graph.ts";
import type { Evidence, FileNode, WordKind } from "../graph/model.ts";
import type { Search } from "../graph/search.ts";
import { languageNamed } from "../languages/table.ts";
import { withoutComments } from "../syntax/text/comments.ts";
import { termsOf, tokensOf } from "../syntax/text/words.ts";

export interface Occurrence extends Evidence {
  /** A `call` is an unresolved one, and `text` lies in a file that no parser reads. */
  readonly kind: WordKind | "call" | "text";
  /** What stands on each side of the name, for each time that the line has it. It is not masked. */
  readonly sides: readonly (readonly [before: string, after: string])[];
}

/** Such as `Get-Item`, `is.na` and `log::info`. */
const JOINED_WORDS = /^\.?\w+(?:(?:[-.]|::?)\w+)+$/;
const SIDE_LENGTH = 12;
/** A line of data may have a name thousands of times. */
const MOST_SIDES = 20;

/** It keeps what it finds, so make one for each state of the index. */
export class Occurrences {
  readonly graph: Graph;
  private readonly search: Search;
  private readonly textOf: (path: RepoPath) => string;
  private readonly byName = new Map<string, readonly Occurrence[]>();
  private readonly lines = new Map<RepoPath, readonly string[]>();
  private readonly uncommentedLines = new Map<RepoPath, readonly string[]>();

  constructor(graph: Graph, search: Search, textOf: (path: RepoPath) => string) {
    this.graph = graph;
    this.search = search;
    this.textOf = textOf;
  }

  /** By file. A line comes once for each kind. */
  of(name: string): readonly Occurrence[] {
    return getOrMake(this.byName, name, () => {
      const pattern = patternOf(name);
      const callsOf = (spelling: string): Evidence[] =>
        this.graph.unresolvedCallsNamed(spelling).flatMap(({ evidence }) => evidence);
      const folded = name === name.toLowerCase() ? [] : callsOf(name.toLowerCase());
      const calls = [...callsOf(name), ...folded.filter(({ path }) => ignoresCase(this.graph.file(path)))];
      const words = pattern ? this.filesWith(name).flatMap((file) => this.inFile(file, name, pattern)) : [];
      return [...calls.map((site) => ({ ...site, kind: "call" as const, sides: [] })), ...words];
    });
  }

  /** Every line that has the name, bound or not and comments included: in one file, or in all. */
  linesWith(name: string, only?: RepoPath): Evidence[] {
    const pattern = patternOf(name);
    if (!pattern) return [];
    return (only ? [only] : this.filesWith(name).map(({ path }) => path)).flatMap((path) =>
      this.writtenLinesOf(path).flatMap((text, at) =>
        text.includes(name) && text.search(pattern) >= 0 ? { path, line: at + 1 } : [],
      ),
    );
  }

  /** The inverted index lacks the shortest and the commonest words, which any file may then have. */
  private filesWith(name: string): readonly FileNode[] {
    const term = termsOf(tokensOf(name)[0] ?? "").at(-1);
    if (term === undefined) return this.graph.files();
    const paths = [...this.search.occurrences("text", term).keys()].sort(compareText);
    return paths.flatMap((path) => this.graph.file(path) ?? []);
  }

  private inFile(file: FileNode, name: string, exact: RegExp): Occurrence[] {
    const { path } = file;
    const pattern = ignoresCase(file) ? new RegExp(exact, "giu") : exact;
    const spellings = ignoresCase(file) ? [name, name.toLowerCase()] : [name];
    const words = file.language
      ? spellings.flatMap((spelling) => this.graph.unboundWordsIn(path, spelling))
      : this.linesOf(file).flatMap((text, at) => (text.includes(name) ? { line: at + 1, kind: "text" as const } : []));
    const distinct = new Map(words.map((word) => [`${word.line} ${word.kind}`, word]));
    return [...distinct.values()].flatMap(({ line, kind }) => {
      const sides = sidesOf(pattern, this.linesOf(file)[line - 1] ?? "");
      return sides.length > 0 ? { path, line, kind, sides } : [];
    });
  }

  private linesOf({ path, language }: FileNode): readonly string[] {
    if (language) return this.writtenLinesOf(path);
    return getOrMake(this.uncommentedLines, path, () => withoutComments(this.textOf(path)).split("\n"));
  }

  private writtenLinesOf(path: RepoPath): readonly string[] {
    return getOrMake(this.lines, path, () => this.textOf(path).split("\n"));
  }
}

function ignoresCase(file: FileNode | undefined): boolean {
  return languageNamed(file?.language)?.rules.ignoresCase === true;
}

/** Nothing for an operator, which is used by its sign. A setter is used without its `=`. */
function patternOf(name: string): RegExp | undefined {
  if (tokensOf(name).length !== 1 && !JOINED_WORDS.test(name)) return undefined;
  const word = name.replace(/=$/, "").replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
  return new RegExp(`(?:(?<![\\p{L}\\p{N}_])|(?<=\\w__|\\\\[nt]))${word}(?:(?![\\p{L}\\p{N}_])|(?=__\\w))`, "gu");
}

function sidesOf(pattern: RegExp, text: string): Occurrence["sides"] {
  const sides: [string, string][] = [];
  for (const { index, 0: word } of text.matchAll(pattern)) {
    const end = index + word.length;
    if (
      sides.push([text.slice(Math.max(0, index - SIDE_LENGTH), index), text.slice(end, end + SIDE_LENGTH)]) ===
      MOST_SIDES
    )
      break;
  }
  return sides;
}
