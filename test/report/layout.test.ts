import fc from "fast-check";
import { expect, test } from "vitest";
import { countTokens } from "../../src/packing/tokens.ts";
import { layOut } from "../../src/report/layout.ts";

const row = fc.array(fc.constantFrom("src/a.ts:12", "word", "  ", "\t", "();", "長い名前"), { maxLength: 30 });
const rows = fc.array(
  row.map((parts) => `row ${parts.join(" ")}`),
  { maxLength: 60, size: "max" },
);
const section = fc.record(
  {
    title: fc.constant("Title:"),
    rows,
    weight: fc.constantFrom(0.2, 4, Infinity),
    most: fc.integer({ min: 1, max: 40 }),
  },
  { requiredKeys: ["rows"] },
);

test("an answer is within its budget, and accounts for every row", () => {
  const property = fc.property(
    fc.array(section, { maxLength: 8 }),
    fc.integer({ min: 100, max: 3000 }),
    (sections, budget) => {
      const text = layOut(sections, budget);
      const shown = text.split("\n").filter((line) => line.startsWith("row")).length;
      const cut = [...text.matchAll(/… (\d+) more/g)].reduce((sum, [, number]) => sum + Number(number), 0);
      expect(countTokens(text)).toBeLessThanOrEqual(budget);
      if (!text.endsWith("the rest is cut; raise budget"))
        expect(shown + cut).toBe(sections.flatMap(({ rows }) => rows).length);
    },
  );
  fc.assert(property, { seed: 8, numRuns: 100, endOnFailure: true });
});

test("a long list does not crowd out a short one after it", () => {
  const text = layOut([{ rows: Array(500).fill("one of many") }, { title: "Tests:", rows: ["first", "second"] }], 200);
  expect(text).toMatch(/one of many\n… \d+ more lines cut; raise budget\nTests:\nfirst\nsecond$/);
});
