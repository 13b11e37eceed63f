/** Whose impact is shown, and how it is marked on the map. */
import { batch } from "@preact/signals";
import type { ImpactResult, Strength } from "../../src/features/impact/result.ts";
import { VERBS } from "../../src/features/impact/wording.ts";
import { isInForce } from "../features/detour.tsx";
import { liveCall } from "../features/live-call.ts";
import { nameOf } from "../features/names.ts";
import { isolate, reveal, showTab } from "../state/actions.ts";
import { textField } from "../state/address.ts";
import { touches } from "../state/client.ts";
import type { Mark, MarkLayer, Tone } from "../state/marks.ts";
import { focusMode, tests, view } from "../state/view.ts";
import { overlayLayer } from "./layer.ts";

export const IMPACT_TAB = "impact";

const MAX_CARDS = 16;

export const REACH_TONES: Readonly<Record<Strength, Tone>> = {
  direct: "warning",
  indirect: "caution",
  possible: "muted",
};

/** Without one, the impact is that of the uncommitted changes. */
export const impactTarget = textField("impact");

export const impact = liveCall(
  "impact",
  () => {
    if (!isInForce(IMPACT_TAB)) return undefined;
    return impactTarget.value ? { targets: [impactTarget.value] } : { since: "HEAD" };
  },
  touches,
);

export const impactLayer = overlayLayer((): MarkLayer | undefined => {
  const { result } = impact.value;
  if (!result?.changes.length) return undefined;
  const reached = view.value === "build" ? buildMarks(result) : codeMarks(result);
  const origin = result.since ? "changed" : "target";
  const changes = result.changes.map(({ node, status }): Mark => {
    const id = status === "removed" ? node.path : node.id;
    const description = `${status === "named" ? origin : status}: ${nameOf(node.id)}`;
    return { id, tone: "accent", highlight: true, border: 2, icon: "bolt", badge: origin, description };
  });
  const keys = new Map(reached.map(({ badge = "", tone }) => [badge, tone]));
  return {
    marks: [...changes, ...reached],
    paths: result.symbols
      .filter(({ depth }) => depth === 1 || focusMode.value === "only")
      .map(({ step: { from, to }, reach }) => ({ from, to, tone: REACH_TONES[reach], dashed: reach !== "direct" })),
    dimsOthers: true,
    legend: [{ tone: "accent", icon: "bolt", label: origin }, ...[...keys].map(([label, tone]) => ({ tone, label }))],
  };
});

export function showImpact(target: string | undefined): void {
  batch(() => {
    impactTarget.set(target);
    // Each group that was opened only to reach the target would make all the rest smaller.
    reveal([]);
    showTab(IMPACT_TAB);
  });
}

export function isolateNearest({ changes, symbols }: ImpactResult): void {
  const present = changes.filter(({ status }) => status !== "removed");
  const nearest = symbols.toSorted((left, right) => left.depth - right.depth);
  isolate([...present, ...nearest].slice(0, MAX_CARDS).map(({ node }) => node.id));
}

function codeMarks({ symbols, tests: reachedTests }: ImpactResult): Mark[] {
  const testMarks = reachedTests
    .filter(({ selected }) => selected && tests.value)
    .map(
      ({ name }): Mark => ({ id: name, tone: "success", highlight: true, badge: "run", description: "test to run" }),
    );
  const symbolMarks = symbols.map(({ node, reach, step }): Mark => {
    const description = `${reach} impact: ${nameOf(node.id)} ${VERBS[step.kind]} ${nameOf(step.to)}`;
    return { id: node.id, tone: REACH_TONES[reach], highlight: reach === "direct", badge: reach, description };
  });
  return [...testMarks, ...symbolMarks];
}

function buildMarks({ components, tests: reachedTests }: ImpactResult): Mark[] {
  const runners = new Set(reachedTests.flatMap(({ selected, runBy }) => (selected ? runBy : [])));
  return [
    ...components.map(({ node: { id }, stage }): Mark => {
      return { id, tone: "warning", highlight: true, badge: "rebuild", description: `to rebuild, in stage ${stage}` };
    }),
    ...[...runners].map(
      (id): Mark => ({ id, tone: "success", highlight: true, badge: "run", description: "test to run" }),
    ),
  ];
}
