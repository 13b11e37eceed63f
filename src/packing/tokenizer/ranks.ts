/**
 * The vocabulary of OpenAI's `o200k_base`. Tokenizer libraries fill a map with its 200,000 tokens at every start, which
 * takes longer than a whole query, so the build writes the finished hash table and it is read as one buffer.
 *
 * The file holds 32-bit integers, then bytes: the numbers of slots and of tokens; each slot's rank, or -1; where each
 * token starts, and where the last ends; the tokens. A token's slot is its FNV-1a hash, or the next free one.
 */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

interface Table {
  readonly slots: Int32Array;
  readonly starts: Int32Array;
  readonly tokens: Uint8Array;
}

export const NO_RANK = -1;
/** In bytes. */
export const LONGEST_TOKEN = 128;

let table: Table | undefined;

/** Of the token that the bytes from `start` up to `end` spell. Lower ranks are merged first. */
export function rankOf(bytes: Uint8Array, start: number, end: number): number {
  const length = end - start;
  if (length > LONGEST_TOKEN) return NO_RANK;
  table ??= readTable();
  const { slots, starts, tokens } = table;
  let hash = 0x811c9dc5 | 0;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ (bytes[at] ?? 0), 0x01000193);
  for (; ; hash++) {
    const rank = slots[hash & (slots.length - 1)] ?? NO_RANK;
    if (rank === NO_RANK) return NO_RANK;
    const from = starts[rank] ?? 0;
    if (starts[rank + 1] !== from + length) continue;
    let same = 0;
    while (same < length && tokens[from + same] === bytes[start + same]) same++;
    if (same === length) return rank;
  }
}

function readTable(): Table {
  const file = readFileSync(createRequire(import.meta.url).resolve("#assets/o200k_base.bin"));
  const numbers = new Int32Array(file.buffer, file.byteOffset, file.length >> 2);
  const [slotCount = 0, tokenCount = 0] = numbers;
  const end = 2 + slotCount + tokenCount + 1;
  return {
    slots: numbers.subarray(2, 2 + slotCount),
    starts: numbers.subarray(2 + slotCount, end),
    tokens: file.subarray(end * Int32Array.BYTES_PER_ELEMENT),
  };
}
