/** What to draw for a scene, given what is hovered, selected and marked. It knows nothing of the canvas. */
import { appendTo, groupBy } from "../../src/base/collections.ts";
import { mannerOf, tally } from "../../src/features/explorer/links.ts";
import type { Link } from "../../src/features/explorer/model.ts";
import { boundsOf, grown, NOWHERE } from "../layout/geometry.ts";
import type { Box } from "../layout/model.ts";
import type { Mark, MarkLayer } from "../state/marks.ts";
import { liesIn, type Scene } from "../state/scene.ts";
import type { ArrowName } from "./arrows.ts";
import { bentBetween, type Curve, curvesOf, directBetween, isClear } from "./curves.ts";
import type { InkName } from "./inks.ts";

export interface Stroke extends Link {
  readonly curves: readonly Curve[];
  readonly bounds: Box;
  readonly arrow: ArrowName;
  readonly ink: InkName;
  readonly width: number;
  readonly isFaint?: boolean;
  readonly isMutual?: boolean;
  readonly isDashed?: boolean;
}

/** On one card, for each layer that has any there. */
export type CardMarks = readonly (readonly Mark[])[];

export interface Picture {
  readonly scene: Scene;
  readonly resting: readonly Stroke[];
  /** Drawn over the resting ones, which then recede. */
  readonly raised: readonly Stroke[];
  /** When present, all other cards fade. */
  readonly lit?: ReadonlySet<number>;
  readonly marks: ReadonlyMap<number, CardMarks>;
  readonly selected?: number;
  readonly hovered?: number;
}

/** On a larger map arrows go straight, whatever is in their way. */
const MAX_OBSTACLES = 150;

export interface Attention {
  readonly selected?: number;
  readonly hovered?: number;
  readonly link?: Pick<Link, "from" | "to">;
}

/** A grid is for finding things by name, and leaves no room between its cards for arrows. */
export function restingStrokes(scene: Scene): Stroke[] {
  if (scene.layout === "grid") return [];
  const heaviest = heaviestOf(scene.routes);
  return scene.routes.map((route, index) => {
    const course = scene.courses[index];
    const stroke = strokeOf(scene, route, "edge", heaviest, course && curvesOf(course));
    // An arrow that runs under a card would seem to start there.
    const isHidden =
      !course && (scene.layout === "tree" || stroke.curves.some((curve) => !isClear(curve, obstaclesTo(scene, route))));
    return { ...stroke, isMutual: route.isMutual, isFaint: route.isFaint || isHidden };
  });
}

export function marksOn({ places }: Scene, layers: readonly MarkLayer[]): Map<number, CardMarks> {
  const marks = new Map<number, Mark[][]>();
  for (const layer of layers) {
    for (const [card, group] of groupBy(layer.marks, ({ id }) => places.get(id))) {
      if (card !== undefined) appendTo(marks, card, group);
    }
  }
  return marks;
}

export function pictureOf(
  scene: Scene,
  resting: readonly Stroke[],
  layers: readonly MarkLayer[],
  { selected, hovered, link }: Attention,
): Picture {
  const marks = marksOn(scene, layers);
  const isDimming = layers.some(({ dimsOthers }) => dimsOthers) && marks.size > 0;
  const base = { scene, resting, marks, selected, hovered };
  // What a panel has marked, what lies in an open group and what surrounds a focus all matter more than the selection.
  const { id, state, step } = scene.cards[selected ?? -1] ?? {};
  const isCentre = step === 0 || (scene.request.mode === "flow" && id === scene.request.focus);
  const subject = hovered ?? (isDimming || state === "open" || isCentre ? undefined : selected);
  if (subject !== undefined) {
    const raised = strokesAt(scene, resting, subject);
    const inside = [...scene.cards.keys()].filter((card) => liesIn(scene, card, subject));
    return { ...base, raised, lit: new Set([...inside, ...raised.flatMap(({ from, to }) => [from, to])]) };
  }
  if (link) {
    const { from, to } = link;
    const drawn = resting.find((stroke) => stroke.from === from && stroke.to === to);
    const counted = drawn ?? linksAt(scene, from).find((each) => each.from === from && each.to === to);
    const stroke = strokeOf(scene, counted ?? { from, to, weight: 1 }, "accent", 1, drawn?.curves);
    const ends = [...scene.cards.keys()].filter((card) => liesIn(scene, card, from) || liesIn(scene, card, to));
    return { ...base, raised: [{ ...stroke, isFaint: false, width: 2.5 }], lit: new Set(ends) };
  }
  return { ...base, raised: markedPaths(scene, layers), lit: isDimming ? new Set(marks.keys()) : undefined };
}

