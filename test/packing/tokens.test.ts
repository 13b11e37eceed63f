import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { countTokens, countTokensUpTo, isWithinTokens } from "../../src/packing/tokens.ts";
import { ODD_LINES, realTokens } from "./real-tokens.ts";

test.each([
  "src/packing/packing.ts",
  "test/languages/python/calls.test.ts",
  "test/languages/c/cpp.test.ts",
  "package-lock.json",
  "docs/context.md",
])("%s counts as it does in o200k_base", (path) => {
  const text = readFileSync(path, "utf8");
  expect(countTokens(text)).toBe(realTokens(text));
});

test("so does any mixture of scripts, data and white space", () => {
  const piece = fc.oneof(
    ...Object.values(ODD_LINES),
    fc.string({ unit: "binary-ascii" }),
    fc.string({ unit: fc.integer({ min: 0x80, max: 0x3100 }).map((point) => String.fromCharCode(point)) }),
    fc.constantFrom("\n", "\r\n", "\n\n", " ", "'s", "'LL", "//", "⋮", "…", "\ufeff", "\u0085", "\ud83d", "HTTPServer"),
  );
  const property = fc.property(fc.array(piece, { maxLength: 6 }), (pieces) => {
    expect(countTokens(pieces.join(""))).toBe(realTokens(pieces.join("")));
  });
  fc.assert(property, { seed: 10, numRuns: 1500 });
});

test("every sign from U+2000 to U+27FF parts words as it does in o200k_base", () => {
  const texts = Array.from({ length: 0x800 }, (_, at) =>
    "a_b _ 1_23_. _\n/".replaceAll("_", String.fromCharCode(0x2000 + at)),
  );
  expect(texts.filter((text) => countTokens(text) !== realTokens(text))).toEqual([]);
});

test.each(["a", " ", "*", "ሀ"])("a long run of %j takes no quadratic time", (character) => {
  const before = process.cpuUsage();
  expect(countTokens(character.repeat(128 * 1500))).toBe(realTokens(character.repeat(128 * 15)) * 100);
  // Merging by repeated scans takes over a minute.
  expect(process.cpuUsage(before).user).toBeLessThan(10_000_000);
});

test("a limit changes no count that is within it", () => {
  const text = "ሰላም ለዓለም";
  const tokens = realTokens(text);
  expect([countTokensUpTo(text, tokens), countTokensUpTo(text, tokens - 1)]).toEqual([tokens, Infinity]);
  expect([isWithinTokens(text, tokens), isWithinTokens(text, tokens - 1)]).toEqual([true, false]);
  expect(countTokensUpTo(" ".repeat(128), 1)).toBe(1);
});
