/**
 * Spends the budget on what a strategy offers.
 *
 * Invariant: the Markdown of the answer is never over the budget, headings and notes included.
 */
import { unique } from "../base/collections.ts";
import type { RepoPath } from "../base/paths.ts";
import { type Answer, answerAsMarkdown, type Detail, fileHeading, quotation } from "./markdown.ts";
import { Packer, type Sized } from "./packer.ts";
import type { Confidence, ContextFile, ContextResult, Excerpt, Meaning } from "./result.ts";
import { countTokens, countTokensUpTo } from "./tokens.ts";

/** What a strategy found. */
export interface Findings {
  readonly confidence: Confidence;
  readonly unknownWords: readonly string[];
  readonly meaning?: Meaning;
  /** Best first. */
  readonly files: readonly FoundFile[];
  /** Best first, each from one of `files`. */
  readonly offers: readonly Offer[];
}

export interface FoundFile extends Omit<ContextFile, "excerpts"> {
  readonly path: RepoPath;
}

export interface Offer {
  readonly file: FoundFile;
  readonly node: string;
  /** The share of the budget that it may take before later offers have had their turn. At 0 it is only named. */
  readonly share: number;
  /** Whether to tell the reader when it is left out. */
  readonly isNotable: boolean;
  /** The ways to quote it, longest first. */
  versions(): Promise<readonly (readonly Excerpt[])[]>;
}

export interface Limits {
  readonly budget: number;
  readonly maxFiles: number;
}

interface Version extends Sized {
  readonly excerpts: readonly Excerpt[];
}

/** Kept back for the verdict, the list of other files and the note on cuts. */
const NOTES = { share: 0.25, most: 160 };
/** Of `maxFiles`. */
const SURE_PLACES = 0.6;
const SMALLEST_QUOTATION = 25;
/** However small its share of a small budget, an offer may take this much. */
const LEAST_CAP = 250;
const MOST_FAILED_OFFERS = 10;

export async function pack(findings: Findings, limits: Limits): Promise<ContextResult> {
  const chosen = await choose(findings, limits);
  // Costs were counted piece by piece, so the whole is measured, and gives up detail until it fits.
  for (;;) {
    const answer = answerOf(findings, chosen, limits);
    for (const detail of levelsOfDetail(answer, chosen.size > 0)) {
      const markdown = answerAsMarkdown(answer, detail);
      const tokens = countTokens(markdown);
      const isBare = chosen.size === 0 && detail.unknownWords === 0;
      if (tokens <= limits.budget || isBare) return { ...answer, tokens, markdown };
    }
    const last = [...chosen.keys()].at(-1);
    if (last) chosen.delete(last);
  }
}

/** The best files are listed whatever is quoted; the other places go to the files with the best offers. */
export function surelyListed<File>(files: readonly File[], maxFiles: number): Set<File> {
  return new Set(files.slice(0, Math.ceil(maxFiles * SURE_PLACES)));
}

async function choose({ files, offers }: Findings, { budget, maxFiles }: Limits): Promise<Map<Offer, Version>> {
  const packer = new Packer<Offer, Version>(budget - Math.min(NOTES.most, budget * NOTES.share));
  const versionsOf = new Map<Offer, readonly Version[]>();
  const opened = new Set<FoundFile>();
  const listed = surelyListed(files, maxFiles);
  let failures = 0;

  for (const offer of offers) {
    if (packer.roomFor(offer) < SMALLEST_QUOTATION || failures > MOST_FAILED_OFFERS) break;
    if (!listed.has(offer.file) && listed.size >= maxFiles) continue;
    const heading = opened.has(offer.file) ? 0 : countTokens(fileHeading(offer.file)) + 1;
    const versions = (await offer.versions()).map((excerpts) => ({
      excerpts,
      tokens: countTokensUpTo(quotation(offer.file, excerpts), budget) + 1,
    }));
    if (packer.place(offer, versions, { heading, cap: Math.max(LEAST_CAP, budget * offer.share) })) {
      versionsOf.set(offer, versions);
      opened.add(offer.file);
      listed.add(offer.file);
    } else failures++;
  }
  for (const [offer, versions] of versionsOf) packer.place(offer, versions);
  return new Map(packer.chosen);
}

function answerOf(findings: Findings, chosen: ReadonlyMap<Offer, Version>, { budget, maxFiles }: Limits): Answer {
  const { confidence, unknownWords, meaning, files, offers } = findings;
  const listed = new Set(unique([...[...chosen.keys()].map(({ file }) => file), ...files]).slice(0, maxFiles));
  const quotedNodes = new Set([...chosen.keys()].map(({ node }) => node));
  const excerptsIn = (file: FoundFile): Excerpt[] =>
    [...chosen]
      .flatMap(([offer, { excerpts }]) => (offer.file === file ? excerpts : []))
      .sort((left, right) => left.startLine - right.startLine);
  const missed = offers.filter(({ file, node, isNotable }) => isNotable && listed.has(file) && !quotedNodes.has(node));
  return {
    confidence,
    budget,
    files: files.filter((file) => listed.has(file)).map((file) => ({ ...file, excerpts: excerptsIn(file) })),
    unknownWords,
    meaning,
    omitted: unique(missed.map(({ node }) => node)),
  };
}

function* levelsOfDetail({ files }: Answer, hasQuotations: boolean): Generator<Detail> {
  for (let listedFiles = files.length; listedFiles > 0; listedFiles >>= 1) {
    for (const namedOmissions of [3, 1]) yield { listedFiles, namedOmissions, unknownWords: 6 };
  }
  yield { listedFiles: 0, namedOmissions: 0, unknownWords: 3 };
  if (!hasQuotations) yield { listedFiles: 0, namedOmissions: 0, unknownWords: 0 };
}
