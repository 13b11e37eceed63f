/** What all renderers share: which sections and rows are shown, and how text becomes a string. */
import { someOf } from "../base/plural.ts";
import type { Audience, Place, Prose, Report, Section, Text, Tone } from "./model.ts";

/** How a renderer writes each kind of text. What it leaves out is written plainly. */
export interface Style {
  readonly audience: Audience;
  words?(text: string): string;
  toned?(written: string, tone: Tone): string;
  place?(written: string, place: Place): string;
  prose?(prose: Prose): string;
}

export interface Caveat {
  readonly text: string;
  readonly isMinor: boolean;
}

/** How many of a place's lines are listed. */
const MOST_LINES = 6;
const MOST_LINES_FOR_AGENT = 20;

export function write(text: Text, style: Style): string {
  if (!text) return "";
  if (typeof text === "string") return style.words?.(text) ?? text;
  if (isList(text)) return text.reduce<string>((written, part) => written + write(part, style), "");
  if ("advice" in text) return write(text.advice[style.audience], style);
  if ("markdown" in text) return style.prose?.(text) ?? text.markdown;
  if ("tone" in text) {
    const written = write(text.text, style);
    return written && (style.toned?.(written, text.tone) ?? written);
  }
  const { path, lines, endLine } = text;
  const at =
    path +
    (lines.length > 0 ? `:${lineList(lines, style.audience)}` : "") +
    (endLine === undefined ? "" : `-${endLine}`);
  const written = write(at, style);
  return style.place?.(written, text) ?? written;
}

/** The first few, and how many more there are. */
export function lineList(lines: readonly number[], audience: Audience): string {
  return audience === "agent" ? someOf(lines, MOST_LINES_FOR_AGENT, ",") : someOf(lines, MOST_LINES);
}

export function isPlace(text: Text): text is Place {
  return typeof text === "object" && "path" in text;
}

/** Without tones or links, for a page that lays text out itself, or for a message. */
export function plain(text: Text, audience: Audience = "page"): string {
  return write(text, { audience });
}

export function sectionsFor(audience: Audience, report: Report): Section[] {
  return report.filter(
    ({ title, rows, total, audiences = [audience] }) =>
      audiences.includes(audience) && (rows ? (total ?? rows.length) > 0 : plain(title, audience) !== ""),
  );
}

/** For a page that lays out the rest of an answer itself. A faint caveat is minor. */
export function caveatsIn(report: Report): Caveat[] {
  return sectionsFor("page", report)
    .filter(({ role, rows }) => role === "caveat" && !rows)
    .map(({ title }) => ({
      text: plain(title),
      isMinor: typeof title === "object" && "tone" in title && title.tone === "faint",
    }));
}

/** How many rows a section shows when there is room. A note on one or two more would take as much room as they do. */
export function mostOf({ rows = [], most = Infinity }: { rows?: readonly unknown[]; most?: number }): number {
  return rows.length > most + 2 ? most : rows.length;
}

/** How many rows follow the first `shown`, and the section's own advice on getting them, if it has any. */
export function cutOf(
  { rows = [], total = rows.length, rest }: Section,
  shown: number,
): { hidden: number; rest: Text } {
  return { hidden: total - shown, rest: rows[shown]?.rest ?? rest };
}

function isList(text: Text): text is readonly Text[] {
  return Array.isArray(text);
}
