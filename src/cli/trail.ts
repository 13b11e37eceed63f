/** A walk as text: each visit with its reason, and those that were kept in bold. */

import { count } from "../base/plural.ts";
import type { Walk } from "../features/generate/walk/trail.ts";
import { placeOf, section } from "./listing.ts";
import { colors } from "./output.ts";

/** Starts with a blank line. */
export function trailOf(walk: Walk): string[] {
  if (walk.trail.length === 0) return ["", "No function matches, so there is no trail."];
  const visits = walk.trail.map(({ hop, fn, path, line, reason }) => {
    const name = fn.slice(path.length + 1);
    return [
      `${hop}.`,
      walk.related.includes(fn) ? colors.bold(name) : name,
      placeOf({ path, line }),
      colors.dim(reason),
    ];
  });
  return section(`Trail (${guidanceOf(walk)})`, visits);
}

function guidanceOf({ mode, modelCalls, fallbacks }: Walk): string {
  const calls = count(modelCalls, "model call");
  if (mode !== "heuristic") return mode === "model" ? calls : `${calls}; ${count(fallbacks.length, "step")} heuristic`;
  return `heuristic: chosen by words and calls${modelCalls > 0 ? `, after ${calls} with no usable reply` : ""}`;
}
