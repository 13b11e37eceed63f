/** What the map and the side panel show. `actions.ts` changes these in ways that keep them consistent. */
import { computed } from "@preact/signals";
import {
  COLOURINGS,
  FOCUS_MODES,
  LINK_KINDS,
  type LinkKind,
  MAX_FOCUS_DEPTH,
  type MapRequest,
  VIEWS,
} from "../../src/features/explorer/model.ts";
import type { LineRange } from "../../src/graph/model.ts";
import { LAYOUTS } from "../layout/model.ts";
import { choiceField, type Field, field, flagField, jsonField, listField, textField } from "./address.ts";

export interface SourcePlace {
  readonly path: string;
  readonly lines?: LineRange;
  /** Of the text in which the lines were counted, if that is known. */
  readonly version?: string;
}

/** Where the camera is on one map: as the user has put it, or else showing these ids. */
export interface Viewpoint {
  /** Tells that map from others, on which the same numbers would mean nothing. */
  readonly map: string;
  readonly goal: readonly string[];
  readonly transform?: { readonly x: number; readonly y: number; readonly k: number };
}

/** The fields that each view has for itself. */
export const VIEW_FIELDS = ["open", "closed", "all", "reveal", "focus", "mode", "depth", "node", "link", "camera"];

export const DEPTHS = Array.from({ length: MAX_FOCUS_DEPTH }, (_, index) => index + 1);

export const view = choiceField("view", VIEWS, "files");
export const layout = choiceField("layout", LAYOUTS, "tree");
export const colour = choiceField("colour", COLOURINGS, "module");
export const tests = flagField("tests");
export const without = field<readonly LinkKind[]>(
  "without",
  (texts) => LINK_KINDS.filter((kind) => texts.includes(kind)),
  (kinds) => [...kinds],
);

export const open = listField("open");
export const closed = listField("closed");
export const all = flagField("all");
export const revealed = listField("reveal");
export const focus = textField("focus");
export const focusMode = choiceField("mode", FOCUS_MODES, "neighbours");
export const depth = choiceField("depth", DEPTHS, 1);
export const viewpoint = jsonField<Viewpoint>("camera");

export const selected = textField("node");
/** The ids of the two ends of the selected link, or nothing. */
export const selectedLink = listField("link");
export const tab = textField("tab");
export const source = placeField("source");
/** Only ever set from outside, and gone once it has been followed. */
export const target = textField("target");

/** All that decides which cards there are. */
export const mapRequest = computed(
  (): MapRequest => ({
    view: view.value,
    tests: tests.value,
    without: without.value,
    open: open.value,
    closed: closed.value,
    all: all.value,
    reveal: revealed.value,
    ...(focus.value === undefined ? {} : { focus: focus.value, mode: focusMode.value, depth: depth.value }),
  }),
);

/** Written as `path`, `path:from-to` or `path:from-to@version`. */
export function placeField(name: string): Field<SourcePlace | undefined> {
  return field(
    name,
    ([text]) => {
      const [, path = text, start, end, version] = /^(.+):(\d+)-(\d+)(?:@([\w-]+))?$/s.exec(text ?? "") ?? [];
      if (!path) return undefined;
      return start ? { path, lines: { startLine: Number(start), endLine: Number(end) }, version } : { path };
    },
    (place) => (place ? [targetOf(place) + (place.lines && place.version ? `@${place.version}` : "")] : []),
  );
}

/** As operations take a target. */
export function targetOf({ path, lines }: SourcePlace): string {
  return lines ? `${path}:${lines.startLine}-${lines.endLine}` : path;
}
