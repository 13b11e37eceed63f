import { groupBy, unique } from "../../../base/collections.ts";
import { count } from "../../../base/plural.ts";
import type { WiringEdgeKind } from "../../../graph/edge-kinds.ts";
import { nameOf, shortName, useCounts } from "../../../query/wording.ts";
import { damageCaveat, unmatchedCaveat } from "../../../report/caveats.ts";
import {
  faint,
  forAgentOnly,
  inTerminalOnly,
  joined,
  place,
  placesOf,
  type Report,
  type Row,
  remark,
  type Section,
  type Text,
} from "../../../report/model.ts";
import { lineList } from "../../../report/text.ts";
import type { CallStep, CallsResult, CallTree } from "../calls.ts";
import type { CallersResult } from "../name-uses.ts";
import { furtherUseSection, LISTS_THEM, possibleUseSection, remainderOf, type Unfolding } from "./name-uses.ts";
import { caveatsOf, dispatchNote, headingOf, listed, nodeRow, outsideSections } from "./rows.ts";
import { asTree, type Layout, tallyOf } from "./steps.ts";
import { withTestsFolded } from "./tests.ts";

type Use = Pick<CallStep, "node" | "sites"> & Partial<CallStep>;

const WIRING_NOTES: Readonly<Record<WiringEdgeKind, { readonly caller: string; readonly callee: string }>> = {
  handles: { caller: "route", callee: "handler" },
  guards: { caller: "guarded route", callee: "guard" },
  requests: { caller: "requests it", callee: "request" },
  triggers: { caller: "triggers it", callee: "triggered" },
  renders: { caller: "renders it", callee: "template" },
};
const MOST_OVERRIDES_LISTED = 4;
const MOST_UNMATCHED = 2;
const MOST_CALL_LINES = 4;

export function callersReport(result: CallersResult, unfolding: Unfolding = {}, layout = asTree): Report {
  const { targets, furtherUses = [], unresolved, unmatched } = result;
  const once = { ...result, targets: withoutRepeats(targets) };
  const { shown, tests } = unfolding.tests ? { shown: once, tests: remark(false) } : withTestsFolded(once);
  const possible = result.possibleUses.filter(({ unlikely }) => !unlikely).length;
  const isAlone = targets.length === 1;
  return [
    ...shown.targets.flatMap((tree, at) => {
      const { calls, references = [] } = targets[at] ?? tree;
      const uses = useCounts(references.length, isAlone ? possible : 0);
      return [headingOf(tree.node, tally(calls, "caller", uses)), ...callerSections(tree, layout)];
    }),
    possibleUseSection(shown.possibleUses, unfolding),
    furtherUseSection(
      furtherUses.filter(({ inTest }) => unfolding.tests || !inTest),
      unfolding,
    ),
    tests,
    ...(targets.some(({ node }) => node.kind !== "file" && node.kind !== "route")
      ? remainderOf(result, unfolding)
      : []),
    damageCaveat(unresolved.damagedFiles),
    { ...unmatchedCaveat(unmatched), ...(!unfolding.possible && { most: MOST_UNMATCHED, rest: LISTS_THEM }) },
  ];
}

/** The callers of an interface's method are listed under it, and not again under each implementation. */
function withoutRepeats(trees: readonly CallTree[]): CallTree[] {
  const ids = new Set(trees.map(({ node }) => node.id));
  const followed = new Set<string>();
  return trees.map((tree) => {
    const reached = new Set<string>();
    const calls = tree.calls.filter(({ node, parent, depth, through = "" }) => {
      const isNew = depth === 1 ? !ids.has(through) : reached.has(parent) && !followed.has(parent);
      if (isNew) reached.add(node.id);
      return isNew;
    });
    for (const { parent } of calls) followed.add(parent);
    return { ...tree, calls };
  });
}

