import fc from "fast-check";
import { expect, test } from "vitest";
import { contextOperation } from "../../src/features/context/operation.ts";
import { exportGraph } from "../../src/features/navigate/export.ts";
import { refresh } from "../../src/indexing/refresh.ts";
import { Quoter } from "../../src/packing/quote.ts";
import { SearchIndex } from "../../src/store/search-index.ts";
import { StoredGraph } from "../../src/store/stored-graph.ts";
import { emptyIndex, snapshotOf } from "../support/chart.ts";
import { applyEdits, edit } from "./edits.ts";
import { HARBOUR } from "./harbour.ts";
import { MARKET } from "./market.ts";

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
      applyEdits(files, edits, original);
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
