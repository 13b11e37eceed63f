/** How large a card is, which follows from its label, so that no label is ever wider than its card. */
import { getOrMake } from "../../src/base/collections.ts";
import type { Card } from "../../src/features/explorer/model.ts";
import type { Size } from "../layout/model.ts";

export const LABEL_WEIGHT = 560;
export const NOTE_SIZE = 11;
export const INSET = 10;
export const ICON_GAP = 6;
export const NOTE_GAP = 7;
/** How far the sheet behind a folder sticks out. */
const STACK = 3;
export const TITLE_HEIGHT = 36;

const FAMILY = '"Portolan Inter", system-ui, sans-serif';
const LESSER = 0.4;
const MAX_LABEL = 36;
const MAX_ROUTE = 56;
const ruler = document.createElement("canvas").getContext("2d");
const advances = new Map<string, number>();

/** Without the font, labels are measured and drawn in the system's. */
export const fontsLoaded = document.fonts.load(fontOf(12, LABEL_WEIGHT)).catch(() => {});

export function fontOf(size: number, weight: number): string {
  return `${weight} ${size}px ${FAMILY}`;
}

export function labelSizeOf({ size, state }: Card): number {
  return state === "open" ? 14 : 12.5 + Math.round(size * 8) / 2;
}

/** A long label loses its middle, since both ends tell names apart. */
export function shortLabelOf({ label, kind }: Pick<Card, "label"> & Partial<Pick<Card, "kind">>): string {
  const most = kind === "route" ? MAX_ROUTE : MAX_LABEL;
  if (label.length <= most) return label;
  const letters = [...label];
  return `${letters.slice(0, most / 2).join("")}…${letters.slice(1 - most / 2).join("")}`;
}

export function noteOf({ note }: Card): string {
  return shortLabelOf({ label: note ?? "" });
}

/** A lesser folder has its note beside its label, which keeps it low. */
export function hasNoteBelow({ note, kind, size }: Card): boolean {
  return note !== undefined && (kind !== "folder" || size >= LESSER);
}

export function stackOf({ kind, state }: Card): number {
  return kind === "folder" || (kind === "group" && state === "closed") ? STACK : 0;
}

export function sizeOf(card: Card): Size {
  const size = labelSizeOf(card);
  const [label, note] = [widthOf(shortLabelOf(card), size), widthOf(noteOf(card), NOTE_SIZE)];
  const frame = 2 * INSET + size + ICON_GAP + 2;
  if (card.state === "open") return { width: Math.ceil(frame + label + note + 44), height: TITLE_HEIGHT };
  const [air, stack] = [Math.round(card.size * 8), stackOf(card)];
  const [width, height] = hasNoteBelow(card)
    ? [Math.max(label, note), size + 27]
    : [label + (note && note + NOTE_GAP), size + 16];
  return { width: Math.ceil(frame + width + air + stack), height: Math.round(height + air + stack) };
}

/** Adds up the letters, which is much quicker than measuring thousands of labels and errs on the wide side. */
export function widthOf(text: string, size: number): number {
  let width = 0;
  for (const letter of text) {
    width += getOrMake(advances, letter, () => {
      if (ruler) ruler.font = fontOf(100, LABEL_WEIGHT);
      return (ruler?.measureText(letter).width ?? 60) / 100;
    });
  }
  return width * size;
}
