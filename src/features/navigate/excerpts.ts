/** Quotes the matches of a search, each run of lines under the symbol that holds it. */
import type { RepoPath } from "../../base/paths.ts";
import type { SymbolNode } from "../../graph/model.ts";
import { clipped } from "../../report/source.ts";
import type { Session } from "../../session/operation.ts";
import type { Pattern } from "./patterns.ts";

export interface Excerpt {
  /** The id of the innermost symbol around its matches. A symbol's only match, if it declares the symbol, is its owner's. */
  readonly symbol?: string;
  readonly startLine: number;
  /** A long line is cut to the part around its match, with `…` for the rest. */
  readonly lines: readonly string[];
}

const LONGEST_LINE = 160;
const LEAD_OF_MATCH = 60;

/** `matches` are in order, and `context` is the number of lines to add on each side. */
export async function excerptsAt(
  { graph, quoter }: Session,
  path: RepoPath,
  matches: readonly number[],
  { pattern, context }: { readonly pattern: Pattern; readonly context: number },
): Promise<Excerpt[]> {
  if (matches.length === 0) return [];
  const [texts, symbols] = [await quoter.lines(path), graph.symbolsIn(path)];
  const excerpts: (Excerpt & { readonly lines: string[] })[] = [];
  let quotedTo = 0;
  for (const [at, match] of matches.entries()) {
    const isOnlyDeclared = ({ line, startLine, endLine }: SymbolNode): boolean =>
      line === match && (matches[at - 1] ?? 0) < startLine && (matches[at + 1] ?? Infinity) > endLine;
    const symbol = symbols.findLast(
      (each) => each.startLine <= match && match <= each.endLine && !isOnlyDeclared(each),
    )?.id;
    const startLine = Math.max(quotedTo + 1, match - context);
    const endLine = Math.min(match + context, (matches[at + 1] ?? Infinity) - 1, texts.length);
    const lines = texts.slice(startLine - 1, endLine).map((text) => shortened(text, pattern));
    const last = excerpts.at(-1);
    if (last && last.symbol === symbol && startLine === quotedTo + 1) last.lines.push(...lines);
    else excerpts.push({ symbol, startLine, lines });
    quotedTo = endLine;
  }
  return excerpts;
}

function shortened(text: string, pattern: Pattern): string {
  const indent = text.length - text.trimStart().length;
  if (text.length - indent <= LONGEST_LINE) return text.trimEnd();
  const start = pattern.matches(text) ? pattern.columnIn(text) - LEAD_OF_MATCH : 0;
  const code = start > indent ? `…${text.slice(start).replace(/^\p{Cs}/u, "")}` : text.slice(indent);
  return text.slice(0, Math.min(indent, LONGEST_LINE)) + clipped(code, LONGEST_LINE);
}
