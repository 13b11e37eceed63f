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
import { caselessFinder, exactFinder, type NameFinder, wordFor } from "./name-finder.ts";

export interface Occurrence extends Evidence {
  /** A `call` is an unresolved one, and `text` lies in a file that no parser reads. */
  readonly kind: WordKind | "call" | "text";
  /** What stands on each side of the name, for each time that the line has it. It is not masked. */
  readonly sides: readonly (readonly [before: string, after: string])[];
}

type Kind = Occurrence["kind"];

const SIDE_LENGTH = 12;
/** A line of data may have a name thousands of times. */
const MOST_SIDES = 20;

/** It keeps what it finds, so make one for each state of the index. */
export class Occurrences {
  readonly graph: Graph;
  private readonly search: Search;
  private readonly readLines: (path: RepoPath) => readonly string[];
  private readonly byName = new Map<string, readonly Occurrence[]>();
  private readonly caselessFinders = new Map<string, NameFinder>();
  private readonly lines = new Map<RepoPath, readonly string[]>();
  private readonly uncommentedLines = new Map<RepoPath, readonly string[]>();

  constructor(graph: Graph, search: Search, readLines: (path: RepoPath) => readonly string[]) {
    this.graph = graph;
    this.search = search;
    this.readLines = readLines;
  }

  /** By file. A line comes once for each kind. */
  of(name: string, kinds?: readonly Kind[]): readonly Occurrence[] {
    return getOrMake(this.byName, `${kinds} ${name}`, () => [
      ...(kinds?.includes("call") === false ? [] : this.callsOf(name)),
      ...this.inFiles(name, this.filesWith(name), kinds),
    ]);
  }

  /** The same in some files only, and without the calls. */
  inFiles(name: string, files: readonly FileNode[], kinds?: readonly Kind[]): Occurrence[] {
    const word = wordFor(name);
    const isWanted = (kind: Kind): boolean => kinds?.includes(kind) ?? true;
    return word ? files.flatMap((file) => this.inFile(file, name, word, isWanted)).sort(byPath) : [];
  }

  /** Every line that has the name, bound or not and comments included: in one file, or in all. */
  linesWith(name: string, only?: RepoPath): Evidence[] {
    const word = wordFor(name);
    if (!word) return [];
    const find = exactFinder(word);
    const paths = only ? [only] : this.filesWith(name).map(({ path }) => path);
    return paths
      .sort(compareText)
      .flatMap((path) =>
        this.writtenLinesOf(path).flatMap((text, at) =>
          text.includes(name) && sidesOf(find, text).length > 0 ? { path, line: at + 1 } : [],
        ),
      );
  }

  private callsOf(name: string): Occurrence[] {
    const sitesOf = (spelling: string): Evidence[] =>
      this.graph.unresolvedCallsNamed(spelling).flatMap(({ evidence }) => evidence);
    const mayBeFolded = name !== name.toLowerCase() && this.filesWith(name).some(ignoresCase);
    const folded = mayBeFolded ? sitesOf(name.toLowerCase()) : [];
    const sites = [...sitesOf(name), ...folded.filter(({ path }) => ignoresCase(this.graph.file(path)))];
    return sites.map((site) => ({ ...site, kind: "call", sides: [] }));
  }

  /** In no order. The inverted index lacks the shortest and the commonest words, which any file may then have. */
  private filesWith(name: string): readonly FileNode[] {
    const term = termsOf(tokensOf(name)[0] ?? "").at(-1);
    if (term === undefined) return this.graph.files();
    return [...this.search.occurrences("text", term).keys()].flatMap((path) => this.graph.file(path) ?? []);
  }

  private inFile(file: FileNode, name: string, word: string, isWanted: (kind: Kind) => boolean): Occurrence[] {
    const { path } = file;
    if (!file.language && !isWanted("text")) return [];
    const isCaseless = ignoresCase(file);
    const spellings = isCaseless ? [name, name.toLowerCase()] : [name];
    const words = file.language
      ? spellings.flatMap((spelling) => this.graph.unboundWordsIn(path, spelling)).filter(({ kind }) => isWanted(kind))
      : this.linesOf(file).flatMap((text, at) => (text.includes(name) ? { line: at + 1, kind: "text" as const } : []));
    if (words.length === 0) return [];
    const find = isCaseless ? getOrMake(this.caselessFinders, word, () => caselessFinder(word)) : exactFinder(word);
    const distinct = new Map(words.map((each) => [`${each.line} ${each.kind}`, each]));
    return [...distinct.values()].flatMap(({ line, kind }) => {
      const sides = sidesOf(find, this.linesOf(file)[line - 1] ?? "");
      return sides.length > 0 ? { path, line, kind, sides } : [];
    });
  }

  private linesOf({ path, language }: FileNode): readonly string[] {
    if (language) return this.writtenLinesOf(path);
    return getOrMake(this.uncommentedLines, path, () => withoutComments(this.readLines(path).join("\n")).split("\n"));
  }

  private writtenLinesOf(path: RepoPath): readonly string[] {
    return getOrMake(this.lines, path, () => this.readLines(path));
  }
}

function ignoresCase(file: FileNode | undefined): boolean {
  return languageNamed(file?.language)?.rules.ignoresCase === true;
}

function byPath(left: Evidence, right: Evidence): number {
  return compareText(left.path, right.path);
}

function sidesOf(find: NameFinder, text: string): Occurrence["sides"] {
  const sides: [string, string][] = [];
  for (const [start, end] of find(text)) {
    sides.push([text.slice(Math.max(0, start - SIDE_LENGTH), start), text.slice(end, end + SIDE_LENGTH)]);
    if (sides.length === MOST_SIDES) break;
  }
  return sides;
}
