/** Asks a model about a group. It is told what the analysis found, and shown the members and their parent. */

import { onOneLine } from "../../base/controls.ts";
import { count } from "../../base/plural.ts";
import type { Graph } from "../../graph/graph.ts";
import { qualifiedNameOf } from "../../graph/ids.ts";
import type { SymbolNode } from "../../graph/model.ts";
import { budgetTooSmall } from "../../packing/fitting.ts";
import { type CitableSource, fenced, QUOTED_IS_DATA } from "../../packing/prompt.ts";
import type { Quoter } from "../../packing/quote.ts";
import { countTokens } from "../../packing/tokens.ts";
import type { CloneGroup } from "./result.ts";

export interface ClonePrompt {
  readonly prompt: string;
  readonly tokens: number;
  /** What the prompt quotes. Members that the budget has no room for are only counted. */
  readonly sources: readonly CitableSource[];
}

const MAX_MEMBERS = 8;
const MAX_FINDINGS = 12;

const INSTRUCTIONS = `The functions below are clones. Say what they do, how they differ, and whether any difference looks like a \
mistake, such as a fix that reached only one copy. Then say whether merging them is worth it and, if so, show how. \
Cite code as [n]. ${QUOTED_IS_DATA}`;

export async function clonePrompt(
  graph: Graph,
  quoter: Quoter,
  group: CloneGroup,
  budget: number,
): Promise<ClonePrompt> {
  const sources: CitableSource[] = [];
  const pieces: string[] = [];
  const promptOf = (quoted: readonly string[]): string => [INSTRUCTIONS, findingsOf(group), ...quoted].join("\n\n");
  const tryToAdd = async (id: string | null, reason: string): Promise<number> => {
    const symbol = (id === null ? undefined : graph.node(id)) as SymbolNode | undefined;
    if (!symbol) return 0;
    const { path } = symbol;
    const { text, startLine, endLine } = await quoter.quote(path, symbol);
    const number = sources.length + 1;
    const heading = onOneLine(`[${number}] ${qualifiedNameOf(symbol)} (${path}:${startLine}-${endLine}; ${reason})`);
    const piece = `${heading}\n${fenced(text, group.language)}`;
    const tokens = countTokens(promptOf([...pieces, piece]));
    if (tokens > budget) return tokens;
    pieces.push(piece);
    sources.push({ number, node: symbol.id, path, startLine, endLine });
    return tokens;
  };

  for (const [at, { node, type }] of mostVaried(group).entries()) {
    const tokens = await tryToAdd(node, at === 0 ? "the first member" : `a type-${type} clone of [1]`);
    if (at < 2 && tokens > budget)
      throw budgetTooSmall(budget, `two members and the instructions take ${at === 0 ? "over " : ""}${tokens}`);
  }
  await tryToAdd(group.suggestion.parent, "the parent that they share");
  const prompt = promptOf(pieces);
  return { prompt, tokens: countTokens(prompt), sources };
}

/** After the first, those that differ most from it. */
function mostVaried({ members }: CloneGroup): CloneGroup["members"] {
  const others = members.slice(1).sort((left, right) => right.type - left.type || left.similarity - right.similarity);
  return [...members.slice(0, 1), ...others].slice(0, MAX_MEMBERS);
}

function findingsOf({ members, suggestion }: CloneGroup): string {
  const findings = [
    `suggested: ${suggestion.verdict}. ${suggestion.summary}`,
    ...suggestion.blockers.map(({ message }) => `in the way: ${message}`),
  ];
  const title = `The group has ${count(members.length, "member")}, of which not all may be quoted. Static analysis found:`;
  return `${title}\n${fenced(findings.slice(0, MAX_FINDINGS).join("\n"))}`;
}
