import { expect, test } from "vitest";
import { refresh } from "../../src/indexing/refresh.ts";
import { StoredGraph } from "../../src/store/stored-graph.ts";
import { chart, snapshotOf } from "../support/chart.ts";

/** Each gives a file that offers all the modules, one module, and a user of that module's function. */
const BARRELS = {
  ts: [
    ["all.ts", (n) => `export * from "./m${n}";`],
    (n) => `export function f${n}() {}`,
    (n) => `import { f${n} } from "./all";\nf${n}();`,
  ],
  py: [["all.py", (n) => `from m${n} import *`], (n) => `def f${n}(): pass`, (n) => `from all import f${n}\nf${n}()`],
  h: [
    ["all.h", (n) => `#include "m${n}.h"`],
    (n) => `static void f${n}(void) {}`,
    (n) => `#include "all.h"\nvoid u${n}(void) { f${n}(); }`,
  ],
};

function project(extension, size) {
  const [[barrel, offer], module, user] = BARRELS[extension];
  const numbers = Array.from({ length: size }, (_, n) => n);
  return new Map([
    [barrel, numbers.map(offer).join("\n")],
    ...numbers.map((n) => [`m${n}.${extension}`, module(n)]),
    ...numbers.map((n) => [`u${n}.${extension}`, user(n)]),
  ]);
}

test.each(Object.keys(BARRELS))("what the users of a barrel depend on is stored once: %s", async (extension) => {
  const bytesAt = async (size) => {
    const { store } = await chart(project(extension, size));
    const sizes = ["lookups", "sharedLookups"].map((table) => `(SELECT total(length(hashes)) FROM ${table})`);
    return store.db.get(`SELECT ${sizes.join(" + ")} AS bytes`).bytes;
  };
  expect(await bytesAt(240)).toBeLessThan(2.6 * (await bytesAt(120)));
});

test.each(Object.keys(BARRELS))("an edit behind a barrel reaches its users, each time: %s", async (extension) => {
  const files = project(extension, 120);
  const { store } = await chart(files);
  const calleesAfterMove = async (to) => {
    const moved = new Map(files).set(`m77.${extension}`, "").set(`m${to}.${extension}`, files.get(`m77.${extension}`));
    await refresh(store, snapshotOf(moved));
    return new StoredGraph(store.db).edgesIn(`u77.${extension}`, ["calls"]).map(({ to }) => to);
  };
  for (const to of [3, 4, 77]) expect(await calleesAfterMove(to)).toEqual([`m${to}.${extension}#f77`]);
});
