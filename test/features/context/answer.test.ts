import fc from "fast-check";
import { expect, test } from "vitest";
import { Quoter } from "../../../src/packing/quote.ts";
import { countTokens } from "../../../src/packing/tokens.ts";
import { StaleIndexError } from "../../../src/scan/stale.ts";
import { chart, filesOf, snapshotOf } from "../../support/chart.ts";
import { ask, asker, excerptsOf, linesOf } from "./ask.ts";

const step = (line) => (line === 200 ? "  applyDiscount(order);" : `  order.total += order.lines[${line}].amount;`);
const LONG = `//- order.ts\nexport function settle(order) {\n${linesOf(300, step)}\n}\n`;
const MANY = linesOf(12, (file) => {
  const priced = (at) => `export function price${at}(order) {\n${linesOf(at * 4, step)}\n}`;
  return `//- src/pricing/rule${file}.ts\n${linesOf(6, priced)}`;
});

test("an answer is Markdown with a reason and line numbers for each piece", async () => {
  const files = "//- src/tax.py\nimport os\n\ndef add_tax(price):\n    return price * 1.2\n";
  expect((await ask(files, "where is tax added to a price?")).markdown).toMatchInlineSnapshot(`
    "Confidence: high.

    ## \`src/tax.py\`
    Path matches tax; text matches price, added.

    \`add_tax\`, lines 3-4: matches price, tax, added
    \`\`\`python
    def add_tax(price):
        return price * 1.2
    \`\`\`
    "
  `);
});

test("a function is whole where it fits", async () => {
  const result = await ask(LONG, "discount", { budget: 10_000 });
  expect(excerptsOf(result)).toMatchObject([{ startLine: 1, endLine: 302, extent: "whole" }]);
});

test("where it does not, its signature and the lines around the match are quoted", async () => {
  const result = await ask(LONG, "discount", { budget: 600 });
  const [signature, part] = excerptsOf(result);
  expect(signature).toMatchObject({ text: "export function settle(order) {", extent: "part" });
  expect([part.startLine < 198, part.endLine > 204]).toEqual([true, true]);
  expect(result.markdown).toContain(`{\n⋮ (line ${part.startLine})\n`);
  expect(result.markdown).toContain("portolan show");
});

test("and failing that, its signature alone", async () => {
  const result = await ask(LONG, "discount", { budget: 150 });
  expect(excerptsOf(result)).toMatchObject([{ startLine: 1, endLine: 1, extent: "signature" }]);
});

test("what was cut is named, with the way to get it", async () => {
  const { omitted, markdown } = await ask(MANY, "order price", { budget: 1000 });
  expect(markdown).toContain(`\`${omitted[0]}\``);
  expect(markdown).toContain("--budget");
});

test("no answer is over its budget, quotes a line twice, or misnumbers one", async () => {
  const [askAbout, files] = [await asker(MANY), filesOf(MANY)];
  const request = fc.record({
    budget: fc.integer({ min: 100, max: 3000 }),
    maxFiles: fc.integer({ min: 1, max: 20 }),
    strategy: fc.constantFrom("search", "pagerank"),
  });
  const question = fc.constantFrom(
    "order pricing",
    "price3 rule2.ts:9",
    `pricing ${"语".repeat(70)} ${"zq".repeat(39)}`,
  );
  const property = fc.asyncProperty(question, request, async (asked, options) => {
    const result = await askAbout(asked, options);
    expect(result.tokens).toBe(countTokens(result.markdown));
    expect(result.tokens).toBeLessThanOrEqual(options.budget);
    expect(result.files).toHaveLength(Math.min(12, options.maxFiles));
    for (const { path, excerpts } of result.files) {
      for (const [at, { startLine, endLine, text }] of excerpts.entries()) {
        expect(startLine).toBeGreaterThan(excerpts[at - 1]?.endLine ?? 0);
        expect(text).toBe(
          files
            .get(path)
            .split("\n")
            .slice(startLine - 1, endLine)
            .join("\n"),
        );
        expect(result.markdown).toContain(text);
      }
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test("neither source nor a path can close the Markdown around it", async () => {
  const files = new Map([["a`b\n# c.py", 'def banner():\n    return """\n````\n"""\n']]);
  const { markdown } = await ask(files, "banner");
  expect(markdown).toContain("## `` a`b\uFFFD# c.py ``\n");
  expect(markdown).toContain('`````python\ndef banner():\n    return """\n````\n"""\n`````\n');
});

test.each(["search", "pagerank"])("the %s strategy masks secrets", async (strategy) => {
  const key = ["AKIA", "ABCDEFGHIJKLMNOP"].join("");
  const result = await ask(`//- upload.py\ndef upload():\n    return "${key}"\n`, "upload", { strategy });
  expect(result.markdown).toContain(`return "${"*".repeat(key.length)}"`);
  expect(JSON.stringify(result)).not.toContain(key);
});

test("a file that changed after it was indexed is not quoted", async () => {
  const { graph } = await chart("//- a.txt\nold\n");
  const quoter = new Quoter(snapshotOf(new Map([["a.txt", "new\n"]])), graph);
  await expect(quoter.quote("a.txt", { startLine: 1, endLine: 1 })).rejects.toThrow(StaleIndexError);
});
