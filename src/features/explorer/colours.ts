/** Sorts the units of a view into a few named colours. They depend on the outline alone, so opening a group keeps them. */
import { appendTo, groupBy } from "../../base/collections.ts";
import { compareText } from "../../base/order.ts";
import { communitiesOf } from "../../graph/communities.ts";
import type { Atlas, Unit } from "./atlas.ts";
import { openAtFirst } from "./crowding.ts";
import { type Colouring, HUE_COUNT } from "./model.ts";
import type { Outline, Part } from "./outline.ts";

export interface Palette {
  readonly legend: readonly string[];
  /** By unit. Those of the least important groups have none. */
  readonly hues: ReadonlyMap<string, number>;
}

interface Group {
  readonly name: string;
  readonly units: readonly Unit[];
}

export function paletteOf(outline: Outline, colouring: Colouring): Palette {
  const groups = GROUPINGS[colouring](outline)
    .filter(({ units }) => units.length > 0)
    .map((group) => ({ ...group, importance: importanceOf(group.units) }))
    .sort((left, right) => right.importance - left.importance || compareText(left.name, right.name))
    .slice(0, HUE_COUNT);
  return {
    legend: groups.map(({ name }) => name),
    hues: new Map(groups.flatMap(({ units }, hue) => units.map(({ id }) => [id, hue] as const))),
  };
}

/** The hue of the weightiest share of the units. */
export function hueOf({ hues }: Palette, units: readonly Unit[]): number | undefined {
  const shares = [...groupBy(units, ({ id }) => hues.get(id))];
  return shares.sort(([, left], [, right]) => importanceOf(right) - importanceOf(left))[0]?.[0];
}

const GROUPINGS: Readonly<Record<Colouring, (outline: Outline) => Group[]>> = {
  module: modules,
  language: ({ atlas }) =>
    [...groupBy(atlas.units.values(), ({ language }) => language)].flatMap(([name, units]) =>
      name === undefined ? [] : { name, units },
    ),
  community: ({ atlas }) => communities(atlas),
};

/** The closed groups of the first screen, and the loose units of each open one. */
function modules({ root, atlas }: Outline): Group[] {
  const open = openAtFirst(root);
  const isModule = ({ kind }: Part): boolean => kind === "folder" || atlas.view === "build";
  const groupsIn = (part: Part): Group[] => [
    { name: part.label || "top level", units: part.children.flatMap((child) => (isModule(child) ? [] : child.units)) },
    ...part.children
      .filter(isModule)
      .flatMap((child) => (open.has(child.id) ? groupsIn(child) : { name: child.label, units: child.units })),
  ];
  return groupsIn(root);
}

/** Each is named after its most important unit. */
function communities({ units, ties }: Atlas): Group[] {
  const successors = new Map<string, string[]>();
  for (const { from, to } of ties) appendTo(successors, from, to);
  return communitiesOf(units.keys(), successors)
    .filter((ids) => ids.length > 1)
    .map((ids) => {
      const members = ids.flatMap((id) => units.get(id) ?? []).sort((a, b) => b.importance - a.importance);
      return { name: `around ${members[0]?.label}`, units: members };
    });
}

function importanceOf(units: readonly Unit[]): number {
  return units.reduce((sum, { importance }) => sum + importance, 0);
}
