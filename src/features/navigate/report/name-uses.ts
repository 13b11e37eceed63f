/** The places where a name occurs without an edge, and the claim that there are no others. */
import { groupBy } from "../../../base/collections.ts";
import { count, someOf } from "../../../base/plural.ts";
import type { Doubt } from "../../../query/likelihood.ts";
import type { PossibleUse } from "../../../query/possible-uses.ts";
import { nameOf } from "../../../query/wording.ts";
import { advice, caveat, faint, inTerminalOnly, place, type Row, remark, type Section } from "../../../report/model.ts";
import { MOST_USES_WITH_CODE, type NameUses } from "../name-uses.ts";
import { listed } from "./rows.ts";

/** What the reader asked to have listed, where a count is the default. */
export interface Unfolding {
  /** The unlikely uses too, and all the likely ones. */
  readonly possible?: boolean;
  readonly tests?: boolean;
}

const KIND_NOTES: Readonly<Record<PossibleUse["kind"], string>> = {
  call: "unresolved call",
  reference: "unresolved",
  code: "unparsed",
  template: "template",
  import: "import",
  string: "string",
  setting: "setting",
  key: "key",
  text: "text",
};
const DOUBTS: Readonly<Record<Doubt, string>> = {
  document: "in documents",
  prose: "in prose or markup",
  "other-language": "in another language",
  "out-of-scope": "where it is out of scope",
  vendored: "in vendored code",
  "other-meaning": "as a key, field or route",
};
const MOST_FURTHER_ROWS = 5;
const MOST_UNSEARCHED = 3;
export const LISTS_THEM = advice({ terminal: "--possible lists them", agent: "trace with all lists them" });

export function possibleUseSection(uses: NameUses["possibleUses"], { possible }: Unfolding): Section {
  const rows = uses.filter(({ unlikely }) => possible || !unlikely).map(rowOf);
  return {
    ...listed("Possible uses, where its name is not resolved", rows),
    role: "caveat",
    weight: 0.5,
    ...(!possible && { most: MOST_USES_WITH_CODE, rest: LISTS_THEM }),
  };
}

export function furtherUseSection(uses: readonly PossibleUse[], { possible }: Unfolding): Section {
  const rows = uses.map((use) => ({ ...rowOf(use), note: `${use.name}, ${KIND_NOTES[use.kind]}` }));
  return {
    ...listed("Possible uses of those callers, not followed", rows),
    role: "caveat",
    weight: 0.2,
    byFile: true,
    ...(!possible && { most: MOST_FURTHER_ROWS, rest: LISTS_THEM }),
  };
}

/** Says what a text search would add to the answer. */
export function remainderOf(
  { possibleUses, imports, unsearched, mayRunUnnamed }: NameUses,
  unfolding: Unfolding,
): Section[] {
  const rest = imports.length > 0 ? `, namesakes and ${count(imports.length, "import")}` : " and namesakes";
  const claim = `${unsearched ? "In the files indexed," : mayRunUnnamed ? "Of uses by name," : "Complete:"} grep would add only its own code, comments${rest}.`;
  const unlikely = unlikelyRemark(possibleUses, unfolding).title;
  return [
    remark([faint(claim), unlikely && [" ", unlikely]]),
    caveat(mayRunUnnamed && "The language or a library may also call it, without its name."),
    caveat(unsearched && `Not read, so not searched: ${someOf(unsearched, MOST_UNSEARCHED)}.`),
  ];
}

export function unlikelyRemark(uses: NameUses["possibleUses"], { possible }: Unfolding): Section {
  const doubts = uses.flatMap(({ unlikely }) => (possible ? [] : (unlikely ?? [])));
  const counts = [...groupBy(doubts, (doubt) => doubt)].map(([doubt, { length }]) => `${length} ${DOUBTS[doubt]}`);
  return remark(counts.length > 0 && faint([`Not listed, as unlikely: ${counts.join(", ")}; `, LISTS_THEM, "."]));
}

function rowOf({ within, kind, code, unlikely, ...site }: NameUses["possibleUses"][number]): Row {
  const user = within.kind === "file" ? inTerminalOnly(faint("(top level)")) : nameOf(within);
  return {
    cells: [user, place(site), inTerminalOnly(code)],
    code,
    note: unlikely ? `${KIND_NOTES[kind]}, unlikely` : KIND_NOTES[kind],
  };
}
