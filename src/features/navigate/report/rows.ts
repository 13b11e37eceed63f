/** The parts that the reports of navigation share. */
import { unique } from "../../../base/collections.ts";
import type { NodeSummary, Unresolved } from "../../../query/summary.ts";
import { nameOf, shortName } from "../../../query/wording.ts";
import { damageCaveat, unresolvedCaveat } from "../../../report/caveats.ts";
import {
  faint,
  forAgentOnly,
  heading,
  inTerminalOnly,
  place,
  type Row,
  row,
  type Section,
  strong,
  type Text,
} from "../../../report/model.ts";
import { plain } from "../../../report/text.ts";

/** The node that what follows is about, with a tally if there is one. */
export function headingOf(node: NodeSummary, tally?: Text): Section {
  const symbol = [
    forAgentOnly([place(node), " "]),
    `${node.kind} `,
    strong(nameOf(node)),
    inTerminalOnly(["  ", place(node)]),
  ];
  return tallied(node.kind === "file" ? strong(node.path) : symbol, tally);
}

export function tallied(subject: Text, tally: Text): Section {
  return heading([subject, tally && [inTerminalOnly("  "), plain(tally, "agent") && forAgentOnly(": "), tally]]);
}

/** An agent is told how many there are, since its list may be cut. */
export function listed(title: string, rows: readonly Row[], total = rows.length): Section {
  return { title: [title, forAgentOnly(` (${total})`), ":"], rows };
}

export function nodeRow(node: NodeSummary): Row {
  return node.kind === "file"
    ? row(inTerminalOnly(faint("file")), node.path)
    : row(faint(node.kind), nameOf(node), place(node));
}

/** For a call that may run some code only by dispatch, given the id of the method that it names. */
export function dispatchNote(through: string | undefined): Text {
  return (
    through && ["through ", inTerminalOnly(through.slice(through.indexOf("#") + 1)), forAgentOnly(shortName(through))]
  );
}

/** What is used outside the repository. An agent gets only the names, on one line. */
export function outsideSections<Use extends { readonly name: string }>(
  uses: readonly Use[],
  whereOf: (use: Use) => Text,
): Section[] {
  const title = "Outside the repository:";
  const names = unique(uses.map(({ name }) => name)).join(", ");
  return [
    { title, rows: uses.map((use) => row(use.name, whereOf(use))), audiences: ["terminal"] },
    { rows: names ? [row(title, names)] : [], weight: 0.5, audiences: ["agent"] },
  ];
}

export function caveatsOf(unresolved: Unresolved, noun?: string): Section[] {
  return [unresolvedCaveat(unresolved, noun), damageCaveat(unresolved.damagedFiles)];
}
