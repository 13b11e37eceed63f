import { expect, test } from "vitest";
import { storedCorpus } from "../../src/indexing/corpus.ts";
import { Linker } from "../../src/link/index.ts";
import { chart, snapshotOf } from "../support/chart.ts";

test("a linker that has loaded too much lets it go, and links as before", async () => {
  const fields = Array.from({ length: 200 }, (_, index) => `f${index}`).join(", ");
  const users = Array.from({ length: 600 }, (_, index) => [
    `User${index}.java`,
    `class User${index} { int ${fields}; void use() { Shared.make().run(); } }`,
  ]);
  const files = new Map([["Shared.java", "class Shared { static Shared make() {} void run() {} }"], ...users]);
  const graph = await chart(files);
  expect(graph.edges("calls").filter((edge) => edge.endsWith("Shared.run()"))).toHaveLength(users.length);

  const corpus = storedCorpus(graph.store, snapshotOf(files), graph.store.files.states());
  const loaded = [];
  const linker = new Linker({ ...corpus, outline: (path) => loaded.push(path) && corpus.outline(path) });
  const before = linker.link("User0.java");
  for (const [path] of users.slice(1)) linker.link(path);
  expect(linker.link("User0.java")).toEqual(before);
  expect(loaded.filter((path) => path === "Shared.java")).toHaveLength(2);
});
