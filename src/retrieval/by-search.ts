/**
 * The default strategy: shortlist files from the index, read those, and rank their passages.
 *
 * Invariant: the work grows with the question and the shortlist, and only a little with the repository.
 */

import { getOrMake, sumOf } from "../base/collections.ts";
import type { RepoPath } from "../base/paths.ts";
import type { Findings, FoundFile, Limits, Offer } from "../packing/packing.ts";
import type { Quoter } from "../packing/quote.ts";
import type { Confidence, Excerpt } from "../packing/result.ts";
import { confidenceIn, unknownWordsIn } from "./confidence.ts";
import { quotedCutsOf } from "./cuts.ts";
import { byScore, fileRanker, type RankedFile, type ReadFile } from "./file-ranking.ts";
import { PassageMatcher } from "./passage-matches.ts";
import { type RankedPassage, rankPassages } from "./passage-ranking.ts";
import { nodeOf } from "./passages.ts";
import { lookUp, type Query } from "./query.ts";
import { Reader } from "./reading.ts";
import { fileReasons, passageReasons } from "./reasons.ts";
import { importSupport, testSupport } from "./related-files.ts";
import type { IndexView } from "./request.ts";
import { candidateAt, candidatesFor } from "./shortlist.ts";

const FILES_READ = 30;
/** How many points a passage may be behind the best and still be quoted, or be named when it does not fit. */
const MOST_LAG = { quoted: 4, notable: 2 };
/** Of the budget, for the best passage. Each point behind leaves about 60% of it. */
const LARGEST_SHARE = 0.4;

export interface Ranking {
  readonly query: Query;
  readonly confidence: Confidence;
  /** Best first. */
  readonly files: readonly RankedFile[];
  readonly passages: readonly RankedPassage[];
  /** Also reads and scores a file that is not among `files`. */
  fileAt(path: RepoPath): RankedFile;
}

export function findBySearch(question: string, limits: Limits, sources: IndexView): Findings {
  return findingsOf(rankBySearch(question, limits, sources), sources);
}

export function findingsOf({ query, confidence, files, passages }: Ranking, sources: IndexView): Findings {
  const best = passages[0]?.score ?? 0;
  const relevant = passages.filter(({ score }) => best - score < MOST_LAG.quoted);
  const found = new Map(
    files.map((file): [RankedFile, FoundFile] => {
      const { path, score, signals } = file;
      const { role = "source", language } = sources.graph.file(path) ?? {};
      const link = relevant.find(
        (ranked) => ranked.file === file && ranked.link && ranked.link.origin.path !== path,
      )?.link;
      return [file, { path, role, language, score, signals, reasons: fileReasons(query, file, link) }];
    }),
  );
  const offers = (confidence === "low" ? [] : relevant).flatMap((ranked): Offer | [] => {
    const [file, lag] = [found.get(ranked.file), best - ranked.score];
    if (!file) return [];
    const share = LARGEST_SHARE * Math.exp(-lag / 2);
    const versions = () => versionsOf(ranked, sources.quoter);
    return { file, node: nodeOf(ranked.passage), share, isNotable: lag < MOST_LAG.notable, versions };
  });
  return { confidence, unknownWords: unknownWordsIn(query, passages), files: [...found.values()], offers };
}

export function rankBySearch(question: string, { maxFiles }: Limits, sources: IndexView): Ranking {
  const query = lookUp(question, sources.search);
  const candidates = candidatesFor(query);
  const shortlist = candidates.slice(0, Math.max(FILES_READ, maxFiles));
  const reader = new Reader(query, sources);
  const matcher = new PassageMatcher(
    query,
    shortlist.map(({ path }) => reader.read(path)),
  );
  const read = (path: RepoPath): ReadFile => {
    const reading = reader.read(path);
    const matches = reading.passages.map((passage) => matcher.match(passage));
    return { ...candidateAt(path, candidates), reading, matches };
  };
  const readFiles = shortlist.map(({ path }) => read(path));
  const rankFile = fileRanker(readFiles, {
    query,
    matcher,
    imported: importSupport(query, shortlist, sources.graph),
    tested: testSupport(query, candidates),
  });
  const files = new Map(readFiles.map((file) => [file.path, rankFile(file)]));
  const fileAt = (path: RepoPath): RankedFile => getOrMake(files, path, () => rankFile(read(path)));
  const passages = rankPassages(query, [...files.values()], sources.graph, fileAt);
  const confidence = confidenceIn(query, passages);
  return { query, confidence, files: [...files.values()].sort(byScore), passages, fileAt };
}

function versionsOf(ranked: RankedPassage, quoter: Quoter): Promise<Excerpt[][]> {
  const { passage, file, pointedAt } = ranked;
  const heat = (line: number): number =>
    (pointedAt.includes(line) ? 1000 : 0) + sumOf(new Set(file.reading.termsByLine.get(line)), ({ idf }) => idf);
  return quotedCutsOf(passage, heat, passageReasons(ranked), quoter);
}
