/** Draws cards, open groups and the marks on them. */
import { getOrMake } from "../../src/base/collections.ts";
import type { Card } from "../../src/features/explorer/model.ts";
import { grown } from "../layout/geometry.ts";
import type { Box, Point } from "../layout/model.ts";
import { ICONS, type IconName, KIND_ICONS } from "../shell/icons.ts";
import { type Inks, mix } from "./inks.ts";
import {
  fontOf,
  hasNoteBelow,
  ICON_GAP,
  INSET,
  LABEL_WEIGHT,
  labelSizeOf,
  NOTE_GAP,
  NOTE_SIZE,
  noteOf,
  shortLabelOf,
  stackOf,
  TITLE_HEIGHT,
  widthOf,
} from "./metrics.ts";
import type { CardMarks } from "./picture.ts";

export interface Brush {
  readonly context: CanvasRenderingContext2D;
  readonly inks: Inks;
  readonly scale: number;
}

export interface Group {
  readonly card: Card;
  readonly box: Box;
  readonly marks: CardMarks | undefined;
  readonly level: number;
}

export const HANDLE_RADIUS = 8;
/** Below this scale the labels of cards could not be read, and are left out. */
export const LEGIBLE_SCALE = 0.36;

const RADIUS = 7;
const GROUP_RADIUS = 12;
/** Of a faded card's shape. Its words only turn grey, so that they can still be read. */
const FADED = 0.45;
/** An arrow shows faintly through it, and so neither strikes out its name nor seems to start there. */
const FADED_OPACITY = 0.78;
const BADGE_HEIGHT = 17;
const outlines = new Map<IconName, Path2D>();

export function paintGroup({ context, inks, scale }: Brush, group: Group): void {
  const hue = groupHueOf(inks, group);
  trace(context, group.box, GROUP_RADIUS);
  context.fillStyle = groundOf(inks, group);
  context.fill();
  context.lineWidth = Math.max(1, 0.6 / scale);
  context.strokeStyle = mix(hue ?? inks.muted, inks.canvas, hue ? 0.5 : 0.3);
  context.stroke();
}

/** On a patch of the group's own ground, so that arrows pass behind it. */
export function paintTitle({ context, inks, scale }: Brush, group: Group): void {
  if (scale < LEGIBLE_SCALE) return;
  const { card, box } = group;
  const [size, label] = [labelSizeOf(card), shortLabelOf(card)];
  const [start, y] = [box.x + INSET + 4, box.y + TITLE_HEIGHT / 2];
  const [labelAt, note] = [start + size + ICON_GAP, noteOf(card)];
  const noteAt = labelAt + widthOf(label, size) + (note ? 10 : 2);
  context.fillStyle = groundOf(inks, group);
  context.fillRect(start, y - size * 0.65, noteAt + widthOf(note, NOTE_SIZE) - start, size * 1.3);
  paintIcon(context, KIND_ICONS[card.kind], { x: start, y: y - size / 2 }, size, hueOf(inks, card));
  write(context, label, { x: labelAt, y }, fontOf(size, 620), inks.text);
  write(context, note, { x: noteAt, y: y + 1 }, fontOf(NOTE_SIZE, 440), inks.muted);
}

export function paintCard(brush: Brush, card: Card, box: Box, marks: CardMarks | undefined, isFaded: boolean): void {
  const { context, inks, scale } = brush;
  const shade = (colour: string): string => (isFaded ? mix(colour, inks.canvas, FADED) : colour);
  const tint = tintOf(inks, marks);
  const hue = tint ?? hueOf(inks, card);
  if (scale < LEGIBLE_SCALE) {
    context.fillStyle = shade(mix(hue, inks.canvas, tint ? 1 : 0.75));
    context.fillRect(box.x, box.y, box.width, box.height);
    return;
  }

  const isRest = card.kind === "rest";
  context.fillStyle = shade(isRest ? inks.canvas : mix(hue, inks.surface, tint ? 0.24 : 0.11));
  context.strokeStyle = shade(mix(isRest ? inks.muted : hue, inks.surface, tint ? 1 : 0.55));
  context.lineWidth = 1;
  context.setLineDash(isRest || card.isTest ? [4, 3] : []);
  // A folder is a stack of cards.
  const stack = stackOf(card);
  const front = { ...box, width: box.width - stack, height: box.height - stack };
  const sheets = stack ? [{ ...front, x: box.x + stack, y: box.y + stack }, front] : [front];
  context.globalAlpha = isFaded ? FADED_OPACITY : 1;
  for (const sheet of sheets) {
    trace(context, sheet, RADIUS);
    context.fill();
    context.stroke();
  }
  context.globalAlpha = 1;
  context.setLineDash([]);

  const [size, note] = [labelSizeOf(card), noteOf(card)];
  const inset = INSET + Math.round(card.size * 3);
  const [x, y] = [box.x + inset + size + ICON_GAP, box.y + front.height / 2 - (hasNoteBelow(card) ? 6.5 : 0)];
  paintIcon(
    context,
    KIND_ICONS[card.kind],
    { x: box.x + inset, y: y - size / 2 },
    size,
    shade(isRest ? inks.muted : hue),
  );
  write(context, shortLabelOf(card), { x, y }, fontOf(size, LABEL_WEIGHT), isRest || isFaded ? inks.muted : inks.text);
  const noteAt = hasNoteBelow(card)
    ? { x, y: y + size / 2 + 8 }
    : { x: x + widthOf(shortLabelOf(card), size) + NOTE_GAP, y: y + 0.5 };
  if (note) write(context, note, noteAt, fontOf(NOTE_SIZE, 440), inks.muted);
}

