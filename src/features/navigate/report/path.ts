/** A chain from one piece of code to another or, when there is none, where it breaks off. */
import { count } from "../../../base/plural.ts";
import type { NodeSummary } from "../../../query/summary.ts";
import { nameOf, shortName } from "../../../query/wording.ts";
import { damageCaveat, unresolvedCaveat } from "../../../report/caveats.ts";
import {
  advice,
  faint,
  joined,
  place,
  placesOf,
  type Report,
  type Row,
  remark,
  row,
  type Section,
  type Text,
} from "../../../report/model.ts";
import type { PathResult, PathStep } from "../path.ts";
import type { Frontier, Gap, Reach } from "../path-frontier.ts";
import { caveatsOf, dispatchNote, headingOf } from "./rows.ts";

const MOST_ALTERNATIVES = 3;
const UNSEEN_CALLS = "Calls through reflection, or through a framework that Portolan does not know, are not seen.";

export function pathReport(result: PathResult, from: string, to: string): Report {
  const { steps, alternatives, hasReverse, frontier, unresolved } = result;
  const [first] = steps;
  if (first) {
    const found = [
      { rows: steps.map(agentStepRow), sharesPaths: true, audiences: ["agent"] },
      ...quoting({ attached: true }, steps.map(stepRow)).map(notForAgent),
      {
        title: "Other chains from the same start join it here:",
        rows: alternatives.map((each) => row([nameOf(each.from), ` → ${shortName(each.to)}`], placesOf(each.sites)[0])),
        most: MOST_ALTERNATIVES,
        rest: "they are further from the start",
        weight: 0.3,
      },
      notForAgent(unresolvedCaveat(unresolved)),
      damageCaveat(unresolved.damagedFiles),
    ] satisfies Report;
    return [headingOf(first.from), ...found];
  }
  const reverse = [", but a chain runs the other way", advice({ agent: ": swap from and to" })];
  const hasBridge = frontier?.gaps.some(({ after }) => after.length > 0);
  return [
    remark([`Nothing leads from ${from} to ${to}`, hasReverse && reverse, "."]),
    ...(frontier && (hasBridge || !hasReverse) ? frontierSections(frontier, from, to) : []),
    remark(!hasReverse && !hasBridge && UNSEEN_CALLS),
    ...caveatsOf(unresolved),
  ];
}

function stepRow({ kind, to: node, sites, through, via, code }: PathStep): Row {
  return {
    ...row(faint(kind), nameOf(node), ["at ", joined(placesOf(sites), "; ")]),
    note: dispatchNote(through) ?? via,
    code,
  };
}

/** The next row's file is where the step leads, so only the sites are given. */
function agentStepRow({ kind, to: node, sites, through, via, code }: PathStep): Row {
  return { ...row(placesOf(sites)[0], kind, shortName(node.id)), note: dispatchNote(through) ?? via, code };
}

function notForAgent({ audiences = ["terminal", "page"], ...section }: Section): Section {
  return { ...section, audiences: audiences.filter((audience) => audience !== "agent") };
}

function frontierSections({ forward, backward, gaps, gapCount }: Frontier, from: string, to: string): Section[] {
  const hasBridge = gaps.some(({ after }) => after.length > 0);
  const title = hasBridge
    ? `The gap may be here, where what is unresolved names something that leads to ${to}:`
    : `Unresolved on the way from ${from}, though naming nothing that leads to ${to}:`;
  const gapSections = quoting({ title, total: gapCount, rest: "they are less likely" }, gaps.map(gapRow));
  const sides = [
    remark([`${from} leads to `, describeReach(forward, "as far as")]),
    { title: [`${to} is reached from `, describeReach(backward, "starting at")], attached: true },
  ];
  return hasBridge ? [...gapSections, ...sides] : [...sides, ...gapSections];
}

function describeReach({ count: total, nearest, ends }: Reach, lead: string): Text {
  const named = (nodes: readonly NodeSummary[]): Text =>
    joined(
      nodes.map((node) => (node.kind === "file" ? node.path : [shortName(node.id), " (", place(node), ")"])),
      ", ",
    );
  if (total === 0) return "nothing.";
  return [
    count(total, "symbol"),
    nearest.length > 0 && [" by way of ", named(nearest)],
    `; ${lead} `,
    named(ends),
    ".",
  ];
}

function gapRow({ name, site, before, after, code }: Gap): Row {
  const chainOf = (ids: readonly string[]): string => ids.map(shortName).join(" → ");
  const missing = after.length > 0 ? ` →? ${chainOf(after)}` : ` →? \`${name}\``;
  return { ...row(place(site), chainOf(before) + missing), code };
}

/** A terminal shows the code of a row beneath it. */
function quoting(section: Section, rows: readonly Row[]): Section[] {
  const beneath = rows.map(({ code, ...each }) => ({ ...each, details: code ? [row(code)] : [] }));
  return [
    { ...section, rows, audiences: ["agent", "page"] },
    { ...section, rows: beneath, audiences: ["terminal"] },
  ];
}
