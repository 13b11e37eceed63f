/**
 * A report as a comment on a pull request.
 *
 * Invariant: all but plain words stands in code, where a forge makes no mention, link, emoji or markup of it. A
 * backslash would not stop a mention.
 */
import { maxOf } from "../base/collections.ts";
import { onOneLine } from "../base/controls.ts";
import { fenced } from "../packing/prompt.ts";
import type { Report, Row, Section, Text } from "./model.ts";
import { cutOf, mostOf, plain, sectionsFor } from "./text.ts";

/** GitHub takes 65,536 characters. The rest is room for what a workflow adds. */
export const MAX_COMMENT_LENGTH = 60_000;
const MAX_COMMANDS_LENGTH = 20_000;
const MAX_TEXT_LENGTH = 1000;
const PLAIN_WORD = /^([A-Za-z]?[a-z]*|\d{1,3}(,\d{3})*|→)$/;
/** A word within the punctuation of its sentence. */
const PUNCTUATED = /^(\(?)`?(.*?)`?([).,;:]{0,2})$/;
const REORDERING = /[\u202A-\u202E\u2066-\u2069]/g;

/** `limit` is the most rows that any list shows. It is lowered until the comment fits. */
export function renderComment(report: Report, limit: number): string {
  const sections = sectionsFor("page", report);
  for (
    let most = Math.min(
      limit,
      maxOf(sections, ({ rows = [] }) => rows.length),
    );
    ;
    most = Math.floor(most / 2)
  ) {
    const blocks = sections.flatMap((section) => blocksOf(section, most));
    const text = blocks.filter(Boolean).join("\n\n");
    if (text.length <= MAX_COMMENT_LENGTH || most === 0) return text;
  }
}

function blocksOf(section: Section, limit: number): string[] {
  const { title, role, rows = [] } = section;
  const words = sentence(title);
  const lead = role === "heading" ? `### ${words}` : toneOf(title) === "strong" ? `**${words}**` : words;
  if (role === "commands" || role === "code") {
    const script = rows.map(({ cells }) => visible(plain(cells))).join("\n");
    // A part of the commands would pass for all of them.
    return [
      lead,
      script.length > MAX_COMMANDS_LENGTH ? "The commands are too long to show here." : fenced(script, "sh"),
    ];
  }
  const shown = rows.slice(0, Math.min(mostOf(section), limit));
  const { hidden } = cutOf(section, shown.length);
  return [lead, [...itemsOf(shown, ""), ...(hidden > 0 ? [`- and ${hidden} more`] : [])].join("\n")];
}

function itemsOf(rows: readonly Row[], indent: string): string[] {
  return rows.flatMap(({ cells, note, details = [] }) => [
    `${indent}- ${[...cells.map(cell), note && `(${sentence(note)})`].filter(Boolean).join(" ")}`,
    ...itemsOf(details, `${indent}  `),
  ]);
}

/** What is faint is said about a name, and the rest is the name. */
function cell(text: Text): string {
  if (Array.isArray(text)) return text.map(cell).filter(Boolean).join(" ");
  return toneOf(text) === "faint" ? sentence(text) : asCode(shortened(text).trim());
}

function sentence(text: Text): string {
  const words = shortened(text).split(" ").filter(Boolean);
  return words
    .map((word) => {
      const [, opening = "", core = "", closing = ""] = PUNCTUATED.exec(word) ?? [];
      return opening + (PLAIN_WORD.test(core) && !word.includes("`") ? core : asCode(core)) + closing;
    })
    .join(" ");
}

function asCode(text: string): string {
  const ticks = "`".repeat(maxOf(text.match(/`+/g) ?? [], ({ length }) => length) + 1);
  const padding = text.includes("`") ? " " : "";
  return text && `${ticks}${padding}${text}${padding}${ticks}`;
}

function shortened(text: Text): string {
  const whole = visible(plain(text));
  return whole.length > MAX_TEXT_LENGTH ? `${whole.slice(0, MAX_TEXT_LENGTH)}…` : whole;
}

function visible(text: string): string {
  return onOneLine(text).replace(REORDERING, "\uFFFD");
}

function toneOf(text: Text): string | undefined {
  return typeof text === "object" && "tone" in text ? text.tone : undefined;
}
