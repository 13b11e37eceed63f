/** Sorts the units of a view into a few named colours. They depend on the outline alone, so opening a group keeps them. */
import { appendTo, getOrMake, groupBy } from "../../base/collections.ts";
import { compareText } from "../../base/order.ts";
import { communitiesOf } from "../../graph/communities.ts";
import { importsByFile } from "../../graph/imports.ts";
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
  const groups = groupsOf(outline, colouring).slice(0, HUE_COUNT);
  return {
    legend: groups.map(({ name }) => name),
    hues: new Map(groups.flatMap(({ units }, hue) => units.map(({ id }) => [id, hue] as const))),
  };
}

/** Gives each unit the hue that its files have in another view. A group with no file there gets a hue that is left. */
export function matchingPalette(outline: Outline, colouring: Colouring, files: Atlas, base: Palette): Palette {
  const { builders } = outline.atlas;
  const sources = groupBy(builders?.keys() ?? [], (path) => builders?.get(path));
  const filesOf = ({ id, path }: Unit): Unit[] =>
    (builders ? (sources.get(id) ?? []) : [path]).flatMap((each) => files.units.get(each) ?? []);
  const [legend, hues, names] = [[...base.legend], new Map<string, number>(), new Map<number, Set<string>>()];
  const spareHue = (name: string): number | undefined =>
    legend.length < HUE_COUNT ? legend.push(name) - 1 : undefined;
  for (const { name, units } of groupsOf(outline, colouring)) {
    const known = units.flatMap(filesOf);
    const usual = known.length > 0 ? hueOf(base, known) : spareHue(name);
    for (const unit of units) {
      const own = filesOf(unit);
      const hue = own.length > 0 ? hueOf(base, own) : usual;
      if (hue === undefined) continue;
      hues.set(unit.id, hue);
      getOrMake(names, hue, () => new Set()).add(name);
    }
  }
  // A target may span several modules, so a hue that it has to itself goes by its name.
  for (const [hue, [name, other]] of builders ? names : []) if (name && !other) legend[hue] = name;
  return { legend, hues };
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

/** The most important first. */
function groupsOf(outline: Outline, colouring: Colouring): Group[] {
  return GROUPINGS[colouring](outline)
    .filter(({ units }) => units.length > 0)
    .map((group) => ({ ...group, importance: importanceOf(group.units) }))
    .sort((left, right) => right.importance - left.importance || compareText(left.name, right.name));
}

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
function communities({ units, ties, imports }: Atlas): Group[] {
  const successors = new Map<string, string[]>(importsByFile(imports));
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
