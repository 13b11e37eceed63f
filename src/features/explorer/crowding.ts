/** How much is shown at once: which groups open by themselves, and which members of a crowded group get a card. */
import type { Part } from "./outline.ts";

const MAX_FOLDERS = 22;
const MAX_CARDS = 18;
const MIN_FILES = 5;
/** A card that stands for fewer than this saves no room. */
const MIN_REST = 3;

/** For a group at the top, and for one inside that. Nothing deeper opens by itself. */
const DOMINANT_SHARES = [0.4, 0.6];
const FULL_SCREEN = 36;
const SPARSE_SCREEN = 7;

/** Takes parts in order of importance. Folders go first, since each stands for much, and a build's scripts last. */
export function topRanked(parts: readonly Part[]): readonly Part[] {
  const folders = parts.filter(({ kind }) => kind === "folder").slice(0, MAX_FOLDERS);
  const others = parts.filter(({ kind }) => kind !== "folder" && kind !== "runner");
  const chosen = [...folders, ...others.slice(0, Math.max(MIN_FILES, MAX_CARDS - folders.length))];
  return unlessNearlyAll(chosen.length > 0 ? chosen : parts.slice(0, MAX_CARDS), parts);
}

export function unlessNearlyAll<T>(chosen: readonly T[], all: readonly T[]): readonly T[] {
  return all.length - chosen.length < MIN_REST ? all : chosen;
}

/** The largest group opens while it dominates the screen or the screen is nearly empty, and its members fit. */
export function openAtFirst(root: Part): Set<string> {
  const open = new Set<string>();
  let cards = topRanked(root.children).map((part) => ({ part, nesting: 0 }));
  for (;;) {
    const [largest] = cards
      .filter(({ part, nesting }) => part.kind === "folder" && nesting < DOMINANT_SHARES.length)
      .sort((left, right) => right.part.importance - left.part.importance);
    if (!largest) return open;
    const members = topRanked(largest.part.children).map((part) => ({ part, nesting: largest.nesting + 1 }));
    const isWanted =
      largest.part.importance > root.importance * (DOMINANT_SHARES[largest.nesting] ?? 1) ||
      cards.length < SPARSE_SCREEN;
    if (!isWanted || cards.length + members.length > FULL_SCREEN) return open;
    open.add(largest.part.id);
    cards = [...cards.filter((card) => card !== largest), ...members];
  }
}
