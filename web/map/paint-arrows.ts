/** Draws one arrow, on the map or as a sample in a legend. */
import type { Point } from "../layout/model.ts";
import { ARROWS, type ArrowName, type ArrowStyle } from "./arrows.ts";
import { curvesOf, pointOn } from "./curves.ts";
import { mix } from "./inks.ts";
import type { Brush } from "./paint-cards.ts";
import type { Stroke } from "./picture.ts";

export const SAMPLE_WIDTH = 30;
/** Dots any finer would fade away. */
const MIN_DOT = 2;
const RAIL = 1.1;

type Line = Pick<Stroke, "curves" | "ink" | "width" | "arrow" | "isMutual" | "isDashed">;

export function paintStroke({ context, inks, scale }: Brush, stroke: Line, strength: number): void {
  const { curves, ink, isMutual, isDashed } = stroke;
  const [first, last] = [curves[0], curves.at(-1)];
  if (!first || !last) return;
  const style = ARROWS[stroke.arrow];
  const width = Math.max(strength < 1 ? 1 : stroke.width, (ink === "edge" ? 0.5 : 1) / scale);
  const colour = mix(inks[ink], inks.canvas, strength);
  const head = (style.head === "hollow" ? 8.5 : 5) + width * 1.4;
  const [tip, behind] = [last[3], headingInto(last[3], [last[2], pointOn(last, 0.8), last[0]])];
  context.beginPath();
  context.moveTo(first[0].x, first[0].y);
  for (const curve of curves) {
    const [, pull, push, end] = curve;
    // The line stops inside the head, so that it does not blunt the tip.
    const short = curve !== last ? 0 : style.head === "open" ? 1 : head * 0.6;
    context.bezierCurveTo(pull.x, pull.y, push.x, push.y, end.x - behind.x * short, end.y - behind.y * short);
  }
  const isDotted = style.dashes[0] === 0;
  const lineWidth = isDotted ? Math.max(MIN_DOT, width) : style.isDouble ? width + 2 * RAIL : width;
  Object.assign(context, { strokeStyle: colour, lineWidth, lineCap: isDotted ? "round" : "butt" });
  context.setLineDash(isDashed ? [6, 4] : style.dashes.map((dash) => dash * lineWidth));
  context.stroke();
  context.setLineDash([]);
  if (style.isDouble) {
    Object.assign(context, { strokeStyle: inks.canvas, lineWidth: width });
    context.stroke();
  }
  const fillStyle = style.head === "hollow" ? inks.canvas : colour;
  Object.assign(context, { fillStyle, strokeStyle: colour, lineWidth: Math.min(width, 1.5), lineCap: "butt" });
  paintHead(context, style.head, tip, behind, head);
  // What leads back may be of any manner.
  if (isMutual) paintHead(context, "open", first[0], headingInto(first[0], [first[1], first[3]]), 4 + width * 1.4);
}

export function paintSample(brush: Brush, arrow: ArrowName, { x, y }: Point): void {
  const curves = curvesOf({ points: [x + 1, x + SAMPLE_WIDTH - 1].map((end) => ({ x: end, y })) });
  paintStroke(brush, { curves, arrow, ink: "muted", width: 1.25 }, 1);
}

/** A unit vector towards the tip, from the first of the points that is apart from it. */
function headingInto(tip: Point, points: readonly Point[]): Point {
  const { x, y } = points.find((point) => point.x !== tip.x || point.y !== tip.y) ?? tip;
  const length = Math.hypot(tip.x - x, tip.y - y) || 1;
  return { x: (tip.x - x) / length, y: (tip.y - y) / length };
}

function paintHead(
  context: CanvasRenderingContext2D,
  shape: ArrowStyle["head"],
  tip: Point,
  { x, y }: Point,
  length: number,
): void {
  const half = length * (shape === "filled" ? 0.48 : 0.58);
  context.beginPath();
  context.moveTo(tip.x - x * length + y * half, tip.y - y * length - x * half);
  context.lineTo(tip.x, tip.y);
  context.lineTo(tip.x - x * length - y * half, tip.y - y * length + x * half);
  if (shape !== "open") {
    context.closePath();
    context.fill();
  }
  if (shape !== "filled") context.stroke();
}
