import fc from "fast-check";
import { expect, test } from "vitest";
import { refresh } from "../../src/indexing/refresh.ts";
import { SearchIndex } from "../../src/store/search-index.ts";
import { chart, snapshotOf } from "../support/chart.ts";

const WORDS = ["apple", "pear", "plum"];

function contentsOf({ db }) {
  const search = new SearchIndex(db);
  const holders = (field) => WORDS.map((word) => search.occurrences(field, word === "apple" ? "appl" : word));
  return { files: search.searchedFiles(), text: holders("text"), names: holders("names") };
}

test("words are counted in the text and, apart, in declared names", async () => {
  const { store } = await chart("//- a.ts\nfunction peelPear(pear) {}\n//- b.md\nOne pear\n");
  const { text, names } = contentsOf(store);
  expect(Object.fromEntries(text[1])).toEqual({ "a.ts": 2, "b.md": 1 });
  expect(Object.fromEntries(names[1])).toEqual({ "a.ts": 1 });
});

test("an updated index holds what a fresh one does", async () => {
  const text = fc
    .array(fc.constantFrom(...WORDS))
    .map((words) => words.map((word) => `function ${word}() {}\n`).join(""));
  const files = fc
    .dictionary(fc.constantFrom("a.js", "b.js", "c.txt"), text)
    .map((all) => new Map(Object.entries(all)));
  const property = fc.asyncProperty(files, fc.array(files, { minLength: 1, maxLength: 3 }), async (first, later) => {
    const { store } = await chart(first);
    for (const state of later) await refresh(store, snapshotOf(state));
    expect(contentsOf(store)).toEqual(contentsOf((await chart(later.at(-1))).store));
  });
  await fc.assert(property, { seed: 1, numRuns: 20 });
});
