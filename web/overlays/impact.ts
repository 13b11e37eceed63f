/** Whose impact is shown, and how it is drawn on the map. */
import { batch, computed, untracked } from "@preact/signals";
import type { ScriptedImpact } from "../../src/features/explorer/impact-operation.ts";
import { nearestOf } from "../../src/features/impact/nearest.ts";
import type { AffectedSymbol, AffectedTest, ImpactResult } from "../../src/features/impact/result.ts";
import { VERBS } from "../../src/features/impact/wording.ts";
import { isInForce } from "../features/detour.tsx";
import { liveCall } from "../features/live-call.ts";
import { nameOf } from "../features/names.ts";
import { isolate, showTab, showView } from "../state/actions.ts";
import { flagField, textField } from "../state/address.ts";
import { touches } from "../state/client.ts";
import type { Mark, MarkedPath, MarkLayer, Tone } from "../state/marks.ts";
import { focusMode, view } from "../state/view.ts";
import { ADVISORIES_TAB } from "./advisories.ts";
import { CLONES_TAB, chosenGroup } from "./clones.ts";
import { drawAlone, overlayLayer } from "./layer.ts";

export const IMPACT_TAB = "impact";
export const UNCOMMITTED = "HEAD";

/** Of each of changes, endpoints, users and tests. More would be too small to read. */
export const MAX_CARDS = 6;

/** Without one, the impact is that of the changes since `revision`. */
export const impactTarget = textField("impact");
const chosenRevision = textField("since");
export const revision = computed(() => chosenRevision.value ?? UNCOMMITTED);
export const selectsPossible = flagField("possible");
export const showsFurther = flagField("further");
/** What the map was last narrowed to, so that it is not narrowed again once the user has left that focus. */
const drawnSubject = textField("impact:drawn");

export const impact = liveCall(
  "impact",
  () => {
    if (!isInForce(IMPACT_TAB)) return undefined;
    const subject = impactTarget.value ? { targets: [impactTarget.value] } : { since: revision.value };
    return { ...subject, possible: selectsPossible.value };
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
    paths: pathsOf(result),
    dimsOthers: focusMode.value !== "only",
    legend: [{ tone: "accent", icon: "bolt", label: origin }, ...[...keys].map(([label, tone]) => ({ tone, label }))],
  };
});

export function showImpact(target: string | undefined): void {
  batch(() => {
    impactTarget.set(target);
    drawnSubject.set(undefined);
    showTab(IMPACT_TAB);
  });
}

export function compareWith(text: string): void {
  chosenRevision.set(["", UNCOMMITTED].includes(text) ? undefined : text);
}

/** An effect: each new subject is drawn alone, and followed through edits until the user leaves that focus. */
export function followImpact(): void {
  const { result } = impact.value;
  const isReplaced = isInForce(CLONES_TAB) || isInForce(ADVISORIES_TAB);
  const drawn = drawnSubject.value;
  if (view.value !== "files" || !(result || isReplaced)) return;
  untracked(() => {
    const ids = result ? drawnIn(result) : [];
    const subject = ids.length > 0 ? (impactTarget.value ?? revision.value) : undefined;
    const isOurs = drawn !== undefined && focusMode.value === "only" && !(isInForce(CLONES_TAB) && chosenGroup.value);
    if (isOurs || (subject !== undefined && subject !== drawn)) drawAlone(ids);
    drawnSubject.set(subject, "replace");
  });
}

export function isolateNearest(result: ScriptedImpact): void {
  batch(() => {
    showView("files");
    isolate(drawnIn(result));
  });
}

function drawnIn({ cards }: ScriptedImpact): string[] {
  return cards.flatMap((ids) => ids.slice(0, MAX_CARDS));
}

/** All that is reached and is neither a listed endpoint nor a direct user. */
export function furtherOf(result: ImpactResult): AffectedSymbol[] {
  const { endpoints, users } = nearestOf(result);
  const listed = new Set([...endpoints, ...users]);
  return [...result.endpoints, ...result.symbols].filter((each) => !listed.has(each));
}

function codeMarks(result: ImpactResult): Mark[] {
  const { endpoints, users } = nearestOf(result);
  const markOf = ({ node, reach, step }: AffectedSymbol, tone: Tone, badge: string): Mark => {
    const description = `${reach} impact: ${nameOf(node.id)} ${VERBS[step.kind]} ${nameOf(step.to)}`;
    return { id: node.id, tone, highlight: tone !== "muted", badge, description };
  };
  return [
    ...endpoints.map((each) => markOf(each, "caution", "endpoint")),
    ...users.map((each) => markOf(each, "warning", "user")),
    ...result.tests.filter(({ selected }) => selected).map(({ name }) => runMark(name)),
    ...(showsFurther.value ? furtherOf(result).map((each) => markOf(each, "muted", "further")) : []),
  ];
}

/** An endpoint or a test leads to the first change or user on its chain, by a dashed arrow if that skips a step. */
function pathsOf(result: ScriptedImpact): MarkedPath[] {
  const { endpoints, users } = nearestOf(result);
  const isAlone = focusMode.value === "only";
  const direct = users.map(({ step: { from, to }, reach }) => ({
    from,
    to,
    tone: "warning" as const,
    dashed: reach !== "direct",
  }));
  if (!isAlone) return direct;
  const drawn = new Set(drawnIn(result));
  const next = new Map(result.symbols.map(({ node, step }) => [node.id, step.to]));
  const fromEndpoint = ({ node, step }: AffectedSymbol): MarkedPath => {
    const chain = new Set([step.to]);
    for (const id of chain) chain.add(next.get(id) ?? id);
    const to = [...chain].find((id) => drawn.has(id)) ?? [...chain].at(-1) ?? step.to;
    return { from: node.id, to, tone: "caution", dashed: to !== step.to };
  };
  const fromTest = ({ name, chain }: AffectedTest): MarkedPath[] => {
    const step = chain.find(({ to }) => drawn.has(to) && to !== name) ?? chain.at(-1);
    return step ? [{ from: name, to: step.to, tone: "success", dashed: step !== chain[0] }] : [];
  };
  return [
    ...direct,
    ...endpoints.map(fromEndpoint),
    ...result.tests.filter(({ selected }) => selected).flatMap(fromTest),
  ];
}

function runMark(id: string): Mark {
  return { id, tone: "success", highlight: true, badge: "run", description: "test to run" };
}

function buildMarks({ components, tests: reachedTests }: ImpactResult): Mark[] {
  const runners = new Set(reachedTests.flatMap(({ selected, runBy }) => (selected ? runBy : [])));
  return [
    ...components.map(({ node: { id }, stage }): Mark => {
      return { id, tone: "warning", highlight: true, badge: "rebuild", description: `to rebuild, in stage ${stage}` };
    }),
    ...[...runners].map(runMark),
  ];
}
