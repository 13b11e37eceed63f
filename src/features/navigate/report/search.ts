/** The matches of a text search, with each path and each symbol named once. */
import { groupBy, sumOf } from "../../../base/collections.ts";
import { count, someOf } from "../../../base/plural.ts";
import type { FileRole } from "../../../graph/model.ts";
import { shortName } from "../../../query/wording.ts";
import {
  advice,
  caveat,
  faint,
  type Report,
  type Row,
  remark,
  row,
  type Section,
  strong,
} from "../../../report/model.ts";
import type { Excerpt } from "../excerpts.ts";
import { type FileMatches, FOLDED_ROLES, REGEX_SIGNS, type SearchResult } from "../search.ts";

const MOST_LINE_NUMBERS = 10;
const MOST_LISTED_FILES = 30;
const MOST_FOLDED_FILES = 6;
const MOST_SKIPPED_FILES = 3;
const LABELS: Partial<Record<FileRole, string>> = { test: "Tests", generated: "Generated", vendored: "Vendored" };
const HOW_TO_QUOTE = advice({ terminal: "give a path, or --all", agent: "narrow with in" });

export function searchReport(result: SearchResult): Report {
  const { files, searchedFiles, skippedFiles, regex, pattern } = result;
  if (files.length === 0) {
    const what = regex ? "matches that regular expression" : "has that text";
    const looser = advice({ terminal: "`portolan context`", agent: "context" });
    return [
      remark([`No line of ${count(searchedFiles, "indexed file")} ${what}. `, looser, " takes looser words."]),
      caveat(skippedFiles.length > 0 && `Not indexed, so not searched: ${someOf(skippedFiles, MOST_SKIPPED_FILES)}.`),
    ];
  }
  const reading = REGEX_SIGNS.test(pattern) ? (regex ? ", as a regular expression" : ", as literal text") : "";
  const unquoted = files.filter(({ excerpts }) => excerpts.length === 0);
  const groups = groupBy(unquoted, ({ role }) => (FOLDED_ROLES.includes(role) ? LABELS[role] : undefined));
  return [
    remark(`${tally(files)}${reading}:`),
    { role: "code", attached: true, rows: files.flatMap(quotedRows), weight: 4 },
    ...[...groups].map(([label, group]) => (label ? foldedSection(label, group) : listedSection(group))),
    { title: unquoted.length > 0 && faint(["To quote those, ", HOW_TO_QUOTE, "."]), attached: true },
  ];
}

function quotedRows({ path, lines, excerpts }: FileMatches): Row[] {
  const last = excerpts.at(-1);
  if (!last) return [];
  const matches = new Set(lines);
  const rest = lines.filter((line) => line >= last.startLine + last.lines.length);
  const rows = [
    row(strong(path)),
    ...excerpts.flatMap((excerpt, at) => [
      ...(excerpt.symbol && excerpt.symbol !== excerpts[at - 1]?.symbol ? [row(faint(labelOf(excerpt.symbol)))] : []),
      ...excerptRows(excerpt, matches),
    ]),
    ...(rest.length > 0 ? [row(faint(`also ${someOf(rest, MOST_LINE_NUMBERS, ",")}`))] : []),
  ];
  const cut = advice({ agent: `they start in ${path}; narrow with in, or raise budget` });
  return rows.map((each) => ({ ...each, rest: cut }));
}

function labelOf(symbol: string): string {
  return ` in ${shortName(symbol)}`;
}

/** As in grep, `:` follows the number of a match and `-` that of a line around it. Those in a symbol are indented. */
function excerptRows({ symbol, startLine, lines }: Excerpt, matches: ReadonlySet<number>): Row[] {
  const margin = lines.reduce((least, text) => (text ? Math.min(least, text.search(/\S/)) : least), Infinity);
  return lines.map((text, at) => {
    const number = `${symbol ? " " : ""}${startLine + at}${matches.has(startLine + at) ? ":" : "-"}`;
    return row([faint(number), text.slice(margin)]);
  });
}

function listedSection(files: readonly FileMatches[]): Section {
  return {
    title: `Not quoted, ${tally(files)}:`,
    attached: true,
    rows: files.map(({ path, lines }) => row(`${path}:${someOf(lines, MOST_LINE_NUMBERS, ",")}`)),
    most: MOST_LISTED_FILES,
    rest: HOW_TO_QUOTE,
  };
}

/** The files with most matches come first. */
function foldedSection(label: string, files: readonly FileMatches[]): Section {
  const named = files
    .toSorted((left, right) => right.lines.length - left.lines.length)
    .map(({ path, lines }) => (lines.length > 1 ? `${path} (${lines.length})` : `${path}:${lines[0]}`));
  return {
    role: "code",
    attached: true,
    rows: [row(`${label}, ${tally(files)}: ${someOf(named, MOST_FOLDED_FILES)}`)],
  };
}

function tally(files: readonly FileMatches[]): string {
  const total = sumOf(files, ({ lines }) => lines.length);
  return `${count(total, "line")} in ${count(files.length, "file")}`;
}
