/** The reference tokenizer, and the kinds of text that an estimate gets most wrong. */
import fc from "fast-check";
import { countTokens } from "gpt-tokenizer";

export const realTokens = (text) => countTokens(text, { disallowedSpecial: new Set() });

const between = (min, max) => fc.integer({ min, max }).map((point) => String.fromCodePoint(point));
const repeated = (unit, most, separator = "") =>
  fc.array(unit, { minLength: 1, maxLength: most, size: "max" }).map((parts) => parts.join(separator));
const bytes = (most) => fc.noBias(fc.uint8Array({ minLength: 4, maxLength: most, size: "max" })).map(Buffer.from);
const runOf = (...units) =>
  fc.tuple(fc.constantFrom(...units), fc.integer({ min: 1, max: 400 })).map(([unit, times]) => unit.repeat(times));

/** One line of each kind. None holds a quote or a backslash, so each can stand in a string. */
export const ODD_LINES = {
  hex: repeated(
    bytes(4).map((word) => `0x${word.toString("hex")},`),
    8,
    " ",
  ),
  base64: bytes(57).map((data) => data.toString("base64")),
  Amharic: repeated(repeated(between(0x1200, 0x1248), 6), 8, " "),
  Chinese: repeated(between(0x4e00, 0x9fa5), 40),
  emoji: repeated(fc.oneof(between(0x1f300, 0x1f64f), fc.constant("👩‍👩‍👧‍👦")), 20),
  runs: runOf("a", "Z", "*", "=", "7", "/", "é", "─"),
  "white space": runOf(" ", "\t", " \t", "\u00a0", "\u3000").map((run) => `${run}.`),
  "special tokens": repeated(fc.constantFrom("<|endoftext|>", "<|im_start|>", "<|endofprompt|>", "<|fim_prefix|>"), 6),
};
