/** Callers and callees as sections, one for each depth, so that a cut takes the farthest first. */
import { groupBy, unique } from "../../base/collections.ts";
import { shortName } from "../../features/impact/wording.ts";
import type { CallStep, CallTree } from "../../features/navigate/calls.ts";
import { nameOf } from "../../query/wording.ts";
import type { Section } from "../../report/layout.ts";
import type { Session } from "../../session/operation.ts";
import { linesOf, listed, placeOf, type Use, useRows, userName } from "../rows.ts";

const MOST_OVERRIDES_LISTED = 4;

export async function callerSections({ quoter }: Session, trees: readonly CallTree[]): Promise<Section[]> {
  const sections: Section[] = [];
  for (const [depth, steps] of byDepth(trees)) {
    const uses = steps.map(({ node, parent, sites, through }): Use => {
      const called = depth > 1 ? ` → ${shortName(parent)}` : "";
      return { label: userName(node) + called + dispatchOf(through), sites };
    });
    sections.push(level("Callers", depth, steps, await useRows(quoter, uses)));
  }
  const references = trees.flatMap((tree) => tree.references ?? []);
  const uses = references.map(({ node, sites }) => ({ label: userName(node), sites }));
  return [...sections, listed("Used without a call by", await useRows(quoter, uses), uses.length)];
}

export function calleeSections(trees: readonly CallTree[]): Section[] {
  const outside = unique(trees.flatMap(({ external = [] }) => external.map(({ name }) => name)));
  return [
    ...byDepth(trees).map(([depth, steps]) => level("Callees", depth, steps, calleeRows(steps))),
    { rows: outside.length > 0 ? [`Calls outside the repository: ${outside.join(", ")}`] : [], weight: 0.5 },
  ];
}

export function dispatchOf(through: string | undefined): string {
  return through ? ` (through ${shortName(through)})` : "";
}

function calleeRows(steps: readonly CallStep[]): string[] {
  const overriding = groupBy(steps, ({ parent, through }) => `${parent} ${through}`);
  const overridesOf = (parent: string, id?: string): number => (id && overriding.get(`${parent} ${id}`)?.length) || 0;
  return steps
    .filter(({ parent, through }) => overridesOf(parent, through) <= MOST_OVERRIDES_LISTED)
    .map(({ node, parent, depth, sites, through }) => {
      const overrides = overridesOf(parent, node.id);
      const crowd = overrides > MOST_OVERRIDES_LISTED ? `; or any of ${overrides} overrides, which show lists` : "";
      const caller = depth > 1 ? `by ${shortName(parent)} ` : "";
      return `${placeOf(node)} ${nameOf(node)}${dispatchOf(through)}, called ${caller}at ${linesOf(sites)}${crowd}`;
    });
}

function byDepth(trees: readonly CallTree[]): [number, CallStep[]][] {
  const steps = trees.flatMap(({ calls }) => calls);
  return [...groupBy(steps, ({ depth }) => depth)].sort(([left], [right]) => left - right);
}

function level(title: string, depth: number, steps: readonly CallStep[], rows: readonly string[]): Section {
  const total = unique(steps.map(({ node }) => node.id)).length;
  return { ...listed(depth > 1 ? `${title} at depth ${depth}` : title, rows, total), weight: 1 / depth ** 2 };
}
