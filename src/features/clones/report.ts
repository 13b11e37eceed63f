/** Groups of clones in words, each with what to do about it. */

import { count } from "../../base/plural.ts";
import { shortCommit, shortName } from "../../query/wording.ts";
import { damageCaveat, warningCaveats } from "../../report/caveats.ts";
import {
  advice,
  caveat,
  code,
  faint,
  good,
  inTerminalOnly,
  joined,
  type Place,
  place,
  type Report,
  remark,
  row,
  type Section,
  strong,
  type Text,
  warning,
} from "../../report/model.ts";
import { inColumns } from "./columns.ts";
import type { CloneComparison, CloneGroup, CloneMember, CloneSuggestion, ClonesResult } from "./result.ts";

export const TYPE_NAMES = { 1: "exact copies", 2: "copies with other names or literals", 3: "near copies" } as const;

const MAX_MEMBERS = 6;
const MAX_NOTES = 4;
const MAX_VALUES = 4;
const MOST_ROWS_FOR_AGENT = 10;

export function clonesReport(result: ClonesResult): Report {
  const { groups, total, compared, leftOut, since, partial = [], damagedFiles } = result;
  const when = since ? ` since ${shortCommit(since)}` : "";
  const found =
    total.groups === 0
      ? `No ${since ? "new " : ""}clones${when}`
      : `${count(total.groups, "group")}${since ? " with new copies" : ""}${when}, with ${count(total.duplicatedLines, "duplicated line")}`;
  const more = total.groups - groups.length;
  const howToSeeMore = advice({ terminal: "; --limit shows them", agent: "; raise budget or narrow with in" });
  const howToAddTests = advice({ terminal: "; see --include-tests", page: "; the Tests switch brings them in" });
  const howToAddGenerated = inTerminalOnly("; see --include-generated");
  const notes = [
    remark(more > 0 && faint([count(more, "more group"), howToSeeMore, "."])),
    caveat(leftOut.tests > 0 && faint([`${count(leftOut.tests, "test file")} left out`, howToAddTests, "."])),
    caveat(
      leftOut.generated > 0 &&
        faint([`${count(leftOut.generated, "generated or vendored file")} left out`, howToAddGenerated, "."]),
    ),
    remark(
      groups[0] &&
        inTerminalOnly(faint(`\`portolan clones show ${groups[0].id}\` sets a group's members side by side.`)),
    ),
  ];
  const summary: Section[] = [
    remark(`${found}; ${count(compared, "function")} compared.`),
    ...notes.map((note) => ({ ...note, attached: true })),
    damageCaveat(damagedFiles),
    ...warningCaveats(partial),
  ];
  return [
    ...groups.flatMap((group) => groupReport(group, MAX_MEMBERS, MAX_NOTES)),
    ...summary.map((section) => ({ ...section, leads: true })),
  ];
}

/** An agent gets the suggestion and its blockers, and finds the rest by reading the copies. */
export function groupReport(group: CloneGroup, mostMembers?: number, mostNotes?: number): Report {
  const { id, type, members, duplicatedLines, suggestion } = group;
  const title = `${members.length} ${TYPE_NAMES[type]} (type ${type}${describeShare(group)}), ${count(duplicatedLines, "duplicated line")}`;
  const rows = members
    .toSorted((left, right) => Number(right.isNew ?? 0) - Number(left.isNew ?? 0))
    .map((member) => row(member.fqn, rangeOf(member), member.isNew && warning("new")));
  const verdict = [good(suggestion.verdict), `: ${suggestion.summary}`];
  const parent =
    suggestion.parent && suggestion.verdict === "extract-helper"
      ? [[faint("shared parent:"), " ", shortName(suggestion.parent)]]
      : [];
  const notes = [...parent, ...cut(notesOf(suggestion), mostNotes)].map((note) => row(note));
  return [
    { title: [warning(id), "  ", strong(title)], rows, most: mostMembers, audiences: ["terminal"] },
    { rows: [{ ...row(verdict), details: notes }], attached: true, audiences: ["terminal"] },
    {
      title: `${members.length} ${TYPE_NAMES[type]}${describeShare(group)}. ${suggestion.summary}`,
      role: "heading",
      rows: [...rows, ...suggestion.blockers.map(({ message }) => row(`blocker: ${message}`))],
      most: MOST_ROWS_FOR_AGENT,
      rest: "narrow with in",
      audiences: ["agent"],
    },
  ];
}

/** Each pair side by side, in `width` columns. */
export function comparisonReport({ group, pairs }: CloneComparison, width: number): Report {
  const rest = group.members.length - 1 - pairs.length;
  return [
    ...groupReport(group, pairs.length + 1),
    ...pairs.map(({ left, right, rows }) => {
      const longest = Math.max(left.fqn.length, right.fqn.length);
      const title = (side: string, member: CloneMember): Text => [
        side,
        strong(member.fqn.padEnd(longest)),
        "  ",
        rangeOf(member),
      ];
      return code([title("left:   ", left), title("right:  ", right), ...inColumns(rows, width)]);
    }),
    remark(rest > 0 && faint(`${count(rest, "more member")}; --limit shows them.`)),
  ];
}

/** Such as ", 85% alike". Empty for copies that differ at most in names and literals. */
export function describeShare({ type, similarity }: CloneGroup): string {
  return type === 3 ? `, ${Math.floor(similarity * 100)}% alike` : "";
}

/** What a merge has to deal with. */
export function notesOf({ parameters, imports, blockers }: CloneSuggestion): Text[] {
  const labelled = (label: string, text: Text): Text => [faint(`${label}:`), " ", text];
  const quoted = (text: string): Text => [advice({ page: "`" }), text, advice({ page: "`" })];
  const valuesOf = (values: readonly string[]): Text =>
    values.every((value) => value === "…")
      ? "a long literal"
      : joined(cut(values.map(quoted), MAX_VALUES), faint(" / "));
  return [
    ...(imports.length > 0 ? [labelled("import", joined(imports.map(quoted), ", "))] : []),
    ...blockers.map(({ message }) => labelled("blocker", message)),
    ...parameters.map(({ values, line }) => labelled(`line ${line}`, valuesOf(values))),
  ];
}

export function firstValues(values: readonly string[]): string[] {
  return cut(values, MAX_VALUES);
}

function cut<Item>(items: readonly Item[], most = Infinity): (Item | string)[] {
  return items.length <= most + 1 ? [...items] : [...items.slice(0, most), `and ${items.length - most} more`];
}

function rangeOf({ file, startLine, endLine }: CloneMember): Place {
  return place({ path: file, line: startLine }, endLine);
}
