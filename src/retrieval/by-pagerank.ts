/**
 * Chuchu's way to pick files (Jader Correa, now gptcode): those whose path matches the question, and their neighbours
 * in the import graph, weighted by PageRank. It never reads a file to rank it.
 */
import { appendTo, increase, sumOf, unique } from "../base/collections.ts";
import { compareText } from "../base/order.ts";
import type { RepoPath } from "../base/paths.ts";
import { importsAmong } from "../graph/imports.ts";
import type { FileNode } from "../graph/model.ts";
import { pageRank } from "../graph/pagerank.ts";
import { headAndTail } from "../packing/head-and-tail.ts";
import { code } from "../packing/markdown.ts";
import type { Findings, FoundFile, Offer } from "../packing/packing.ts";
import { stemsOf, tokensOf, wordsOf } from "../syntax/text/words.ts";
import type { IndexView, Order } from "./request.ts";

const OWN_WEIGHT = 2;
const NEIGHBOUR_WEIGHT = 0.5;
const DECLARED_WEIGHT = 0.5;
const RANK_WEIGHT = 10;
const SHORTEST_PREFIX = 4;
const MOST_WORDS = 600;
const MOST_NAMED = 3;

interface Match {
  readonly inPath: readonly string[];
  readonly declared: readonly string[];
}

interface Link {
  readonly relation: "imports" | "imported by";
  readonly from: RepoPath;
  readonly importer: RepoPath;
}

export function findByPageRank(question: string, order: Order, sources: IndexView): Findings {
  const { graph, quoter } = sources;
  const nodes = graph.files().filter(({ language, role }) => language !== undefined && role !== "vendored");
  const paths = new Set(nodes.map(({ path }) => path));
  const imports = importsAmong(graph.importGroups(), (path) => paths.has(path));
  const ranks = pageRank(paths, imports);
  const words = unique(tokensOf(question).flatMap(wordsOf)).slice(0, MOST_WORDS);
  const matches = matchesOf(words, nodes, sources);
  const strengthOf = (path: RepoPath): number => {
    const { inPath = [], declared = [] } = matches.get(path) ?? {};
    return inPath.length + DECLARED_WEIGHT * declared.length;
  };

  const relevances = new Map<RepoPath, number>();
  const links = new Map<RepoPath, Link[]>();
  for (const path of matches.keys()) increase(relevances, path, OWN_WEIGHT * strengthOf(path));
  const lend = (lenders: readonly RepoPath[], takers: readonly RepoPath[], relation: Link["relation"]): void => {
    const total = sumOf(lenders, strengthOf);
    if (total === 0) return;
    const from = lenders.reduce((best, path) => (strengthOf(path) > strengthOf(best) ? path : best));
    for (const path of takers) {
      increase(relevances, path, NEIGHBOUR_WEIGHT * total);
      appendTo(links, path, { relation, from, importer: relation === "imports" ? path : from });
    }
  };
  for (const { importers, files } of imports) {
    lend(importers, files, "imported by");
    lend(files, importers, "imports");
  }
  const strongestFirst = (left: Link, right: Link): number =>
    strengthOf(right.from) - strengthOf(left.from) ||
    compareText(left.importer, right.importer) ||
    compareText(left.from, right.from);

  const files = nodes
    .flatMap(({ path, role, language }): FoundFile | [] => {
      const [relevance, rank = 0] = [relevances.get(path), ranks.get(path)];
      if (relevance === undefined) return [];
      const score = order === "pagerank" ? rank : relevance * (1 + RANK_WEIGHT * rank);
      const [link] = links.get(path)?.sort(strongestFirst) ?? [];
      const reasons = [...reasonsFor(matches.get(path)), ...(link ? [`${link.relation} ${code(link.from)}`] : [])];
      return { path, role, language, score, signals: { relevance, pageRank: rank }, reasons };
    })
    .sort((left, right) => right.score - left.score || compareText(left.path, right.path));

  const offerOf = (file: FoundFile): Offer => ({
    file,
    node: file.path,
    share: 1,
    isNotable: true,
    versions: async () => [headAndTail(file.path, await quoter.lines(file.path))].filter(({ length }) => length > 0),
  });
  const matched = new Set([...matches.values()].flatMap(({ inPath, declared }) => [...inPath, ...declared]));
  // Names alone never show that a file answers a question.
  const confidence = matched.size * 2 >= words.length && files.length > 0 ? "medium" : "low";
  return { confidence, unknownWords: [], files, offers: files.map(offerOf) };
}

function matchesOf(words: readonly string[], nodes: readonly FileNode[], { search }: IndexView): Map<RepoPath, Match> {
  const declarers = new Map(words.map((word) => [word, search.occurrences("names", stemsOf(word)[0] ?? word)]));
  const matches = new Map<RepoPath, Match>();
  for (const { path } of nodes) {
    const [lowerPath, pathWords] = [path.toLowerCase(), tokensOf(path).flatMap(wordsOf)];
    const isInPath = (word: string): boolean =>
      word.length === 2
        ? pathWords.includes(word)
        : lowerPath.includes(word) || pathWords.some((part) => part.length >= SHORTEST_PREFIX && word.startsWith(part));
    const inPath = words.filter(isInPath);
    const declared = words.filter((word) => declarers.get(word)?.has(path) && !inPath.includes(word));
    if (inPath.length + declared.length > 0) matches.set(path, { inPath, declared });
  }
  return matches;
}

function reasonsFor({ inPath, declared }: Match = { inPath: [], declared: [] }): string[] {
  const listed = (words: readonly string[]): string => words.slice(0, MOST_NAMED).join(", ");
  return [
    ...(inPath.length > 0 ? [`path matches ${listed(inPath)}`] : []),
    ...(declared.length > 0 ? [`declares names with ${listed(declared)}`] : []),
  ];
}