export function calleesReport({ targets, unresolved, unmatched }: CallsResult, layout = asTree): Report {
  return [
    ...targets.flatMap((tree) => [
      headingOf(tree.node, tally(tree.calls, "callee")),
      ...calleeSections(tree, layout),
      listed("Declared inside it, with callees of their own", (tree.nested ?? []).map(nodeRow)),
    ]),
    ...caveatsOf(unresolved),
    unmatchedCaveat(unmatched),
  ];
}

export function callerSections({ node, calls, references = [] }: CallTree, layout: Layout): Section[] {
  const subtypes = references.flatMap(({ supertype, ...use }) =>
    supertype === undefined ? [] : useRows({ ...use, through: supertype === node.id ? undefined : supertype }),
  );
  const others = references.filter(({ supertype }) => supertype === undefined);
  return [
    ...layout("Callers", calls, useRows),
    { ...listed("Subtypes", subtypes), byFile: true },
    listed("Used without a call by", others.flatMap(useRows)),
  ];
}

/** A method with many overrides stands for them all. */
export function calleeSections({ calls, external = [] }: Omit<CallTree, "node">, layout: Layout): Section[] {
  const overriding = groupBy(calls, ({ parent, through }) => `${parent} ${through}`);
  const overridesOf = (parent: string, id?: string): number => (id && overriding.get(`${parent} ${id}`)?.length) || 0;
  const shown = calls.filter(({ parent, through }) => overridesOf(parent, through) <= MOST_OVERRIDES_LISTED);
  const rowOf = (step: CallStep): Row => {
    const { node, parent, depth, sites } = step;
    const overrides = overridesOf(parent, node.id);
    const calledAt = forAgentOnly([
      "called ",
      depth > 1 && `by ${shortName(parent)} `,
      "at ",
      lineList(unique(sites.map(({ line }) => line)), "agent"),
    ]);
    return {
      cells: [nameOf(node), [linesOf({ sites }), calledAt], place(node)],
      note:
        overrides > MOST_OVERRIDES_LISTED
          ? `or any of ${overrides} overrides, which \`show\` lists`
          : noteOn(step, "callee"),
    };
  };
  return [...layout("Callees", shown, rowOf), ...outsideSections(external, linesOf)];
}

function useRows(use: Use): Row[] {
  const { node, sites, parent = "", depth = 1 } = use;
  const user = [
    node.kind === "file" ? faint("(top level)") : nameOf(node),
    depth > 1 && forAgentOnly(` → ${shortName(parent)}`),
  ];
  return placesOf(sites).map((at) => ({ cells: [user, at], note: noteOn(use, "caller") }));
}

function noteOn({ through, wiring, via }: Use, end: "caller" | "callee"): Text {
  return (
    (wiring || through) &&
    joined([wiring && WIRING_NOTES[wiring][end] + (via ? ` (${via})` : ""), dispatchNote(through)], ", ")
  );
}

function linesOf({ sites }: Pick<CallStep, "sites">): Text {
  const lines = sites.slice(0, MOST_CALL_LINES).map(({ line }) => line);
  return inTerminalOnly(faint(`line ${lines.join(", ")}${sites.length > MOST_CALL_LINES ? ", …" : ""}`));
}

/** It says that there are none only when nothing else is to be counted. */
function tally(calls: readonly CallStep[], noun: string, others: readonly string[] = []): Text {
  const distinct = (steps: readonly CallStep[]): number => new Set(steps.map(({ node }) => node.id)).size;
  const near = calls.filter(({ depth }) => depth === 1);
  const direct = distinct(near.filter(({ through }) => !through));
  const [dispatched, further] = [distinct(near) - direct, distinct(calls) - distinct(near)];
  return tallyOf(
    calls,
    joined(
      [
        (direct > 0 || dispatched + others.length === 0) && count(direct, noun),
        dispatched > 0 && (direct > 0 ? `${dispatched} more by dispatch` : `${count(dispatched, noun)} by dispatch`),
        further > 0 && `${further} further on`,
        ...others,
      ],
      ", ",
    ),
  );
}
