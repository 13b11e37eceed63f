import fc from "fast-check";
import { expect, test } from "vitest";
import { searchTermsOf, termKey } from "../../src/syntax/text/terms.ts";
import { termsOf, tokensOf } from "../../src/syntax/text/words.ts";

function countsOf(text) {
  const pairs = new Int32Array(searchTermsOf(text, undefined).buffer);
  return new Map(Array.from({ length: pairs.length / 2 }, (_, at) => [pairs[2 * at], pairs[2 * at + 1]]));
}

test("a file is counted as holding the terms that a question made of its text would ask for", () => {
  // "ba" and "aä" have one hash.
  const piece = fc.constantFrom(..."parse HTTP Headers _ 0x1F 8 é — 获取订单 🧭 ba aä the".split(" "), " ", ".", "\n");
  const property = fc.property(fc.array(piece, { maxLength: 40 }), (pieces) => {
    const text = pieces.join("");
    const expected = new Map();
    for (const term of tokensOf(text).flatMap(termsOf)) {
      expected.set(termKey("text", term), (expected.get(termKey("text", term)) ?? 0) + 1);
    }
    expect(countsOf(text)).toEqual(expected);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
