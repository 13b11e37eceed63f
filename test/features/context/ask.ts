import { contextOperation } from "../../../src/features/context/operation.ts";
import { Quoter } from "../../../src/packing/quote.ts";
import { SearchIndex } from "../../../src/store/search-index.ts";
import { chart } from "../../support/chart.ts";

/** Indexes a fixture, and returns a function that asks it a question. */
export async function asker(fixture) {
  const { graph, store, snapshot } = await chart(fixture);
  return async (question, options = {}) => {
    const settings = { budget: 4000, maxFiles: 8 };
    const session = {
      root: "shop",
      store,
      snapshot,
      graph,
      search: new SearchIndex(store.db),
      quoter: new Quoter(snapshot, graph),
      settings,
      memory: new Map(),
    };
    return contextOperation.run(contextOperation.input.parse({ question, ...options }), session);
  };
}

export async function ask(fixture, question, options) {
  return (await asker(fixture))(question, options);
}

export const pathsOf = ({ files }) => files.map(({ path }) => path);
export const excerptsOf = ({ files }) => files.flatMap(({ excerpts }) => excerpts);
export const nodesOf = (result) => [...new Set(excerptsOf(result).map(({ node }) => node))];
export const linesOf = (length, lineAt) => Array.from({ length }, (_, at) => lineAt(at + 1)).join("\n");
