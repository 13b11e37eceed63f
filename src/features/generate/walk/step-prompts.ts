/**
 * What the model is asked at each step of a walk.
 *
 * Invariant: no prompt is over the budget. A step whose prompt cannot hold one option has none.
 */
import { groupBy } from "../../../base/collections.ts";
import { qualifiedNameOf } from "../../../graph/ids.ts";
import type { SymbolNode } from "../../../graph/model.ts";
import { fullestWithin } from "../../../packing/fitting.ts";
import { fenced, QUOTED_IS_DATA } from "../../../packing/prompt.ts";
import { countTokens } from "../../../packing/tokens.ts";
import { symbolNodesOf } from "../../../query/summary.ts";
import type { IndexView } from "../../../retrieval/request.ts";
import { type Goal, shortened, statementOf } from "../goal.ts";
import { fileTree } from "./file-tree.ts";

export interface Errand {
  readonly goal: Goal;
  /** Tokens that each prompt may take. */
  readonly budget: number;
}

export const MOST = { files: 10, entries: 5, select: 1, expand: 10, pick: 5 } as const;

const SHARES = { goal: 0.25, background: 0.4 };
const LARGEST_TREE = 4000;
const MOST_OPTIONS = 150;
const LONGEST_SIGNATURE = 160;
const FUNCTION_REPLY = 'Reply with only a JSON list of strings, each a path, "#" and a name as listed.';

export async function filesPrompt(errand: Errand, all: Iterable<string>, likely: readonly string[]) {
  const tree = await fileTree(all, Math.min(LARGEST_TREE, Math.floor(errand.budget * SHARES.background)));
  return promptOf(errand, likely.length, (kept) => [
    tree && `The repository:\n${fenced(tree)}`,
    kept > 0 && `Files whose words match, best first:\n${fenced(likely.slice(0, kept).join("\n"))}`,
    `Which files, up to ${MOST.files}, hold the code that this needs? Reply with only a JSON list of whole paths.`,
  ]);
}

export function entriesPrompt(errand: Errand, options: readonly SymbolNode[]) {
  return promptOf(errand, options.length, (kept) => [
    `Functions, by file:\n${listOf(options.slice(0, kept))}`,
    `Which functions, up to ${MOST.entries}, are the best places to start reading? ${FUNCTION_REPLY}`,
  ]);
}

export async function selectPrompt(
  errand: Errand,
  symbols: readonly SymbolNode[],
  trail: readonly string[],
  signatures: ReadonlyMap<string, string>,
) {
  const visited = await shortened(trail.join("\n"), Math.floor(errand.budget * SHARES.goal));
  return promptOf(errand, symbols.length, (kept) => [
    trail.length > 0 && `Read so far:\n${fenced(visited)}`,
    `Candidates, by file:\n${listOf(symbols.slice(0, kept), signatures)}`,
    `Which one candidate should be read next? ${FUNCTION_REPLY}`,
  ]);
}

export async function expandPrompt(
  errand: Errand,
  visited: SymbolNode,
  options: readonly SymbolNode[],
  sources: IndexView,
) {
  const { text } = await sources.quoter.quote(visited.path, visited);
  const source = await shortened(text, Math.floor(errand.budget * SHARES.background));
  const notes = await signaturesOf(options.slice(0, MOST_OPTIONS), sources);
  return promptOf(errand, options.length, (kept) => [
    `This function is being read:\n${fenced(`${visited.id}\n${source}`)}`,
    `Some of its calls could not be resolved. These functions have the same names:\n${listOf(options.slice(0, kept), notes)}`,
    `Which of them, if any, does it call? ${FUNCTION_REPLY}`,
  ]);
}

export async function pickPrompt(errand: Errand, trail: readonly string[], sources: IndexView) {
  const symbols = symbolNodesOf(sources.graph, trail);
  const each = Math.floor((errand.budget * SHARES.background) / symbols.length);
  const notes = new Map<string, string>();
  for (const symbol of symbols) {
    const { text } = await sources.quoter.quote(symbol.path, { ...symbol, startLine: symbol.line });
    notes.set(symbol.id, `\n${await shortened(text, each)}`);
  }
  return promptOf(errand, symbols.length, (kept) => [
    `The functions that were read, by file:\n${listOf(symbols.slice(0, kept), notes)}`,
    `Which ${MOST.pick} of them help most, best first? ${FUNCTION_REPLY}`,
  ]);
}

/** Options come best first, and the last are dropped until it fits. */
async function promptOf(
  { goal, budget }: Errand,
  options: number,
  blocksWith: (kept: number) => readonly (string | false)[],
): Promise<string | undefined> {
  const statement = await statementOf(goal, Math.floor(budget * SHARES.goal));
  const { prompt, tokens, kept } = await fullestWithin(budget, Math.min(options, MOST_OPTIONS), (kept) => {
    const prompt = [QUOTED_IS_DATA, statement, ...blocksWith(kept)].filter(Boolean).join("\n\n");
    return { prompt, kept, tokens: countTokens(prompt) };
  });
  return tokens <= budget && (kept > 0 || options === 0) ? prompt : undefined;
}

function listOf(symbols: readonly SymbolNode[], notes?: ReadonlyMap<string, string>): string {
  const lines = [...groupBy(symbols, ({ path }) => path)].flatMap(([path, group]) => [
    path,
    ...group.map((symbol) => `  #${qualifiedNameOf(symbol)}${notes?.get(symbol.id) ?? ""}`),
  ]);
  return fenced(lines.join("\n"));
}

export async function signaturesOf(
  symbols: readonly SymbolNode[],
  { quoter }: IndexView,
): Promise<Map<string, string>> {
  const notes = new Map<string, string>();
  for (const { id, path, line, signature } of symbols) {
    const { text } = await quoter.quote(path, { ...signature, startLine: line });
    notes.set(id, `  |  ${text.replace(/\s+/g, " ").trim().slice(0, LONGEST_SIGNATURE)}`);
  }
  return notes;
}
