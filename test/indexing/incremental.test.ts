import fc from "fast-check";
import { expect, test } from "vitest";
import { contextOperation } from "../../src/features/context/operation.ts";
import { exportGraph } from "../../src/features/navigate/export.ts";
import { refresh } from "../../src/indexing/refresh.ts";
import { Quoter } from "../../src/packing/quote.ts";
import { SearchIndex } from "../../src/store/search-index.ts";
import { StoredGraph } from "../../src/store/stored-graph.ts";
import { emptyIndex, snapshotOf } from "../support/chart.ts";
import { HARBOUR } from "./harbour.ts";
import { MARKET } from "./market.ts";

const WORDS = ["Cargo", "Ship", "Crane", "Machine", "lift", "weigh", "crane", "port", "quay", "Lift", "api", "kit"];

/** Each takes the files, one of their paths, and two numbers to make its choices with. */
const EDITS = {
  swapWord(files, path, first, second) {
    const words = [...files.get(path).matchAll(new RegExp(WORDS.join("|"), "g"))];
    const { index = 0, 0: word = "" } = words[first % words.length] ?? {};
    files.set(path, files.get(path).slice(0, index) + pick(WORDS, second) + files.get(path).slice(index + word.length));
  },
  dropLine(files, path, first) {
    const lines = files.get(path).split("\n");
    files.set(path, lines.toSpliced(first % lines.length, 1).join("\n"));
  },
  moveLine(files, path, first, second) {
    const lines = files.get(path).split("\n");
    lines.splice(second % lines.length, 0, ...lines.splice(first % lines.length, 1));
    files.set(path, lines.join("\n"));
  },
  shiftDown: (files, path) => files.set(path, `\n${files.get(path)}`),
  makeBinary: (files, path) => files.set(path, "\0"),
  remove: (files, path) => files.delete(path),
  copy: (files, path, first, second) => files.set(otherPath(files, path, first, second), files.get(path)),
  rename(files, path, first, second) {
    const [text, renamed] = [files.get(path), otherPath(files, path, first, second)];
    files.delete(path);
    files.set(renamed, text);
  },
  revert(files, _path, first, _second, original) {
    const changed = [...original].filter(([path, text]) => files.get(path) !== text);
    if (changed.length > 0) files.set(...pick(changed, first));
  },
};

const edit = fc.tuple(
  fc.constantFrom(...Object.keys(EDITS), "swapWord", "swapWord", "revert"),
  fc.nat(),
  fc.nat(),
  fc.nat(),
);
const history = fc.array(fc.array(edit, { minLength: 1, maxLength: 4 }), { minLength: 8, maxLength: 8 });

test.each([
  ["calls", HARBOUR],
  ["wiring", MARKET],
])("an index updated through any history of edits equals a fresh one: %s", async (_, original) => {
  const property = fc.asyncProperty(history, async (steps) => {
    const files = new Map(original);
    const updated = await emptyIndex();
    await refresh(updated, snapshotOf(files));
    for (const edits of steps) {
      for (const [name, which, first, second] of edits)
        EDITS[name](files, pick([...files.keys()], which), first, second, original);
      const fresh = await emptyIndex();
      expect(await answers(updated, files)).toEqual(await answers(fresh, files));
      fresh.close();
    }
    updated.close();
  });
  await fc.assert(property, { seed: 1375, numRuns: 8, endOnFailure: true });
});

test("a changed prefix moves every route under it, and leaves their requests behind", async () => {
  const files = new Map(MARKET);
  const store = await emptyIndex();
  const wiring = async () => {
    const { routes, graph } = await answers(store, files);
    const requests = graph.edges.filter(({ kind }) => kind === "requests");
    return [routes.filter(({ framework }) => framework === "fastapi").map(({ path }) => path), requests.length];
  };
  expect(await wiring()).toEqual([["/api/crane/{id}", "/api/crane/", "/quay"], 2]);
  files.set("port/settings.py", files.get("port/settings.py").replace("/api", "/v2"));
  expect(await wiring()).toEqual([["/v2/crane/{id}", "/v2/crane/", "/quay"], 0]);
  files.set("kit/base.ts", files.get("kit/base.ts").replace("/api", "/v2"));
  expect((await wiring())[1]).toBe(2);
});

async function answers(store, files) {
  const snapshot = snapshotOf(files);
  await refresh(store, snapshot);
  const graph = new StoredGraph(store.db);
  const session = {
    root: "harbour",
    snapshot,
    graph,
    search: new SearchIndex(store.db),
    quoter: new Quoter(snapshot, graph),
    settings: {},
  };
  const context = async (question, strategy) =>
    JSON.stringify(await contextOperation.run({ question, strategy, budget: 1500, maxFiles: 10 }, session));
  return {
    graph: exportGraph(graph),
    search: await context("how does a crane lift cargo from a ship?"),
    pageRank: await context("crane quay", "pagerank"),
    routes: graph.routes(),
    gaps: graph.wiringGaps(),
    size: graph.size(),
    skipped: store.files.skipped(),
    diagnostics: [store.files.diagnostics("manifests"), store.files.diagnostics("source")],
  };
}

/** Under a new name, or in a folder of the same project. */
function otherPath(files, path, first, second) {
  if (first % 2 === 0) return path.replace(/[^/.]+(?=\.\w+$)/, pick(WORDS, second));
  const near = [...files.keys()].filter((other) => other.split("/")[0] === path.split("/")[0]);
  return pick(near, second).replace(/[^/]+$/, path.split("/").at(-1));
}

function pick(items, number) {
  return items[number % items.length];
}
