/** What the explorer asks for and draws. It holds nothing but types and lists, since the page bundles it too. */
import type { BuildNode } from "../../graph/build-map.ts";
import { edgeKindsWhere } from "../../graph/edge-kinds.ts";
import type { EdgeKind, SymbolKind } from "../../graph/model.ts";

export const VIEWS = ["build", "files", "types", "routes"] as const;
export type View = (typeof VIEWS)[number];

export const COLOURINGS = ["module", "language", "community"] as const;
export type Colouring = (typeof COLOURINGS)[number];

/** `references` takes in `overrides`. */
export type LinkKind = Exclude<EdgeKind, "overrides"> | "build";
export const LINK_KINDS = [...edgeKindsWhere(() => true).filter((kind) => kind !== "overrides"), "build"] as const;

/** What a line may be the evidence of. `possible` is a name that occurs without an edge. */
export type SiteKind = EdgeKind | "build" | "possible";

/** The sorts of edge whose arrows look different, the most telling first. */
export const MANNERS = ["inheritance", "wiring", "calls", "possible"] as const;
export type Manner = (typeof MANNERS)[number];

/** `only` shows just the revealed nodes and the focused one. `flow` is for a route. */
export const FOCUS_MODES = ["neighbours", "callers", "callees", "only", "flow"] as const;
export type FocusMode = (typeof FOCUS_MODES)[number];

export const MAX_FOCUS_DEPTH = 4;
/** How many calls a flow goes on behind its handler, unless it is told. */
export const FLOW_DEPTH = 3;
export const HUE_COUNT = 12;

/** A folder's id is its path and a slash, so this is the root's. */
export const ROOT_ID = "/";

export interface MapRequest {
  readonly view: View;
  readonly colour?: Colouring;
  readonly tests?: boolean;
  readonly without?: readonly LinkKind[];
  /** Groups to open, and to leave closed though they would open by themselves. */
  readonly open?: readonly string[];
  readonly closed?: readonly string[];
  /** Open every folder, and leave nothing out of any. */
  readonly all?: boolean;
  /** Nodes that must get a card of their own. Groups open just enough for that. */
  readonly reveal?: readonly string[];
  /** Ids to find the cards of. */
  readonly marked?: readonly string[];
  /** A folder to show alone, or any other node to show with what `mode` says. */
  readonly focus?: string;
  readonly mode?: FocusMode;
  readonly depth?: number;
}

/** A `rest` stands for the lesser members of a crowded group. A `group` holds routes, or a stage of a flow. */
export type CardKind = "folder" | "group" | "rest" | "file" | SymbolKind | BuildNode["kind"];

export interface Card {
  readonly id: string;
  readonly kind: CardKind;
  readonly label: string;
  /** A second line, such as `12 files`. */
  readonly note?: string;
  readonly path: string;
  readonly line?: number;
  /** The index of the open card that holds this one, which comes earlier. */
  readonly parent?: number;
  readonly state: "leaf" | "closed" | "open";
  /** Importance beside its siblings, from 0 to 1. */
  readonly size: number;
  /** An index into the legend. */
  readonly hue?: number;
  readonly isTest?: boolean;
  /** In a focus: steps from the centre, negative for what leads to it. In a flow: its column in its stage. */
  readonly step?: number;
  /** It lies side by side with its siblings, which keeps a flow low. */
  readonly isInRow?: boolean;
}

/** All the edges from anywhere in one card to anywhere in another. The ends are indexes of cards, and each manner has its share of the weight. */
export interface Link extends Readonly<Partial<Record<Manner, number>>> {
  readonly from: number;
  readonly to: number;
  readonly weight: number;
}

/** A link between siblings that is drawn at rest. Routes never form a cycle. */
export interface DrawnLink extends Link {
  /** A good part of the edges between the two lead the other way. */
  readonly isMutual?: boolean;
  /** It orders its ends, but one of them has too many routes for this one to be drawn boldly. */
  readonly isFaint?: boolean;
}

export interface MapResult {
  readonly cards: readonly Card[];
  readonly links: readonly Link[];
  readonly routes: readonly DrawnLink[];
  readonly legend: readonly string[];
  /** For each marked or revealed id that is on the map, the card that it is, or that holds it. */
  readonly holders: readonly (readonly [id: string, card: number])[];
  /** Revealing a test brings the tests in, whatever was asked. */
  readonly tests: boolean;
  /** Present in a focus. */
  readonly focus?: { readonly label: string; readonly kind: CardKind };
}

export function folderId(path: string): string {
  return `${path}/`;
}

/** For a card that belongs to another and is no node. No path holds two slashes in a row. */
export function partId(owner: string, part: string): string {
  return `${owner}//${part}`;
}

export function restId(owner: string): string {
  return partId(owner, "rest");
}

/** For the routes of a program, or those of them whose paths start alike. */
export function routeGroupId(program: string, prefix = ""): string {
  return partId(`routes:${program}`, prefix);
}

/** A program is known by its folder. */
export function programName(folder: string): string {
  return folder || "top level";
}

export function isBuildKind(kind: CardKind): boolean {
  return kind === "component" || kind === "aggregator" || kind === "runner" || kind === "test";
}
