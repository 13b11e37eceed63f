/** How each manner of arrow looks. They differ in line and head, since colour tells direction. */
import type { Manner } from "../../src/features/explorer/model.ts";

/** `uses` is any link of no special manner. */
export type ArrowName = Manner | "uses";

export interface ArrowStyle {
  readonly label: string;
  /** In widths of the line. A dash of no length is a dot. */
  readonly dashes: readonly number[];
  readonly head: "filled" | "hollow" | "open";
  /** Where many arrows meet, their heads cannot be told apart. */
  readonly isDouble?: boolean;
}

/** In the order of the legend. */
export const ARROWS: Readonly<Record<ArrowName, ArrowStyle>> = {
  calls: { label: "calls", dashes: [], head: "filled" },
  inheritance: { label: "inherits", dashes: [], head: "hollow", isDouble: true },
  wiring: { label: "wiring", dashes: [0, 2.4], head: "filled" },
  uses: { label: "uses", dashes: [], head: "open" },
  possible: { label: "possible use", dashes: [4, 4], head: "open" },
};

export function arrowsAmong(strokes: readonly { readonly arrow: ArrowName }[]): ArrowName[] {
  const drawn = new Set(strokes.map(({ arrow }) => arrow));
  return (Object.keys(ARROWS) as ArrowName[]).filter((name) => drawn.has(name));
}
