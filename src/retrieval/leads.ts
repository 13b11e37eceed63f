/** Turns places that the graph points at into offers, as a search would make them. */
import { getOrMake, unique } from "../base/collections.ts";
import type { RepoPath } from "../base/paths.ts";
import type { Evidence } from "../graph/model.ts";
import type { Findings, FoundFile, Offer } from "../packing/packing.ts";
import { quotedCutsOf } from "./cuts.ts";
import { nodeOf, type Passage, passagesOf } from "./passages.ts";
import type { IndexView } from "./request.ts";

export interface Lead extends Evidence, Pick<Offer, "share"> {
  readonly reason: string;
}

/** Offers the passage around each lead, once. */
export async function findingsAt(leads: readonly Lead[], { graph, quoter }: IndexView): Promise<Findings> {
  const passages = new Map<RepoPath, readonly Passage[]>();
  for (const path of unique(leads.map((lead) => lead.path)))
    passages.set(path, passagesOf(path, await quoter.lines(path), graph.symbolsIn(path)));
  const files = new Map<RepoPath, FoundFile>();
  const offers = new Map<Passage, Offer>();
  for (const lead of leads) {
    const { path, line, reason, share } = lead;
    const passage = passages.get(path)?.find(({ lines }) => lines.includes(line));
    if (!passage || offers.has(passage)) continue;
    const { role = "source", language } = graph.file(path) ?? {};
    const file = getOrMake(files, path, () => ({ path, role, language, score: 0, signals: {}, reasons: [reason] }));
    const versions = () => quotedCutsOf(passage, (each) => Number(each === line), [reason], quoter);
    offers.set(passage, { file, node: nodeOf(passage), share, isNotable: true, versions });
  }
  const confidence = offers.size > 0 ? "high" : "low";
  return { confidence, unknownWords: [], files: [...files.values()], offers: [...offers.values()] };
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
  const taken = new Set(first.offers.map(({ node }) => node));
  const offers = [...first.offers, ...second.offers.filter(({ node }) => !taken.has(node))];
  return {
    ...first,
    files: [...files.values()],
    offers: offers.map((offer) => ({ ...offer, file: files.get(offer.file.path) ?? offer.file })),
  };
}
