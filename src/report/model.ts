/**
 * A report is an answer in words: sections of rows with places. A feature writes it once and each front end renders
 * it, so all give the same facts and the same caveats. It is plain data, which survives JSON.
 *
 *     [
 *       heading([strong("total"), "  ", place(node)]),
 *       { title: "Callers:", rows: callers.map((caller) => row(caller.name, place(caller))) },
 *       caveat(["2 calls are unresolved", advice({ terminal: "; --possible lists them" }), "."]),
 *     ]
 */

import { groupBy, unique } from "../base/collections.ts";

export type Report = readonly Section[];

/** Who reads a report. A page is the explorer or an editor. */
export type Audience = "terminal" | "agent" | "page";

export interface Section {
  readonly title?: Text;
  /** The most wanted first. An empty list leaves the section out; with no list, the title is a line by itself. */
  readonly rows?: readonly Row[];
  /**
   * A `heading` names the subject of what follows, and a `caveat` says where the answer may fall short. The rows of
   * `code` and `commands` are single lines that are kept as they are. Any other rows are a table.
   */
  readonly role?: "heading" | "caveat" | "code" | "commands";
  /** The number of the first line of `code`, if its lines are to be numbered. */
  readonly startLine?: number;
  /** It goes on from the section before, with no blank line in a terminal. */
  readonly attached?: boolean;
  /** An agent gets it ahead of the other sections, since a small budget leaves out the last ones. */
  readonly leads?: boolean;
  /** How many rows there are, when `rows` has only the first of them. */
  readonly total?: number;
  /** How many rows to show, however much room there is. */
  readonly most?: number;
  /** Its claim on a budget that cannot hold everything; 1 by default. */
  readonly weight?: number;
  /** How to get the rows that are cut, when there is a better way than a larger limit or budget. */
  readonly rest?: Text;
  /** For an agent, the rows of one file share a line, so that a long list of uses fits. */
  readonly byFile?: boolean;
  /** For an agent, a row in the same file as the one before it starts with its line alone. */
  readonly sharesPaths?: boolean;
  /** Who is shown it; everyone by default. A caveat must reach each audience in some form. */
  readonly audiences?: readonly Audience[];
}

export interface Row {
  /** For an agent, the first cell that is only a place leads the row, as the target of its next call. */
  readonly cells: readonly Text[];
  /** Its level in a tree, from 0. */
  readonly depth?: number;
  /** A table of its own beneath it. */
  readonly details?: readonly Row[];
  /** Follows the last cell, and is not aligned. An agent gets it in brackets. */
  readonly note?: Text;
  /** The line of source at its place. */
  readonly code?: string;
  /** Takes the place of the section's `rest` when the cut starts at this row. */
  readonly rest?: Text;
}

/** `false` and `undefined` are empty, so that `[name, isNew && " (new)"]` is text. */
export type Text = string | false | undefined | Toned | Place | Advice | Prose | readonly Text[];

export type Tone = "strong" | "faint" | "good" | "warning" | "bad" | "unknown";

export interface Toned {
  readonly tone: Tone;
  readonly text: Text;
}

/** A file, with one line, several, or a range. */
export interface Place {
  readonly path: string;
  readonly lines: readonly number[];
  readonly endLine?: number;
}

/** What to do next, in the terms of each front end: a flag, or a tool's argument. It is empty for one that has none. */
export interface Advice {
  readonly advice: Readonly<Partial<Record<Audience, Text>>>;
}

/** Text that is Markdown already, such as a model's answer. */
export interface Prose {
  readonly markdown: string;
  /** What each `[n]` in it stands for. */
  readonly sources?: Readonly<Record<number, Place>>;
}

interface Site {
  readonly path: string;
  readonly line: number;
}

export const strong = (text: Text): Toned => ({ tone: "strong", text });
export const faint = (text: Text): Toned => ({ tone: "faint", text });
export const good = (text: Text): Toned => ({ tone: "good", text });
export const warning = (text: Text): Toned => ({ tone: "warning", text });
export const bad = (text: Text): Toned => ({ tone: "bad", text });

export function place({ path, line }: Site, endLine?: number): Place {
  return { path, lines: [line], ...(endLine !== undefined && { endLine }) };
}

/** One for each file. */
export function placesOf(sites: readonly Site[]): Place[] {
  // By far the commonest case, in walks of thousands of steps.
  if (sites.length === 1) return sites.map((site) => place(site));
  return [...groupBy(sites, ({ path }) => path)].map(([path, own]) => ({
    path,
    lines: unique(own.map(({ line }) => line)),
  }));
}

/** Words that stand in for the columns and indentation that an agent does not get. */
export function forAgentOnly(text: Text): Advice {
  return advice({ agent: text });
}

export function advice(terms: Advice["advice"]): Advice {
  return { advice: terms };
}

/** Detail that a terminal has room for, and that is not worth an agent's tokens. */
export function inTerminalOnly(text: Text): Advice {
  return advice({ terminal: text });
}

/** The parts that are not empty, with a separator between them. */
export function joined(parts: readonly Text[], separator: Text): Text {
  return parts.filter(Boolean).flatMap((part, at) => (at === 0 ? [part] : [separator, part]));
}

export function row(...cells: readonly Text[]): Row {
  return { cells };
}

/** A line by itself, which no budget shortens. Left out when it is empty, like a heading or a caveat. */
export function remark(title: Text): Section {
  return { title };
}

export function heading(title: Text): Section {
  return { title, role: "heading" };
}

export function caveat(title: Text, rows?: readonly Row[]): Section {
  return { title, role: "caveat", ...(rows && { rows }) };
}

export function code(lines: readonly Text[], startLine?: number): Section {
  return { role: "code", rows: lines.map((line) => row(line)), ...(startLine !== undefined && { startLine }) };
}

export function commands(lines: readonly string[]): Section {
  return { role: "commands", rows: lines.map((line) => row(line)) };
}
