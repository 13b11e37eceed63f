/** Turns places that the graph points at into offers, as a search would make them. */
import { getOrMake, groupBy, unique } from "../base/collections.ts";
import type { RepoPath } from "../base/paths.ts";
import type { Graph } from "../graph/graph.ts";
import type { Evidence } from "../graph/model.ts";
import type { Findings, FoundFile, Offer } from "../packing/packing.ts";
import type { Quoter } from "../packing/quote.ts";
import type { Excerpt } from "../packing/result.ts";
import { cutsOf, quotedCutsOf } from "./cuts.ts";
import { nodeOf, type Passage, passagesOf } from "./passages.ts";
import type { IndexView } from "./request.ts";

export interface Lead extends Evidence, Pick<Offer, "share"> {
  readonly reason: string;
  /** Given for exactly the lines from `line` to here, as for a section of a document. */
  readonly lastLine?: number;
  /** The symbol that such lines belong to. */
  readonly node?: string;
}

const MOST_REASONS = 2;
/** So many of the search's offers come first, and then so many of the others. */
const LEADING_OFFERS = 3;

/** Offers the passage around each lead, once. */
export async function findingsAt(leads: readonly Lead[], { graph, quoter }: IndexView): Promise<Findings> {
  const passages = new Map<RepoPath, readonly Passage[]>();
  for (const path of unique(leads.map((lead) => lead.path)))
    passages.set(path, passagesOf(path, await quoter.lines(path), graph.symbolsIn(path)));
  const passageOf = (lead: Lead): Passage | Lead | undefined =>
    lead.lastLine === undefined ? passages.get(lead.path)?.find(({ lines }) => lines.includes(lead.line)) : lead;
  const files = new Map<RepoPath, FoundFile>();
  const offers: Offer[] = [];
  for (const [passage, own] of groupBy(leads, passageOf)) {
    const [first] = own;
    if (!passage || !first) continue;
    const file = getOrMake(files, first.path, () => fileOf(first, files.size, graph));
    const { share } = first;
    if ("lines" in passage) {
      const reasons = unique(own.map(({ reason }) => reason)).slice(0, MOST_REASONS);
      const heat = (line: number): number => Number(own.some((lead) => lead.line === line));
      const versions = () => quotedCutsOf(passage, cutsOf(passage, heat), reasons, quoter);
      offers.push({ file, node: nodeOf(passage), share, isNotable: true, versions });
    } else {
      const versions = () => beginningsOf(first, quoter);
      offers.push({ file, node: first.node ?? file.path, share, isNotable: false, versions });
    }
  }
  const confidence = offers.length > 0 ? "high" : "low";
  return { confidence, unknownWords: [], files: [...files.values()], offers };
}

/** Adds files of which nothing is offered. */
export function withFilesNamed(
  findings: Findings,
  named: readonly Pick<Lead, "path" | "reason">[],
  { graph }: IndexView,
): Findings {
  const files = new Map(findings.files.map((file) => [file.path, file]));
  for (const each of named) getOrMake(files, each.path, () => fileOf(each, files.size, graph));
  return { ...findings, files: [...files.values()] };
}

/** The search keeps its verdict and its order of files. What it did not find has its turn after the search's best. */
export function mergedBehind(searched: Findings, others: Findings): Findings {
  if (searched.offers.length === 0) return searched;
  const taken = quotableIn(searched);
  const added = others.offers.filter(({ node }) => !taken.has(node)).slice(0, LEADING_OFFERS);
  const files = unique(added.map(({ file }) => file)).map((file) => ({
    ...file,
    score: searched.files.at(-1)?.score ?? 0,
  }));
  const all = merged(searched, { ...others, files, offers: added });
  const own = all.offers.slice(0, searched.offers.length);
  return { ...all, offers: own.toSpliced(LEADING_OFFERS, 0, ...all.offers.slice(own.length)) };
}

/** The first has the first claim on the budget. */
export function merged(first: Findings, second: Findings): Findings {
  if (second.files.length === 0) return first;
  if (first.offers.length === 0) return second;
  const files = new Map<RepoPath, FoundFile>();
  for (const file of [...first.files, ...second.files]) {
    const known = files.get(file.path);
    files.set(file.path, known ? { ...known, score: Math.max(known.score, file.score) } : file);
  }
  const taken = quotableIn(first);
  const offers = [...first.offers, ...second.offers.filter(({ node }) => !taken.has(node))];
  return {
    ...first,
    files: [...files.values()],
    offers: offers.map((offer) => ({ ...offer, file: files.get(offer.file.path) ?? offer.file })),
  };
}

function quotableIn({ offers }: Findings): Set<string> {
  return new Set(offers.filter(({ share }) => share > 0).map(({ node }) => node));
}

function fileOf({ path, reason }: Pick<Lead, "path" | "reason">, place: number, graph: Graph): FoundFile {
  const { role = "source", language } = graph.file(path) ?? {};
  return { path, role, language, score: 1 / (1 + place), signals: {}, reasons: [reason] };
}

/** All the lines, then the first half of them, and so on. */
async function beginningsOf({ path, line, lastLine = line, node }: Lead, quoter: Quoter): Promise<Excerpt[][]> {
  const versions: Excerpt[][] = [];
  for (let lines = lastLine - line + 1; lines > 2 || versions.length === 0; lines >>= 1) {
    const quoted = await quoter.quote(path, { startLine: line, endLine: line + lines - 1 });
    versions.push([
      { node: node ?? path, extent: versions.length === 0 && !node ? "whole" : "part", reasons: [], ...quoted },
    ]);
  }
  return versions;
}
