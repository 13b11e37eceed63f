import fc from "fast-check";
import { expect, test } from "vitest";
import { similarityOf } from "../../../src/features/clones/similarity.ts";
import { commonLength, commonPairs } from "../../../src/features/clones/subsequence.ts";
import { StoredFingerprints } from "../../../src/indexing/stored-fingerprints.ts";
import { chart } from "../../support/chart.ts";

test("similarity is the share of lines in common, however small the functions", async () => {
  const { store, node } = await chart(
    `
//- A.java
abstract class A {
  int one(int x) { log(x); return x + 1; } int same(int y) { print(y); return y + 2; }
  int half(int x) { if (x > 0) throw null; return x + 1; }
  abstract int none(int x);
}`,
    { hasFingerprints: true },
  );
  const similarity = (name) =>
    similarityOf(new StoredFingerprints(store.db), node("A.java#A.one(int)"), node(`A.java#A.${name}(int)`));
  expect(["same", "half", "none"].map(similarity)).toEqual([1, 0.5, 0]);
});

test("common subsequences are as long as those of the full table", () => {
  const items = fc.array(fc.nat(3), { maxLength: 12 });
  const property = fc.property(items, items, fc.nat(8), (left, right, atLeast) => {
    let row = Array(right.length + 1).fill(0);
    for (const item of left) {
      const next = [0];
      for (const [at, other] of right.entries())
        next.push(item === other ? row[at] + 1 : Math.max(row[at + 1], next[at]));
      row = next;
    }
    const longest = row.at(-1);
    expect(commonLength(left, right, atLeast)).toBe(longest >= atLeast ? longest : 0);
    const pairs = commonPairs(left, right);
    expect(pairs).toHaveLength(longest);
    for (const [at, [x, y]] of pairs.entries()) {
      const [lastX, lastY] = pairs[at - 1] ?? [-1, -1];
      expect([x in left, left[x] === right[y], x > lastX, y > lastY]).toEqual([true, true, true, true]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
