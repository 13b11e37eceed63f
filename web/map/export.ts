/** Saves the whole map as a PNG, with its legend, whatever part of it is in sight. */
import { extentOf, grown } from "../layout/geometry.ts";
import { about } from "../state/about.ts";
import { ARROWS, type ArrowName, arrowsAmong } from "./arrows.ts";
import { readInks } from "./inks.ts";
import { fontOf, widthOf } from "./metrics.ts";
import { paint } from "./paint.ts";
import { paintSample, SAMPLE_WIDTH } from "./paint-arrows.ts";
import { type Brush, write } from "./paint-cards.ts";
import { picture } from "./stage.ts";

const MARGIN = 32;
const SHARPNESS = 2;
/** Browsers refuse canvases that are much larger. */
const MAX_SIDE = 8000;
const LEGEND_ROW = 22;

export function exportPicture(): void {
  const current = picture.peek();
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("2d");
  if (!current || !context) return;
  const { legend, request } = current.scene;
  const area = grown(extentOf(current.scene), MARGIN);
  const scale = Math.min(1, MAX_SIDE / SHARPNESS / Math.max(area.width, area.height));
  const arrows = arrowsAmong(current.resting);
  const names = [...legend, ...arrows.map((name) => ARROWS[name].label)];
  const legendWidth = names.reduce((most, name) => Math.max(most, widthOf(name, 12) + 2 * MARGIN), 0);
  canvas.width = (area.width * scale + legendWidth) * SHARPNESS;
  canvas.height = Math.max(area.height * scale, names.length * LEGEND_ROW + 2 * MARGIN) * SHARPNESS;

  const brush = { context, inks: readInks(), scale };
  context.fillStyle = brush.inks.canvas;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.scale(SHARPNESS, SHARPNESS);
  paintLegend({ ...brush, scale: 1 }, legend, arrows, area.width * scale);
  context.transform(scale, 0, 0, scale, -area.x * scale, -area.y * scale);
  paint(brush, current, area);
  canvas.toBlob((blob) => blob && download(blob, `${about.peek()?.name ?? "map"}-${request.view}.png`));
}

function paintLegend(brush: Brush, legend: readonly string[], arrows: readonly ArrowName[], left: number): void {
  const { context, inks } = brush;
  for (const [row, name] of arrows.entries()) {
    const y = MARGIN + (legend.length + row + 0.5) * LEGEND_ROW;
    paintSample(brush, name, { x: left, y });
    write(context, ARROWS[name].label, { x: left + SAMPLE_WIDTH + 7, y }, fontOf(12, 440), inks.text);
  }
  for (const [hue, name] of legend.entries()) {
    const y = MARGIN + (hue + 0.5) * LEGEND_ROW;
    context.fillStyle = inks.hues[hue] ?? inks.muted;
    context.fillRect(left, y - 5, 10, 10);
    write(context, name, { x: left + 17, y }, fontOf(12, 440), inks.text);
  }
}

function download(blob: Blob, name: string): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  URL.revokeObjectURL(link.href);
}
