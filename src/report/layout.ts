/**
 * Shares a budget among the lists of an answer, so that a long one cannot crowd out the others.
 *
 * Invariant: the text is never over the budget, and each list that is cut says by how much.
 */

import { count } from "../base/plural.ts";
import { countTokens, countTokensUpTo, isWithinTokens } from "../packing/tokens.ts";
import { mostOf } from "./text.ts";

export interface Block {
  /** One line or several. A block with a title is left out when it has no rows. */
  readonly title?: string | readonly string[];
  /** The most wanted first. */
  readonly rows: readonly string[];
  /** Its claim on the budget when not everything fits; 1 by default. */
  readonly weight?: number;
  /** How many rows to show, however large the budget. */
  readonly most?: number;
  /** The line that says what is cut, in place of the usual one. */
  note?(shown: number): string;
}

interface Filling {
  readonly block: Block;
  shown: number;
  spent: number;
}

/** Gives `Infinity` for lines that take more than `most`. */
type Cost = (lines: readonly string[], most?: number) => number;

const BLOCKS_CUT = "… the rest is cut; raise budget";

/** `visible` gives what counts of a text, which is not a terminal's colours. */
export function layOut(all: readonly Block[], budget: number, visible = (text: string) => text): string {
  const blocks = all.filter(({ rows }) => rows.length > 0);
  const whole = blocks.flatMap((block) => linesOf(block, mostOf(block))).join("\n");
  if (isWithinTokens(visible(whole), budget)) return whole;

  const costOf: Cost = (lines, most = Infinity) =>
    lines.reduce((sum, line) => sum + countTokensUpTo(`${visible(onOneLine(line))}\n`, most), 0);
  // Rows may take more together than apart, since a token can reach across a line break.
  for (let room = budget; ; ) {
    const text = cutTo(room, blocks, costOf);
    const excess = countTokens(visible(text)) - budget;
    if (excess <= 0 || text === BLOCKS_CUT) return text;
    room -= excess;
  }
}

function cutTo(budget: number, blocks: readonly Block[], costOf: Cost): string {
  let left = budget - costOf([BLOCKS_CUT]);
  const fillings: Filling[] = [];
  for (const block of blocks) {
    // A note may grow by a token or two as its numbers change.
    const frame = costOf(linesOf(block, 0)) + 2;
    if (frame > left / 2 && fillings.length > 0) break;
    left -= frame;
    fillings.push({ block, shown: 0, spent: 0 });
  }
  if (left < 0) return BLOCKS_CUT;
  fill(fillings, left, costOf);
  const lines = fillings.flatMap(({ block, shown }) => linesOf(block, shown));
  return [...lines, ...(fillings.length < blocks.length ? [BLOCKS_CUT] : [])].join("\n");
}

/** Each next row goes to the block that has had least so far. */
function fill(fillings: readonly Filling[], budget: number, costOf: Cost): void {
  const open = new Set(fillings);
  for (let left = budget; open.size > 0; ) {
    const next = [...open].reduce((least, each) => (each.spent < least.spent ? each : least));
    const { rows, weight = 1 } = next.block;
    const isLast = next.shown === rows.length - 1;
    const saved = isLast ? costOf([noteOn(next.block, 0)]) : 0;
    const cost = costOf(rows.slice(next.shown, next.shown + 1), left + saved) - saved;
    if (isLast || cost > left || next.shown + 1 === mostOf(next.block)) open.delete(next);
    if (cost > left) continue;
    left -= cost;
    next.spent += cost / weight;
    next.shown++;
  }
}

function linesOf(block: Block, shown: number): string[] {
  const { title, rows } = block;
  const lines = [
    ...(title ? [title].flat() : []),
    ...rows.slice(0, shown),
    ...(shown < rows.length ? [noteOn(block, shown)] : []),
  ];
  return lines.map(onOneLine);
}

function noteOn({ rows, note }: Block, shown: number): string {
  return note?.(shown) ?? `… ${count(rows.length - shown, "more line")} cut; raise budget`;
}

/** A path or a name from the repository must not pass for a row of its own. */
function onOneLine(text: string): string {
  return text.replaceAll("\n", "\uFFFD");
}
