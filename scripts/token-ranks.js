/** Writes the vocabulary of `o200k_base` as a ready hash table, in the layout that `src/packing/tokenizer/ranks.ts` describes. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./paths.js";

/** Each line is a token in base64 and its rank, in the order of ranks. */
export const VOCABULARY = "node_modules/gpt-tokenizer/data/o200k_base.tiktoken";

const SLOTS = 2 ** 19;

export function writeTokenRanks(file) {
  const lines = readFileSync(join(ROOT, VOCABULARY), "latin1").trimEnd().split("\n");
  const tokens = lines.map((line) => Buffer.from(line.slice(0, line.indexOf(" ")), "base64"));
  const slots = new Int32Array(SLOTS).fill(-1);
  const starts = new Int32Array(tokens.length + 1);
  for (const [rank, token] of tokens.entries()) {
    starts[rank + 1] = starts[rank] + token.length;
    let slot = fnv1a(token) & (SLOTS - 1);
    while (slots[slot] >= 0) slot = (slot + 1) & (SLOTS - 1);
    slots[slot] = rank;
  }
  const numbers = [Int32Array.of(SLOTS, tokens.length), slots, starts].map(({ buffer }) => Buffer.from(buffer));
  writeFileSync(file, Buffer.concat([...numbers, ...tokens]));
}

function fnv1a(bytes) {
  return bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5);
}