export function paintRing({ context, scale }: Brush, box: Box, colour: string, width: number): void {
  context.lineWidth = Math.max(width, (0.75 * width) / scale);
  context.strokeStyle = colour;
  trace(
    context,
    grown(box, context.lineWidth / 2 - 0.5),
    (box.height > 2 * TITLE_HEIGHT ? GROUP_RADIUS : RADIUS) + width / 2,
  );
  context.stroke();
}

/** Badges line up from the right along the top edge. */
export function paintMarks(brush: Brush, box: Box, marks: CardMarks): void {
  const { context, inks, scale } = brush;
  const bordered = marks.flat().find(({ border }) => border);
  if (bordered?.border) paintRing(brush, box, inks[bordered.tone], bordered.border);
  if (scale < LEGIBLE_SCALE) return;
  let right = box.x + box.width - 6;
  for (const group of marks) {
    const badged = group.filter(({ icon, badge }) => icon || badge);
    const [first] = badged;
    if (!first) continue;
    const text = [first.badge ?? [], badged.length > 1 ? `+${badged.length - 1}` : []].flat().join(" ");
    const iconWidth = first.icon ? (text ? 14 : 11) : 0;
    const width = Math.max(BADGE_HEIGHT, 10 + iconWidth + widthOf(text, 10.5));
    const pill = { x: right - width, y: box.y - BADGE_HEIGHT + 6, width, height: BADGE_HEIGHT };
    trace(context, pill, BADGE_HEIGHT / 2);
    context.fillStyle = inks[first.tone];
    context.fill();
    if (first.icon) paintIcon(context, first.icon, { x: pill.x + 5, y: pill.y + 3 }, 11, inks.surface);
    write(context, text, { x: pill.x + 5 + iconWidth, y: pill.y + BADGE_HEIGHT / 2 }, fontOf(10.5, 620), inks.surface);
    right -= width + 3;
  }
}

/** Where the button lies that opens or closes a card. */
export function handleOf({ state, kind }: Card, box: Box): Point | undefined {
  if (state === "leaf" || kind === "rest") return undefined;
  return state === "open"
    ? { x: box.x + box.width - 18, y: box.y + TITLE_HEIGHT / 2 }
    : { x: box.x + box.width, y: box.y + box.height / 2 };
}

export function paintHandle({ context, inks, scale }: Brush, card: Card, box: Box): void {
  const at = handleOf(card, box);
  if (!at || scale < LEGIBLE_SCALE) return;
  const isOpen = card.state === "open";
  if (!isOpen) {
    context.beginPath();
    context.arc(at.x, at.y, HANDLE_RADIUS, 0, 2 * Math.PI);
    context.fillStyle = inks.accent;
    context.fill();
  }
  paintIcon(context, isOpen ? "minus" : "plus", { x: at.x - 7, y: at.y - 7 }, 14, isOpen ? inks.muted : inks.surface);
}

export function write(context: CanvasRenderingContext2D, text: string, at: Point, font: string, colour: string): void {
  context.font = font;
  context.fillStyle = colour;
  context.textBaseline = "middle";
  context.fillText(text, at.x, at.y + 0.5);
}

export function trace(context: CanvasRenderingContext2D, { x, y, width, height }: Box, radius: number): void {
  context.beginPath();
  context.roundRect(x, y, width, height, radius);
}

function paintIcon(context: CanvasRenderingContext2D, name: IconName, at: Point, size: number, colour: string): void {
  context.save();
  context.translate(at.x, at.y);
  context.scale(size / 16, size / 16);
  Object.assign(context, { strokeStyle: colour, lineWidth: 1.5, lineCap: "round", lineJoin: "round" });
  context.stroke(getOrMake(outlines, name, () => new Path2D(ICONS[name])));
  context.restore();
}

function hueOf(inks: Inks, { hue }: Card): string {
  return inks.hues[hue ?? -1] ?? inks.muted;
}

function tintOf(inks: Inks, marks: CardMarks | undefined): string | undefined {
  const mark = marks?.flat().find(({ highlight }) => highlight);
  return mark && inks[mark.tone];
}

function groupHueOf(inks: Inks, { card, marks }: Group): string | undefined {
  return tintOf(inks, marks) ?? (card.kind === "folder" || card.kind === "group" ? undefined : hueOf(inks, card));
}

/** Groups within groups take turns, so that the ground never grows murky. */
function groundOf(inks: Inks, group: Group): string {
  const ground = group.level % 2 === 1 ? inks.surface : inks.canvas;
  return mix(groupHueOf(inks, group) ?? ground, ground, 0.05);
}
