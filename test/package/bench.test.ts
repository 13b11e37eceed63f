import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { summarise } from "../../bench/report.js";
import { folder } from "../scan/folder.ts";

const bench = (...args) => spawnSync(process.execPath, ["bench/run.js", ...args], { encoding: "utf8" });

test("the benchmark takes every measure and leaves the folder as it was", () => {
  const root = folder({ "errors.py": "def report(error): pass\n" });
  const { edited, tools } = JSON.parse(bench(root, "--runs", "1", "--json").stdout);
  expect(edited).toBe("errors.py");
  expect(tools.map(({ name }) => name)).toEqual(["portolan"]);
  expect(Object.values(tools[0].median).map(Math.sign)).toEqual([1, 1, 1, 1]);
  expect(readdirSync(root)).toEqual(["errors.py"]);
  expect(readFileSync(join(root, "errors.py"), "utf8")).toBe("def report(error): pass\n");
});

test("a command that fails gives an error, not a time", () => {
  const { status, stdout, stderr } = bench(folder({ "a.py": "", "portolan.json": "{" }));
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toContain("portolan index failed");
});

test.each([
  [[10, 9, 100], 10],
  [[4, 1, 100, 2], 3],
])("the median of %j is %d", (values, median) => {
  expect(summarise(values.map((coldSeconds) => ({ coldSeconds }))).coldSeconds).toBe(median);
});
