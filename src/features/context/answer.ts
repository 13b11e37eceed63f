/**
 * Puts an answer together from a structure, from the search, or from both.
 *
 * Invariant: the summary and the code together are within the budget.
 */
import { type Findings, type Limits, pack } from "../../packing/packing.ts";
import type { ContextResult } from "../../packing/result.ts";
import { countTokens } from "../../packing/tokens.ts";
import { findingsAt, mergedBehind, withFilesNamed } from "../../retrieval/leads.ts";
import type { IndexView } from "../../retrieval/request.ts";
import type { Choice } from "./structure/choice.ts";

export interface Answered {
  readonly result: ContextResult;
  /** What `result.markdown` has between its verdict and its code. */
  readonly summary?: string;
  /** The nodes that were on offer, best first. */
  readonly ranking: readonly string[];
  /** Those of them that a reader would miss. */
  readonly notable: readonly string[];
}

const TOKENS_BETWEEN = 2;
/** What the verdict takes, with a count of the files that are not quoted. */
const LEAST_FOR_THE_REST = 40;

export async function answerBy(
  choice: Choice | undefined,
  search: () => Promise<Findings>,
  limits: Limits,
  sources: IndexView,
): Promise<Answered> {
  if (!choice) return packed(await search(), undefined, limits);
  const { found, answers } = choice;
  if ("missing" in found) {
    const { files, unknownWords, meaning } = await search();
    // A licence or a script that has one of the words is no place to go on looking.
    const nearest = files.filter(({ role }) => role === "source");
    return packed({ confidence: "low", unknownWords, meaning, files: nearest, offers: [] }, found.missing, limits);
  }
  const quoted = await findingsAt(found.leads, sources);
  if (!answers) return packed(mergedBehind(await search(), quoted), undefined, limits);
  const summary = await found.summarise(
    Math.min(Math.floor(limits.budget * found.share), limits.budget - LEAST_FOR_THE_REST - TOKENS_BETWEEN),
  );
  const findings = withFilesNamed(quoted, found.files ?? [], sources);
  if (findings.files.length === 0) return answerBy(undefined, search, limits, sources);
  return packed({ ...findings, confidence: found.confidence }, summary, limits);
}

async function packed(findings: Findings, summary: string | undefined, limits: Limits): Promise<Answered> {
  const ranking = findings.offers.map(({ node }) => node);
  const notable = findings.offers.filter(({ isNotable }) => isNotable).map(({ node }) => node);
  const budget = limits.budget - (summary ? countTokens(summary) + TOKENS_BETWEEN : 0);
  if (!summary || budget < LEAST_FOR_THE_REST) return { result: await pack(findings, limits), ranking, notable };
  const rest = await pack(findings, { ...limits, budget });
  const [verdict = "", ...blocks] = rest.markdown.trimEnd().split("\n\n");
  const markdown = `${[verdict, summary, ...blocks].join("\n\n")}\n`;
  return {
    result: { ...rest, budget: limits.budget, markdown, tokens: countTokens(markdown) },
    summary,
    ranking,
    notable,
  };
}
