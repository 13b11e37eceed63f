/** Finds symbols and files by a name that may be partial, abbreviated or misspelt. */

import { distance } from "fastest-levenshtein";
import { appendTo } from "../base/collections.ts";
import { derived } from "../base/derived.ts";
import { compareText } from "../base/order.ts";
import type { RepoPath } from "../base/paths.ts";
import type { Graph } from "../graph/graph.ts";
import type { Evidence, FileNode, GraphNode } from "../graph/model.ts";
import { damageHiding } from "./damage.ts";
import { isQualifiedBy, parseName } from "./names.ts";
import { routesLike } from "./routes.ts";
import { type NodeSummary, summarise } from "./summary.ts";

export interface FindOptions {
  readonly kinds?: readonly NodeSummary["kind"][];
  readonly limit: number;
  /** The names of symbols, and the files, to choose from; otherwise all of the graph's. */
  readonly among?: { readonly names: readonly string[]; readonly files: readonly FileNode[] };
  /** Only in the files that pass. */
  readonly isInScope?: (path: RepoPath) => boolean;
}

export interface FindResult {
  /** Best first. */
  readonly matches: readonly NodeSummary[];
  /** Whether the limit left any out. */
  readonly hasMore: boolean;
  /** When nothing has the very name: the files that are not valid UTF-8, and may declare it. */
  readonly damagedFiles?: readonly Evidence[];
}

/** Ways to match, closest first. */
const [EXACT, OTHER_CASE, PREFIX, WORD, SUBSTRING, INITIALS, MISSPELT] = [0, 1, 2, 3, 4, 5, 6];

const MOST_TYPOS = 2;

/** A name, and the form in which it is compared. */
interface Spelling {
  readonly name: string;
  readonly letters: string;
}

const spellingsOf = derived((names: readonly string[]) => names.map(spell));
const fileSpellingsOf = derived((files: readonly FileNode[]) =>
  files.map((file) => ({ file, whole: spell(file.name), stem: spell(file.name.replace(/\.[^.]*$/, "")) })),
);

export function findNodes(graph: Graph, query: string, options: FindOptions): FindResult {
  const { kinds, isInScope = () => true } = options;
  const routes = routesLike(graph, query).flatMap(({ node }) =>
    (kinds?.includes("route") ?? true) && isInScope(node.path) ? node : [],
  );
  const close = routes.length > 0 ? routes : nodesLike(graph, query, options, 0);
  const matches = close.length > 0 ? close : nodesLike(graph, query, options, MOST_TYPOS);
  const { name } = parseName(query);
  const damagedFiles = matches[0]?.name === name ? undefined : damageHiding(graph, name);
  return {
    matches: matches.slice(0, options.limit).map(summarise),
    hasMore: matches.length > options.limit,
    damagedFiles,
  };
}

function nodesLike(graph: Graph, query: string, options: FindOptions, mostTypos: number): GraphNode[] {
  const { kinds, limit, among, isInScope = () => true } = options;
  const { qualifiers, name } = parseName(query);
  const [symbolGap, fileGap] = [gapTo(name, mostTypos), gapTo(query.split(/[/\\]/).at(-1) ?? "", mostTypos)];
  const folder = query.replaceAll("\\", "/").replace(/[^/]*$/, "");
  const tiers = new Map<number, (string | FileNode)[]>();
  for (const spelling of spellingsOf(among?.names ?? graph.symbolNames())) {
    const gap = spelling.name === query ? EXACT : symbolGap(spelling);
    if (gap < Infinity) appendTo(tiers, gap, spelling.name);
  }
  for (const { file, whole, stem } of fileSpellingsOf(among?.files ?? graph.files())) {
    // A symbol comes before the file that is named after it.
    const gap = file.path.includes(folder) ? Math.min(fileGap(whole), fileGap(stem) + 0.5) : Infinity;
    if (gap < Infinity) appendTo(tiers, gap, file);
  }

  const matches: GraphNode[] = [];
  const isAside = (node: GraphNode): number => Number(graph.file(node.path)?.role !== "source");
  const load = (found: string | FileNode): readonly GraphNode[] =>
    typeof found === "string"
      ? graph.symbolsNamed(found).filter((symbol) => found === query || isQualifiedBy(symbol, qualifiers))
      : [found];
  for (const [gap, tier] of [...tiers].sort(([left], [right]) => left - right)) {
    if (matches.length > limit || (gap >= MISSPELT && matches.length > 0)) break;
    const nodes = tier.flatMap(load).filter(({ kind, path }) => (!kinds || kinds.includes(kind)) && isInScope(path));
    nodes.sort(
      (left, right) =>
        isAside(left) - isAside(right) || left.name.length - right.name.length || compareText(left.id, right.id),
    );
    for (const node of nodes) matches.push(node);
  }
  return matches;
}

function gapTo(query: string, mostTypos: number): (spelling: Spelling) => number {
  const wanted = squashed(query);
  const typos = Math.min(mostTypos, wanted.length < 4 ? 0 : wanted.length < 8 ? 1 : 2);
  return ({ name, letters }) => {
    if (name === query) return EXACT;
    if (wanted === "" || letters.length < wanted.length - typos) return Infinity;
    const at = letters.indexOf(wanted);
    if (at === 0) return letters === wanted ? OTHER_CASE : PREFIX;
    if (at > 0)
      return wordsOf(name).some((_, index, words) => words.slice(index).join("").startsWith(wanted)) ? WORD : SUBSTRING;
    if (letters[0] === wanted[0] && holdsInOrder(letters, wanted) && abbreviates(wanted, wordsOf(name)))
      return INITIALS;
    const edits = typos === 0 || letters.length > wanted.length + typos ? Infinity : distance(wanted, letters);
    return edits <= typos || (edits === 2 && typos > 0 && sorted(wanted) === sorted(letters))
      ? MISSPELT + edits
      : Infinity;
  };
}

function spell(name: string): Spelling {
  return { name, letters: squashed(name) };
}

function holdsInOrder(letters: string, wanted: string): boolean {
  let found = 0;
  for (let at = 0; at < letters.length; at++) if (letters[at] === wanted[found]) found++;
  return found === wanted.length;
}

/** Whether the query is the beginnings of some of the words, in order, as `pkc` is of `patchKeyedChildren`. */
function abbreviates(query: string, words: readonly string[]): boolean {
  const matched = new Set([0]);
  for (const word of words) {
    for (const start of [...matched]) {
      for (let length = 0; length < word.length && word[length] === query[start + length]; length++)
        matched.add(start + length + 1);
    }
  }
  return matched.has(query.length);
}

function wordsOf(name: string): string[] {
  return name.split(/[\s_-]+|(?<=[\p{Ll}\d])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/u).map(squashed);
}

function squashed(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, "");
}

function sorted(text: string): string {
  return [...text].sort().join("");
}