/** Every link into and out of a card, or across the edge of an open one. */
export function linksAt(scene: Scene, card: number): Link[] {
  const isInside = (end: number): boolean => liesIn(scene, end, card);
  const crossing = scene.links
    .filter(({ from, to }) => isInside(from) !== isInside(to))
    .map((link) => (isInside(link.from) ? { ...link, from: card } : { ...link, to: card }));
  return tally(crossing, scene.cards.length).sort((left, right) => right.weight - left.weight);
}

function strokesAt(scene: Scene, resting: readonly Stroke[], card: number): Stroke[] {
  const links = linksAt(scene, card);
  const heaviest = heaviestOf(links);
  const drawn = resting.filter(({ from, to }) => from === card || to === card);
  return links.reverse().map((link) => {
    const curves = drawn.find(({ from, to }) => from === link.from && to === link.to)?.curves;
    return strokeOf(scene, link, link.from === card ? "outgoing" : "incoming", heaviest, curves);
  });
}

function markedPaths(scene: Scene, layers: readonly MarkLayer[]): Stroke[] {
  const strokes = new Map<string, Stroke>();
  for (const path of layers.flatMap(({ paths = [] }) => paths)) {
    const [from, to] = [scene.places.get(path.from), scene.places.get(path.to)];
    if (from === undefined || to === undefined || from === to || strokes.has(`${from} ${to}`)) continue;
    const course = scene.courses[scene.arrows.findIndex((arrow) => arrow.from === from && arrow.to === to)];
    const stroke = strokeOf(scene, { from, to, weight: 0 }, path.tone, 1, course && curvesOf(course));
    strokes.set(`${from} ${to}`, { ...stroke, arrow: "calls", width: 1.75, isDashed: path.dashed });
  }
  return [...strokes.values()];
}

function strokeOf(scene: Scene, link: Link, ink: InkName, heaviest: number, given?: readonly Curve[]): Stroke {
  const { from, to, weight } = link;
  const [start = NOWHERE, end = NOWHERE] = [scene.boxes[from], scene.boxes[to]];
  const axis = scene.cards[from]?.step === undefined ? "y" : "x";
  const isFree =
    (scene.layout === "force" || scene.layout === "radial") && !liesIn(scene, from, to) && !liesIn(scene, to, from);
  const curves =
    given ?? (isFree ? directBetween(start, end, obstaclesTo(scene, link)) : bentBetween(start, end, axis));
  const bounds = boundsOf(curves.flat().map((point) => ({ ...NOWHERE, ...point })));
  const isOfGroups = [from, to].some((card) => ["folder", "group", "rest"].includes(scene.cards[card]?.kind ?? ""));
  const arrow = mannerOf(link, isOfGroups ? "groups" : "nodes") ?? "uses";
  return { ...link, curves, bounds, arrow, ink, width: 1 + 1.6 * Math.sqrt(weight / heaviest) };
}

function obstaclesTo({ cards, boxes }: Scene, { from, to }: Link): Box[] {
  if (cards.length > MAX_OBSTACLES) return [];
  const isInTheWay = (index: number): boolean => index !== from && index !== to && cards[index]?.state !== "open";
  return boxes.filter((_, index) => isInTheWay(index)).map((box) => grown(box, 4));
}

/** A map of only light links is drawn light. */
function heaviestOf(links: readonly Link[]): number {
  return links.reduce((most, { weight }) => Math.max(most, weight), 20);
}
