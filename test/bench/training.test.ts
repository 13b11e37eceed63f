import { expect, test } from "vitest";
import { editSitesOf } from "../../bench/training/edit-sites.js";
import { choiceOf, fit } from "../../bench/training/fit.js";
import { crossFitted } from "../../bench/training/models.js";
import { judged } from "../../bench/training/outcomes.js";

test("the fit finds the weights that made the answers, for each kind of question", () => {
  const rows = [
    [1, 0],
    [0, 1],
    [0, 0],
  ];
  const groupOf = (blend, scores) => {
    const total = scores.reduce((sum, score) => sum + Math.exp(score), 0);
    return { rows, blend, weight: 100_000, gold: scores.map((score) => Math.exp(score) / total) };
  };
  const weights = fit([groupOf([1, 0], [2, -1, 0]), groupOf([0, 1], [0.5, 1, 0])]);
  expect(weights.flat()).toEqual([2, 0.5, -1, 1].map((weight) => expect.closeTo(weight, 1)));
});

test("a choice gives the log-odds", () => {
  const [[weight]] = fit([choiceOf([1], true, 9000), choiceOf([1], false, 1000)]);
  expect(weight).toBeCloseTo(Math.log(9), 1);
});

test("no task is judged by weights that its repository had a part in", () => {
  const examples = [..."abcdefgabc"].map((repository) => ({ task: { repository } }));
  const { all, without } = crossFitted(examples, (some) => new Set(some.map(({ task }) => task.repository)));
  expect(all.size).toBe(7);
  for (const { task } of examples) {
    expect(without(task).has(task.repository)).toBe(false);
    expect(without(task).size).toBeGreaterThan(4);
  }
});

test("an edit site is the line that is replaced, or the one above an insertion, and no import", () => {
  const patch = "diff --git a/a.py b/a.py\n@@ -1,5 +1,7 @@\n+import os\n a\n-b\n+B\n c\n d\n+new\n e\n";
  expect(editSitesOf(patch).map(({ line }) => line)).toEqual([2, 4]);
});

test("an answer is judged by its first files and by the lines that it quotes", () => {
  const files = [..."abcdef"].map((path) => ({ path, excerpts: [{ startLine: 1, endLine: 10 }] }));
  const sites = [
    { path: "d", line: 10 },
    { path: "d", line: 11 },
    { path: "f", line: 6, endLine: 15 },
    { path: "f", line: 7, endLine: 16 },
  ];
  expect(judged({ files: ["d", "f"], sites }, { files })).toEqual({ isRight: false, isComplete: false, quoted: 0.5 });
});
