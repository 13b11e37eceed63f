/**
 * Cuts a file into the passages that are ranked and quoted: functions, small types, and blocks of what is left.
 *
 * Invariant: no line belongs to two passages, so an answer never quotes a line twice.
 */
import { appendTo } from "../base/collections.ts";
import type { RepoPath } from "../base/paths.ts";
import { isCallableKind, isTypeKind, type LineRange, type SymbolNode } from "../graph/model.ts";

/** A longer function is treated as a container of the functions inside it. */
const LONGEST_UNDIVIDED_FUNCTION = 80;
const LONGEST_UNDIVIDED_TYPE = 15;
const SHORTEST_SEPARATE_VALUE = 5;
const BLOCK_LINES = { least: 15, most: 40 };

export interface Passage {
  readonly path: RepoPath;
  /** The symbol that these lines are, or lie directly in. Absent at the top level of a file. */
  readonly owner: SymbolNode | undefined;
  /** Whether they are the owner's definition, rather than a block from somewhere inside it. */
  readonly isDefinition: boolean;
  /** Ascending. There are gaps where inner functions are passages of their own. */
  readonly lines: readonly number[];
  /** The symbols whose names stand on these lines. */
  readonly declared: readonly SymbolNode[];
}

/** `symbols` come in source order, owners before their members. */
export function passagesOf(path: RepoPath, text: readonly string[], symbols: readonly SymbolNode[]): Passage[] {
  const owners = ownersByLine(text.length, symbols);
  const linesByOwner = new Map<SymbolNode | undefined, number[]>();
  for (let line = 1; line <= text.length; line++) appendTo(linesByOwner, owners[line], line);
  const declaredAt = new Map<number, SymbolNode[]>();
  for (const symbol of symbols) appendTo(declaredAt, symbol.line, symbol);

  const isBlank = (line: number): boolean => !text[line - 1]?.trim();
  return [...linesByOwner].flatMap(([owner, ownLines]) => {
    const groups = owner && isCallableKind(owner.kind) ? [ownLines] : blocksOf(ownLines, isBlank);
    return groups
      .map((lines) => rangesOf(lines).flatMap((range) => linesIn(trimmed(range, isBlank))))
      .filter((lines) => lines.length > 0)
      .map((lines) => {
        const declared = lines.flatMap((line) => declaredAt.get(line) ?? []);
        return { path, owner, isDefinition: owner !== undefined && declared.includes(owner), lines, declared };
      });
  });
}

export function nodeOf(passage: Passage): string {
  return passage.owner?.id ?? passage.path;
}

export function linesIn({ startLine, endLine }: LineRange): number[] {
  return Array.from({ length: endLine - startLine + 1 }, (_, at) => startLine + at);
}

/** The runs of consecutive numbers among ascending lines. */
export function rangesOf(lines: readonly number[]): LineRange[] {
  const ranges: { startLine: number; endLine: number }[] = [];
  for (const line of lines) {
    const last = ranges.at(-1);
    if (last?.endLine === line - 1) last.endLine = line;
    else ranges.push({ startLine: line, endLine: line });
  }
  return ranges;
}

export function lengthOf(range: LineRange): number {
  return range.endLine - range.startLine + 1;
}

function ownersByLine(lineCount: number, symbols: readonly SymbolNode[]): (SymbolNode | undefined)[] {
  const owners = new Array<SymbolNode | undefined>(lineCount + 1).fill(undefined);
  for (const symbol of symbols) {
    if (standsAlone(symbol, owners[symbol.line])) owners.fill(symbol, symbol.startLine, symbol.endLine + 1);
  }
  return owners;
}

function standsAlone(symbol: SymbolNode, around: SymbolNode | undefined): boolean {
  if (around && isCallableKind(around.kind)) {
    return lengthOf(around) > LONGEST_UNDIVIDED_FUNCTION && lengthOf(symbol) >= SHORTEST_SEPARATE_VALUE;
  }
  if (around && around.kind !== "module" && lengthOf(around) <= LONGEST_UNDIVIDED_TYPE) return false;
  if (symbol.kind === "macro") return lengthOf(symbol) > 1;
  return isCallableKind(symbol.kind) || isTypeKind(symbol.kind) || lengthOf(symbol) >= SHORTEST_SEPARATE_VALUE;
}

/** Blocks end at gaps, and otherwise at a blank line where there is one. */
function blocksOf(lines: readonly number[], isBlank: (line: number) => boolean): number[][] {
  return rangesOf(lines).flatMap(({ startLine, endLine }) => {
    const blocks: number[][] = [];
    let start = startLine;
    while (endLine - start >= BLOCK_LINES.most) {
      const ends = linesIn({ startLine: start + BLOCK_LINES.least, endLine: start + BLOCK_LINES.most - 1 });
      const end = ends.findLast(isBlank) ?? start + BLOCK_LINES.most - 1;
      blocks.push(linesIn({ startLine: start, endLine: end }));
      start = end + 1;
    }
    return [...blocks, linesIn({ startLine: start, endLine })];
  });
}

function trimmed({ startLine, endLine }: LineRange, isBlank: (line: number) => boolean): LineRange {
  while (startLine <= endLine && isBlank(startLine)) startLine++;
  while (startLine <= endLine && isBlank(endLine)) endLine--;
  return { startLine, endLine };
}
