/**
 * The names that a file's facts hold, which tell what its edges may lead to before it is linked.
 *
 * They are kept as sorted hashes, so a collision costs one needless link and nothing else.
 */
import { hashText } from "../text/fnv.ts";

/** A file that mentions this may use anything. What goes by this name may be used by any file. */
export const ANY_NAME = "<any>";
/** A send on a channel is spelled as a call of this, with the channel as its argument. */
export const SEND = "<send>";
/** The arguments of a call of this are a field, named or numbered, and what is stored in it. */
export const STORE = "<store>";
/** The arguments of a call of this are a module whose text stands in a table, and a name that marks the scope there. */
export const PASTE = "<paste>";

export function packMentions(names: Iterable<string>): Uint8Array {
  return new Uint8Array(Int32Array.from(names, (name) => hashText(name)).sort().buffer);
}

/** Tells whether a file's mentions hold one of the names. */
export function mentionTest(names: readonly string[]): (mentions: Int32Array) => boolean {
  const hashes = [...names, ANY_NAME].map((name) => hashText(name));
  return (mentions) => hashes.some((hash) => holds(mentions, hash));
}

function holds(sorted: Int32Array, hash: number): boolean {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] ?? 0) < hash) low = middle + 1;
    else high = middle;
  }
  return sorted[low] === hash;
}
