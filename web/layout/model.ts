/** What goes into a layout and what comes out. Invariant: the same request gives the same picture, with no overlaps. */

export const LAYOUTS = ["tree", "force", "radial", "grid"] as const;
export type LayoutName = (typeof LAYOUTS)[number];

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Placed by its top left corner. */
export interface Box extends Point, Size {}

/** An open group's size is that of its title. */
export interface Item extends Size {
  readonly name: string;
  readonly parent?: number;
  readonly step?: number;
  readonly isRest: boolean;
  readonly isInRow?: boolean;
}

/** Between siblings, by index. Arrows form no cycle. */
export interface Arrow {
  readonly from: number;
  readonly to: number;
}

/** Leaves and reaches each of its points along the axis, or with none runs straight between them. */
export interface Course {
  readonly points: readonly Point[];
  readonly axis?: "x" | "y";
}

export interface LayoutRequest {
  readonly name: LayoutName;
  readonly items: readonly Item[];
  readonly arrows: readonly Arrow[];
}

export interface Arrangement {
  readonly boxes: readonly Box[];
  /** One for each arrow. Without one it takes the direct way. */
  readonly courses: readonly (Course | undefined)[];
}

/** On a large map every group gets the quick treatment. */
export type Effort = "careful" | "quick";

/** Arranges the members of one group, which come most important first. */
export type Layout = (items: readonly Item[], arrows: readonly Arrow[], effort: Effort) => Arrangement;

/** The shape that layouts aim for, which is about that of the map on a laptop. */
export const ASPECT = 1.45;
