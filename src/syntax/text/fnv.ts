/** The 32-bit FNV-1a hash, over UTF-16 code units. Quick, and the same everywhere; no defence against forgery. */

export const EMPTY_HASH = 0x811c9dc5 | 0;

const PRIME = 0x01000193;

export function hashText(text: string, seed = EMPTY_HASH): number {
  let hash = seed;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), PRIME);
  return hash;
}

/** In two halves, since multiplying carries no difference from the high bits to the low ones. */
export function hashNumber(value: number, seed: number): number {
  return Math.imul(Math.imul(seed ^ (value & 0xffff), PRIME) ^ (value >>> 16), PRIME);
}
