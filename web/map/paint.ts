/** Draws a picture: open groups at the back, then arrows, then cards. Only what is in sight is drawn. */
import type { Card } from "../../src/features/explorer/model.ts";
import { grown, overlaps } from "../layout/geometry.ts";
import type { Box } from "../layout/model.ts";
import { levelOf } from "../state/scene.ts";
import { fontOf, shortLabelOf, widthOf } from "./metrics.ts";
import { paintStroke } from "./paint-arrows.ts";
import {
  type Brush,
  LEGIBLE_SCALE,
  paintCard,
  paintGroup,
  paintHandle,
  paintMarks,
  paintRing,
  paintTitle,
  trace,
  write,
} from "./paint-cards.ts";
import type { Picture, Stroke } from "./picture.ts";

/** Further out, arrows shorter than this many pixels are specks. */
const MIN_STROKE = 14;
const SIGN_SIZE = 12;

/** `boxes` differ from the scene's while cards glide to their places, and arrows wait until they are there. */
export function paint(brush: Brush, picture: Picture, sight: Box, boxes = picture.scene.boxes): void {
  const { scene, resting, raised, lit, marks, selected, hovered } = picture;
  const area = grown(sight, 20);
  const visible = scene.cards.flatMap((card, index) => {
    const box = boxes[index];
    return box && overlaps(box, area) ? { card, box, index } : [];
  });
  const groups = visible
    .filter(({ card }) => card.state === "open")
    .map(({ card, box, index }) => ({ card, box, marks: marks.get(index), level: levelOf(scene.cards, card) }));
  const cards = visible.filter(({ card }) => card.state !== "open");
  const isLit = ({ index }: { index: number }): boolean => lit?.has(index) ?? true;
  const inSight = (strokes: readonly Stroke[]): Stroke[] =>
    boxes === scene.boxes ? strokes.filter(({ bounds }) => overlaps(grown(bounds, 2), area)) : [];

  for (const group of groups) paintGroup(brush, group);
  // Faint arrows go first, since they may share a lane with bold ones.
  for (const stroke of inSight(resting).sort((left, right) => Number(!left.isFaint) - Number(!right.isFaint))) {
    const isSpeck = (stroke.bounds.width + stroke.bounds.height) * brush.scale < MIN_STROKE;
    const recedes = lit !== undefined && !(raised.length === 0 && lit.has(stroke.from) && lit.has(stroke.to));
    if (!isSpeck) paintStroke(brush, stroke, recedes ? 0.2 : stroke.isFaint ? 0.5 : 1);
  }
  for (const stroke of inSight(raised)) paintStroke(brush, stroke, 1);
  for (const each of cards) if (!isLit(each)) paintCard(brush, each.card, each.box, marks.get(each.index), true);
  for (const group of groups) paintTitle(brush, group);
  for (const each of cards) if (isLit(each)) paintCard(brush, each.card, each.box, marks.get(each.index), false);

  for (const { card, box, index } of visible) {
    const isChosen = index === selected || index === hovered;
    if (isChosen) paintRing(brush, box, brush.inks.accent, index === selected ? 2 : 1.25);
    const marksHere = marks.get(index);
    if (marksHere) paintMarks(brush, box, marksHere);
    if (isChosen || card.state === "open") paintHandle(brush, card, box);
  }
  if (brush.scale < LEGIBLE_SCALE) paintSigns(brush, [...groups, ...cards.filter((each) => lit && isLit(each))], sight);
}

/** From far away, names keep their size on the screen like those on an atlas: the largest first, and none over another. */
function paintSigns(
  { context, inks, scale }: Brush,
  places: readonly { readonly card: Card; readonly box: Box }[],
  sight: Box,
): void {
  const size = SIGN_SIZE / scale;
  const taken: Box[] = [];
  for (const { card, box } of places.toSorted((left, right) => right.box.width - left.box.width)) {
    const label = shortLabelOf(card);
    const [width, height] = [widthOf(label, size) + size, size * 1.6];
    if (card.state === "open" && width > box.width * 1.3) continue;
    const corner = { x: Math.max(box.x, sight.x), y: Math.max(box.y - height / 2, sight.y), width, height };
    const sign = [corner, { ...corner, y: corner.y + height * 1.15 }].find(
      (spot) => overlaps(spot, box) && !taken.some((other) => overlaps(other, spot)),
    );
    if (!sign) continue;
    taken.push(grown(sign, 1 / scale));
    trace(context, sign, size / 3);
    Object.assign(context, { fillStyle: inks.surface, strokeStyle: inks.border, lineWidth: 1 / scale });
    context.fill();
    context.stroke();
    write(context, label, { x: sign.x + size / 2, y: sign.y + height / 2 }, fontOf(size, 600), inks.text);
  }
}
