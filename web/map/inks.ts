/** The design tokens as the canvas needs them. */
import { HUE_COUNT } from "../../src/features/explorer/model.ts";
import { TONES, type Tone } from "../state/marks.ts";

const NAMES = ["canvas", "surface", "text", "border", "edge", "outgoing", "incoming", ...TONES] as const;

export type Inks = Readonly<Record<(typeof NAMES)[number], string>> & { readonly hues: readonly string[] };
export type InkName = Tone | "edge" | "outgoing" | "incoming";

export function readInks(): Inks {
  const style = getComputedStyle(document.documentElement);
  const read = (name: string): string => style.getPropertyValue(`--${name}`).trim();
  const named = Object.fromEntries(NAMES.map((name) => [name, read(name)])) as Omit<Inks, "hues">;
  return { ...named, hues: Array.from({ length: HUE_COUNT }, (_, hue) => read(`hue-${hue}`)) };
}

const mixtures = new Map<string, string>();

/** So much of one `#rrggbb` or `#rgb` in another. Opaque fills hide the lines behind a card, and are quick to paint. */
export function mix(ink: string, ground: string, share: number): string {
  const key = ink + ground + share;
  const known = mixtures.get(key);
  if (known) return known;
  const [top, bottom] = [channelsOf(ink), channelsOf(ground)];
  const channels = top.map((value, at) => Math.round(value * share + (bottom[at] ?? 0) * (1 - share)));
  const mixture = `#${channels.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
  mixtures.set(key, mixture);
  return mixture;
}

function channelsOf(colour: string): number[] {
  const digits = colour.length === 4 ? colour.replace(/\w/g, "$&$&") : colour;
  return [1, 3, 5].map((at) => Number.parseInt(digits.slice(at, at + 2), 16));
}
