/**
 * Shares a budget among the lists of an answer, so that a long one cannot crowd out the others.
 *
 * Invariant: the text is never over the budget, and each list that is cut says by how much.
 */

import { count } from "../base/plural.ts";
import { countTokens, countTokensUpTo, isWithinTokens } from "../packing/tokens.ts";
import { mostOf } from "./text.ts";

export interface Section {
  /** One line or several. A section with a title is left out when it has no rows. */
  readonly title?: string | readonly string[];
  /** The most wanted first. */
  readonly rows: readonly string[];
  /** Its claim on the budget when not everything fits; 1 by default. */
  readonly weight?: number;
  /** How many rows to show, however large the budget. */
  readonly most?: number;
  /** How to get the rows from this one on, when there is a better way than a larger budget. */
  rest?(shown: number): string;
  /** The whole line that says what is cut, in place of the usual one. */
  note?(shown: number): string;
}

interface Filling {
  readonly section: Section;
  shown: number;
  spent: number;
}

/** Gives `Infinity` for lines that take more than `most`. */
type Cost = (lines: readonly string[], most?: number) => number;

const SECTIONS_CUT = "… the rest is cut; raise budget";

/** `visible` gives what counts of a text, which is not a terminal's colours. */
export function layOut(all: readonly Section[], budget: number, visible = (text: string) => text): string {
  const sections = all.filter(({ rows }) => rows.length > 0);
  const whole = sections.flatMap((section) => linesOf(section, mostOf(section))).join("\n");
  if (isWithinTokens(visible(whole), budget)) return whole;

  const costOf: Cost = (lines, most = Infinity) =>
    lines.reduce((sum, line) => sum + countTokensUpTo(`${visible(onOneLine(line))}\n`, most), 0);
  // Rows may take more together than apart, since a token can reach across a line break.
  for (let room = budget; ; ) {
    const text = cutTo(room, sections, costOf);
    const excess = countTokens(visible(text)) - budget;
    if (excess <= 0 || text === SECTIONS_CUT) return text;
    room -= excess;
  }
}

/** One line that stands alone. */
export function remark(text: string | false | undefined): Section {
  return { rows: text ? [text] : [], weight: Infinity };
}

function cutTo(budget: number, sections: readonly Section[], costOf: Cost): string {
  let left = budget - costOf([SECTIONS_CUT]);
  const fillings: Filling[] = [];
  for (const section of sections) {
    // A note may grow by a token or two as its numbers change.
    const frame = costOf(linesOf(section, 0)) + 2;
    if (frame > left / 2 && fillings.length > 0) break;
    left -= frame;
    fillings.push({ section, shown: 0, spent: 0 });
  }
  if (left < 0) return SECTIONS_CUT;
  fill(fillings, left, costOf);
  const lines = fillings.flatMap(({ section, shown }) => linesOf(section, shown));
  return [...lines, ...(fillings.length < sections.length ? [SECTIONS_CUT] : [])].join("\n");
}

/** Each next row goes to the section that has had least so far. */
function fill(fillings: readonly Filling[], budget: number, costOf: Cost): void {
  const open = new Set(fillings);
  for (let left = budget; open.size > 0; ) {
    const next = [...open].reduce((least, each) => (each.spent < least.spent ? each : least));
    const { rows, weight = 1 } = next.section;
    const isLast = next.shown === rows.length - 1;
    const saved = isLast ? costOf([noteOn(next.section, 0)]) : 0;
    const cost = costOf(rows.slice(next.shown, next.shown + 1), left + saved) - saved;
    if (isLast || cost > left || next.shown + 1 === mostOf(next.section)) open.delete(next);
    if (cost > left) continue;
    left -= cost;
    next.spent += cost / weight;
    next.shown++;
  }
}

function linesOf(section: Section, shown: number): string[] {
  const { title, rows } = section;
  const lines = [
    ...(title ? [title].flat() : []),
    ...rows.slice(0, shown),
    ...(shown < rows.length ? [noteOn(section, shown)] : []),
  ];
  return lines.map(onOneLine);
}

function noteOn({ rows, rest, note }: Section, shown: number): string {
  return note?.(shown) ?? `… ${count(rows.length - shown, "more line")} cut; ${rest?.(shown) ?? "raise budget"}`;
}

/** A path or a name from the repository must not pass for a row of its own. */
function onOneLine(text: string): string {
  return text.replaceAll("\n", "\uFFFD");
}
