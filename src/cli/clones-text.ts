/** Groups of clones for a terminal, and for code scanning. */
import { count } from "../base/plural.ts";
import type {
  CloneComparison,
  CloneGroup,
  CloneMember,
  ClonePair,
  CloneSuggestion,
  ClonesResult,
} from "../features/clones/result.ts";
import { inColumns } from "./columns.ts";
import { damageLines, placeOf, table } from "./listing.ts";
import { colors } from "./output.ts";
import { formatSarif, type SarifFinding, type SarifPlace } from "./sarif.ts";

const MAX_MEMBERS = 6;
const MAX_NOTES = 4;
const MAX_VALUES = 4;

const TYPE_NAMES = { 1: "exact copies", 2: "copies with other names or literals", 3: "near copies" } as const;

export function formatClones({ groups, total, compared, leftOut, since, damagedFiles }: ClonesResult): string {
  const when = since ? ` since ${since.slice(0, 10)}` : "";
  const found =
    total.groups === 0
      ? `No ${since ? "new " : ""}clones${when}`
      : `${count(total.groups, "group")}${since ? " with new copies" : ""}${when}, with ${count(total.duplicatedLines, "duplicated line")}`;
  const hints = [
    total.groups > groups.length && `${count(total.groups - groups.length, "more group")}; --limit shows them.`,
    leftOut.tests > 0 && `${count(leftOut.tests, "test file")} left out; see --include-tests.`,
    leftOut.generated > 0 &&
      `${count(leftOut.generated, "generated or vendored file")} left out; see --include-generated.`,
    groups[0] && `\`portolan clones show ${groups[0].id}\` sets a group's members side by side.`,
  ];
  return [
    ...groups.map((group) => `${formatGroup(group, MAX_MEMBERS, MAX_NOTES)}\n`),
    `${found}; ${count(compared, "function")} compared.`,
    ...hints.filter((hint) => typeof hint === "string").map(colors.dim),
    ...damageLines(damagedFiles),
  ].join("\n");
}

export function formatGroup(group: CloneGroup, maxMembers = Infinity, maxNotes = Infinity): string {
  const { id, type, similarity, duplicatedLines, suggestion } = group;
  const share = type === 3 ? `, ${Math.floor(similarity * 100)}% alike` : "";
  const title = `${group.members.length} ${TYPE_NAMES[type]} (type ${type}${share}), ${count(duplicatedLines, "duplicated line")}`;
  const members = group.members.toSorted((left, right) => Number(right.isNew ?? 0) - Number(left.isNew ?? 0));
  const rows = members.map((member) => [member.fqn, rangeOf(member), member.isNew ? colors.yellow("new") : ""]);
  return [
    `${colors.yellow(id)}  ${colors.bold(title)}`,
    ...cut(table(rows), maxMembers, "  "),
    `  ${colors.green(suggestion.verdict)}: ${suggestion.summary}`,
    ...cut(
      notesOf(suggestion).map((text) => `    ${text}`),
      maxNotes,
      "    ",
    ),
  ].join("\n");
}

export function formatComparison({ group, pairs }: CloneComparison): string {
  const rest = group.members.length - 1 - pairs.length;
  const hint = rest > 0 ? [colors.dim(`${count(rest, "more member")}; --limit shows them.`)] : [];
  return [formatGroup(group, pairs.length + 1), ...pairs.map(formatPair), ...hint].join("\n\n");
}

/** A group is one result, on a copy that is new if any is. */
export function clonesAsSarif({ groups }: ClonesResult): string {
  const findings = groups.flatMap(({ id, type, members, suggestion }): SarifFinding[] => {
    const [main] = members.toSorted(
      (a, b) => Number(b.isNew ?? 0) - Number(a.isNew ?? 0) || (a.node < b.node ? -1 : 1),
    );
    if (!main) return [];
    const others = members.filter((member) => member !== main);
    const names = cut(
      others.map(({ fqn }) => fqn),
      MAX_VALUES,
      "",
      String,
    ).join(", ");
    const rule = {
      id: `clones/type-${type}`,
      summary: `Duplicated functions: ${TYPE_NAMES[type]}`,
      help: "`portolan clones show ID` sets the copies side by side, with what stands in the way of merging them.",
      tags: ["maintainability", "duplicate-code"],
    };
    const message = `${main.fqn} is duplicated in ${names} (group ${id}). ${suggestion.summary}`;
    const level = type === 3 ? "note" : "warning";
    return [
      { rule, level, message, place: sarifPlaceOf(main), related: others.map(sarifPlaceOf), identity: main.node },
    ];
  });
  return formatSarif("clones", findings);
}

function sarifPlaceOf({ file, startLine, endLine, fqn }: CloneMember): SarifPlace {
  return { path: file, startLine, endLine, message: fqn };
}

function notesOf({ parameters, imports, blockers }: CloneSuggestion): string[] {
  const label = (name: string, text: string): string => `${colors.dim(`${name}:`)} ${text}`;
  return [
    ...(imports.length > 0 ? [label("import", imports.join(", "))] : []),
    ...blockers.map(({ message }) => label("blocker", message)),
    ...parameters.map(({ values, line }) => label(`line ${line}`, valuesOf(values))),
  ];
}

function valuesOf(values: readonly string[]): string {
  return values.every((value) => value === "…")
    ? "a long literal"
    : cut(values, MAX_VALUES, "").join(colors.dim(" / "));
}

function cut(
  items: readonly string[],
  most: number,
  indent: string,
  style: (text: string) => string = colors.dim,
): readonly string[] {
  return items.length <= most + 1
    ? items
    : [...items.slice(0, most), style(`${indent}and ${items.length - most} more`)];
}

function rangeOf({ file, startLine, endLine }: CloneMember): string {
  return placeOf({ path: file, line: startLine }) + colors.cyan(`-${endLine}`);
}

function formatPair({ left, right, rows }: ClonePair): string {
  const title = (side: string, member: CloneMember): string[] => [side, colors.bold(member.fqn), rangeOf(member)];
  return [...table([title("left:", left), title("right:", right)], ""), ...inColumns(rows)].join("\n");
}
