/**
 * How well functions match a goal, by their words. It orders what a model is offered, and chooses when there is none.
 *
 * It keeps nothing of a session, so one serves a whole walk.
 */
import { getOrMake, increase, sumOf, unique } from "../../../base/collections.ts";
import type { RepoPath } from "../../../base/paths.ts";
import type { Graph } from "../../../graph/graph.ts";
import { qualifiedNameOf } from "../../../graph/ids.ts";
import { type GraphNode, isCallableKind, type SymbolNode } from "../../../graph/model.ts";
import { compareEvidence } from "../../../graph/order.ts";
import type { Search } from "../../../graph/search.ts";
import { saturated } from "../../../retrieval/bm25.ts";
import { rankBySearch } from "../../../retrieval/by-search.ts";
import { nodeOf } from "../../../retrieval/passages.ts";
import { lookUp, type Query, type QueryTerm } from "../../../retrieval/query.ts";
import type { IndexView } from "../../../retrieval/request.ts";
import { candidatesFor } from "../../../retrieval/shortlist.ts";
import { stemmed } from "../../../retrieval/stems.ts";
import { tokensOf } from "../../../syntax/text/words.ts";
import type { Goal } from "../goal.ts";
import { relatedSymbolsOf } from "../surroundings.ts";

export interface Match {
  readonly symbol: SymbolNode;
  readonly score: number;
}

const FILES_READ = 30;
const USUAL_TOKENS = 80;
const LENGTH_PENALTY = 0.75;
/** A term counts for more in the goal's name or first line, and for more again in a function's name. */
const TITLE_FACTOR = 2;
const NAME_FACTOR = 1.5;
const OWN_FILE_FACTOR = 1.5;

export class Relevance {
  /** The files that a walk may enter: source, and whatever is of the target's own kind or the question asks for. */
  readonly files: ReadonlySet<RepoPath>;
  /** Best first: every function that matches, in the files that match best. */
  readonly shortlist: readonly Match[];
  readonly #goal: Goal;
  readonly #query: Query;
  /** The target and the functions around it. */
  readonly #barred: ReadonlySet<string>;
  /** For a question, how much `context` makes of each passage. */
  readonly #shares: ReadonlyMap<string, number>;

  constructor(goal: Goal, sources: IndexView) {
    const { graph, search } = sources;
    const { target } = goal;
    const node = target && graph.node(target.id);
    this.#goal = goal;
    this.#query = node
      ? lookUp(`${titleOf(node)}\n${goal.text}`, without(node.path, search))
      : lookUp(goal.text, search);
    const roles = new Set(["source", ...(target ? [graph.file(target.path)?.role] : this.#query.roles)]);
    this.files = new Set(
      graph.files().flatMap(({ path, role, language }) => (language && roles.has(role) ? path : [])),
    );
    this.#barred = new Set(enclosingIds(node, graph));

    const ranking = target ? undefined : rankBySearch(goal.text, FILES_READ, sources);
    const passages = ranking && ranking.confidence !== "low" ? ranking.passages : [];
    const best = passages[0]?.score ?? 0;
    this.#shares = new Map(
      passages.toReversed().map(({ passage, score }) => [nodeOf(passage), Math.exp((score - best) / 2)]),
    );
    const near = node
      ? [node, ...relatedSymbolsOf(node.id, graph).map(({ symbol }) => symbol)]
      : passages.map(({ file }) => file);
    const paths = unique([...near, ...candidatesFor(this.#query)].map(({ path }) => path));
    const read = paths.filter((path) => this.files.has(path)).slice(0, FILES_READ);
    this.shortlist = this.functionsIn(read, sources).filter(({ score }) => score > 0);
  }

  /** Best first. */
  functionsIn(paths: readonly RepoPath[], sources: IndexView): Match[] {
    return this.rank(
      paths.flatMap((path) => sources.graph.symbolsIn(path)),
      sources,
    );
  }

  /** Best first, without what is no function or lies outside the walk. */
  rank(nodes: readonly (GraphNode | undefined)[], { quoter }: IndexView): Match[] {
    const lines = new Map<RepoPath, readonly string[]>();
    return nodes
      .filter((node) => this.#admits(node))
      .map((symbol) => {
        const { path, startLine, endLine } = symbol;
        const file = getOrMake(lines, path, () => quoter.unmaskedText(path).split("\n"));
        return { symbol, score: this.#scoreOf(symbol, file.slice(startLine - 1, endLine).join("\n")) };
      })
      .sort((left, right) => right.score - left.score || compareEvidence(left.symbol, right.symbol));
  }

  #admits(node: GraphNode | undefined): node is SymbolNode {
    return node !== undefined && isCallableKind(node.kind) && this.files.has(node.path) && !this.#barred.has(node.id);
  }

  #scoreOf({ id, name, path }: SymbolNode, text: string): number {
    const tokens = tokensOf(text);
    const inName = this.#termsAmong(tokensOf(name));
    const score = sumOf(this.#termsAmong(tokens), ([term, count]) => {
      const presence =
        saturated(count, tokens.length / USUAL_TOKENS, LENGTH_PENALTY) + (inName.has(term) ? NAME_FACTOR : 0);
      return presence * term.idf * (term.inTitle ? TITLE_FACTOR : 1);
    });
    if (this.#goal.target) return score * (path === this.#goal.target.path ? OWN_FILE_FACTOR : 1);
    const most = sumOf(this.#query.terms, ({ idf }) => idf) * TITLE_FACTOR * NAME_FACTOR;
    return score + most * (this.#shares.get(id) ?? 0);
  }

  #termsAmong(tokens: readonly string[]): Map<QueryTerm, number> {
    const counts = new Map<QueryTerm, number>();
    for (const stem of tokens.flatMap((token) => stemmed(token).terms)) {
      const term = this.#query.termsByStem.get(stem);
      if (term) increase(counts, term);
    }
    return counts;
  }
}

export function idsOf(matches: readonly Match[]): string[] {
  return matches.map(({ symbol }) => symbol.id);
}

function titleOf({ name, kind, ...node }: GraphNode): string {
  return kind === "constructor" ? qualifiedNameOf(node) : name;
}

function enclosingIds(node: GraphNode | undefined, graph: Graph): string[] {
  return node && node.kind !== "file" ? [node.id, ...enclosingIds(graph.node(node.parent), graph)] : [];
}

/** The target's file may import things for the old body alone, so its words must not weigh in the search. */
function without(path: RepoPath, search: Search): Search {
  return {
    searchedFiles: () => search.searchedFiles().filter((file) => file.path !== path),
    occurrences: (field, term) => new Map([...search.occurrences(field, term)].filter(([holder]) => holder !== path)),
  };
}
