/**
 * DyRetriever's walk (Liu et al., arXiv 2608.01927): choose files, then entry functions, follow their calls for a few
 * visits, and keep the most useful.
 *
 * Invariant: the model is called at most 23 times, whatever it replies: for the files, the entries and the pick, and
 * twice for each visit.
 */

import { unique } from "../../../base/collections.ts";
import type { RepoPath } from "../../../base/paths.ts";
import { qualifiedNameOf } from "../../../graph/ids.ts";
import type { SymbolNode } from "../../../graph/model.ts";
import type { Model } from "../../../llm/model.ts";
import { symbolNodesOf } from "../../../query/summary.ts";
import type { IndexView } from "../../../retrieval/request.ts";
import { Guide } from "./guide.ts";
import { leadsFrom } from "./leads.ts";
import { idsOf, type Match, type Relevance } from "./relevance.ts";
import {
  type Errand,
  entriesPrompt,
  expandPrompt,
  filesPrompt,
  pickPrompt,
  selectPrompt,
  signaturesOf,
} from "./step-prompts.ts";
import type { Lead, Visit, Walk } from "./trail.ts";

export interface Expedition extends Errand {
  readonly relevance: Relevance;
  /** Without one, every step follows its offline rule. */
  readonly model: Pick<Model, "generate"> | undefined;
  /** The model is never waited for inside `work`. */
  read<T>(work: (sources: IndexView) => Promise<T> | T): Promise<T>;
  onVisit?(visit: Visit): void;
}

/** A function that the walk has met. Its score grows with each visited function that leads to it. */
interface Candidate {
  readonly symbol: SymbolNode;
  readonly from?: string;
  readonly reason: string;
  score: number;
}

interface Walker extends Expedition {
  /** Those of all possible candidates. They are quoted as each is found, since a `read` over unsaved text is costly. */
  readonly signatures: Map<string, string>;
}

const MOST_VISITS = 10;
const LIKELY_FILES = 20;
/** Of a function's score, for each that it leads to: a body tends to call what the functions like it call. */
const INHERITED_SHARE = 0.5;
const VERBS = { calls: "called by", "overridden-by": "overrides", "may-call": "the model takes it to be called by" };

export async function walk(given: Expedition): Promise<Walk> {
  const expedition: Walker = { ...given, signatures: new Map() };
  const { read, signatures } = expedition;
  const guide = new Guide(expedition.model);
  const files = await chooseFiles(expedition, guide);
  const entries = await chooseEntries(expedition, guide, files);
  const met = new Map(entries.map((entry) => [entry.symbol.id, entry]));
  const trail: Visit[] = [];
  const edges: Lead[] = [];
  const isVisited = (id: string): boolean => trail.some(({ fn }) => fn === id);
  const ranked = (): string[] => [...met].sort(([, left], [, right]) => right.score - left.score).map(([id]) => id);

  while (trail.length < MOST_VISITS) {
    const options = ranked().filter((id) => !isVisited(id));
    const visited = trail.map(({ fn }) => fn);
    const symbols = options.flatMap((id) => met.get(id)?.symbol ?? []);
    const prompt = () => selectPrompt(expedition, symbols, visited, signatures);
    const { chosen } = await guide.decide({ step: "select", options, offline: options, prompt });
    const next = met.get(chosen[0] ?? "");
    if (!next) break;
    const { id, path, line } = next.symbol;
    const visit = { hop: trail.length + 1, fn: id, path, line, from: next.from, reason: next.reason };
    trail.push(visit);
    expedition.onVisit?.(visit);

    for (const { symbol, score, kind } of await expand(expedition, guide, id)) {
      edges.push({ from: id, to: symbol.id, kind });
      const reason = `${VERBS[kind]} ${qualifiedNameOf(next.symbol)}`;
      const candidate = met.get(symbol.id) ?? { symbol, score, from: id, reason };
      candidate.score += next.score * INHERITED_SHARE;
      met.set(symbol.id, candidate);
    }
  }

  const options = ranked().filter(isVisited);
  const prompt = () => read((sources) => pickPrompt(expedition, options, sources));
  const { chosen: related } = await guide.decide({ step: "pick", options, offline: options, prompt });
  return { ...guide.record(), files, entries: entries.map(({ symbol }) => symbol.id), trail, edges, related };
}

async function chooseFiles(expedition: Expedition, guide: Guide): Promise<RepoPath[]> {
  const { goal, relevance } = expedition;
  const own = goal.target ? [goal.target.path] : [];
  const likely = unique([...own, ...relevance.shortlist.map(({ symbol }) => symbol.path)]).slice(0, LIKELY_FILES);
  const prompt = () => filesPrompt(expedition, relevance.files, likely);
  const { chosen } = await guide.decide({ step: "files", options: [...relevance.files], offline: likely, prompt });
  return unique([...own, ...(chosen as RepoPath[])]);
}

async function chooseEntries(expedition: Walker, guide: Guide, files: readonly RepoPath[]): Promise<Candidate[]> {
  const matches = await expedition.read(async (sources) => {
    const found = expedition.relevance.functionsIn(files, sources);
    await noteSignatures(expedition, found, sources);
    return found;
  });
  const { chosen, byModel } = await guide.decide({
    step: "entries",
    options: idsOf(matches),
    offline: idsOf(matches.filter(({ score }) => score > 0)),
    prompt: () =>
      entriesPrompt(
        expedition,
        matches.map(({ symbol }) => symbol),
      ),
  });
  const reason = byModel
    ? "the model chose it as a place to start"
    : `its words match the ${expedition.goal.target ? "signature" : "question"}`;
  return matches.filter(({ symbol }) => chosen.includes(symbol.id)).map((match) => ({ ...match, reason }));
}

/** The graph knows what a function calls. The model is asked only about the calls that it could not resolve. */
async function expand(expedition: Walker, guide: Guide, id: string): Promise<(Match & Pick<Lead, "kind">)[]> {
  const { read, relevance, model } = expedition;
  const { known, namesakes, prompt } = await read(async (sources) => {
    const [symbol] = symbolNodesOf(sources.graph, [id]);
    if (!symbol) return { known: [], namesakes: [], prompt: undefined };
    const leads = leadsFrom(symbol, relevance, sources);
    await noteSignatures(expedition, [...leads.known, ...leads.namesakes], sources);
    const options = leads.namesakes.map((match) => match.symbol);
    return {
      ...leads,
      prompt: model && options.length > 0 ? await expandPrompt(expedition, symbol, options, sources) : undefined,
    };
  });
  const { chosen } = await guide.decide({
    step: "expand",
    options: idsOf(namesakes),
    offline: [],
    prompt: async () => prompt,
  });
  const guessed = namesakes.filter(({ symbol }) => chosen.includes(symbol.id));
  return [...known, ...guessed.map((match) => ({ ...match, kind: "may-call" as const }))];
}

async function noteSignatures(
  { model, signatures }: Walker,
  found: readonly Match[],
  sources: IndexView,
): Promise<void> {
  const symbols = model ? found.map(({ symbol }) => symbol) : [];
  for (const [id, signature] of await signaturesOf(symbols, sources)) signatures.set(id, signature);
}
