import { describe, expect, test } from "vitest";
import { pageRank } from "../../src/graph/pagerank.ts";
import { headAndTail } from "../../src/packing/head-and-tail.ts";
import { ask, linesOf, pathsOf } from "../features/context/ask.ts";

const APP = `
//- main.ts
import "./auth"; import "./api"; import "./config";
//- auth.ts
import "./user";
//- api.ts
import "./user";
//- config.ts
export function readTimeout() {}
//- user.ts
export {};
`;
const strategy = "pagerank";
const scoresOf = ({ files }, digits) => files.map(({ path, score }) => `${path} ${score.toFixed(digits)}`);

test("a match and its neighbours are weighted by PageRank", async () => {
  const result = await ask(APP, "auth", { strategy });
  expect(scoresOf(result, 3)).toEqual(["auth.ts 4.418", "user.ts 3.326", "main.ts 0.860"]);
  expect(result.files.map(({ reasons }) => reasons)).toEqual([
    ["path matches auth"],
    ["imported by `auth.ts`"],
    ["imports `auth.ts`"],
  ]);
});

test("they can be sorted by PageRank alone", async () => {
  const result = await ask(APP, "auth", { strategy, order: "pagerank" });
  expect(scoresOf(result, 4)).toEqual(["user.ts 0.5652", "auth.ts 0.1209", "main.ts 0.0720"]);
});

test.each(["auth?", "how is authentication done", "a auth auth", "checkAuth"])("%j finds auth.ts", async (question) => {
  expect(scoresOf(await ask(APP, question, { strategy }), 3)[0]).toBe("auth.ts 4.418");
});

test("two letters must be a whole word of the path", async () => {
  const files = "//- db.ts\nexport {};\n//- feedback.ts\nexport {};\n";
  expect(pathsOf(await ask(files, "db", { strategy }))).toEqual(["db.ts"]);
});

test("a word among the declared names counts half", async () => {
  const { files } = await ask(APP, "timeout", { strategy });
  expect(files.map(({ path, signals }) => [path, signals.relevance])).toEqual([
    ["config.ts", 1],
    ["main.ts", 0.25],
  ]);
});

test("no match means no files", async () => {
  expect(await ask(APP, "invoice", { strategy })).toMatchObject({ confidence: "low", files: [] });
});

test("a group of imports ranks as its pairs do, to the last digit", () => {
  const paths = [..."abcdef"];
  const groups = [
    { importers: [..."abc"], files: [..."def"] },
    { importers: [..."d"], files: [..."ae"] },
  ];
  const pairs = groups.flatMap(({ importers, files }) =>
    importers.flatMap((importer) => files.map((file) => ({ importers: [importer], files: [file] }))),
  );
  expect(pageRank(paths.toReversed(), groups)).toEqual(pageRank(paths, pairs));
  expect(pageRank([], []).size).toBe(0);
});

describe("head and tail", () => {
  const cut = (count, line) =>
    headAndTail("a", linesOf(count, () => line).split("\n")).map(({ startLine, endLine, text }) => [
      startLine,
      endLine,
      [...text].length,
    ]);

  test("3,000 characters go in whole, however many bytes they take", () => {
    expect(cut(1, "😀".repeat(3000))).toEqual([[1, 1, 3000]]);
  });

  test("a longer file keeps 30 and 20 lines", () => {
    expect(cut(400, "x".repeat(9))).toEqual([
      [1, 30, 299],
      [381, 400, 199],
    ]);
  });

  test.each([10, 60])("%i long lines keep 1,800 and 1,200 characters", (count) => {
    expect(cut(count, "x".repeat(499))).toEqual([
      [1, 4, 1800],
      [count - 2, count, 1200],
    ]);
  });
});
