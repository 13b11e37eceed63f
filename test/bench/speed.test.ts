import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { median } from "../../bench/figures.js";
import { measure } from "../../bench/measure.js";
import { folder } from "../scan/folder.ts";
import { bench } from "./script.ts";

const ERRORS = `def report(error):
    print(error)

def load():
    report("no file")

def save():
    report("no room")
`;

/** A peer whose answer never changes. */
const STALE_PEER = `const callers = ["load", "save"].map((name) => ({ name, filePath: "errors.py" }));
require("node:fs").mkdirSync(".codegraph", { recursive: true });
console.log(JSON.stringify({ callers }));`;

test("the benchmark takes every measure, names a peer's wrong answers, and leaves the folder as it was", () => {
  const root = folder({ "errors.py": ERRORS });
  const peer = join(folder({ "peer.js": STALE_PEER }), "peer.js");
  const { stdout } = bench("run", root, "--runs", "1", "--question", "report error", "--codegraph", peer, "--json");
  const [{ subject, tools }] = JSON.parse(stdout).results;
  expect(subject).toEqual({ name: "report", caller: { name: "load", path: "errors.py" }, line: 5 });
  expect(tools.map(({ name, samples, notes }) => [name, Object.keys(samples).join(), notes])).toEqual([
    ["portolan", "cold,edited,unchanged,question", []],
    [
      "codegraph",
      "cold,edited,unchanged,question",
      ["codegraph still listed the call that was removed", "codegraph quoted no code for the question"],
    ],
    ["bare parse", "cold", []],
  ]);
  expect(readdirSync(root)).toEqual(["errors.py"]);
  expect(readFileSync(join(root, "errors.py"), "utf8")).toBe(ERRORS);
});

test("a command that fails gives an error, not a time", () => {
  const { status, stdout, stderr } = bench("run", folder({ "a.py": "", "portolan.json": "{" }));
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toContain("portolan index failed");
});

test("growth is measured for each command", () => {
  const { stdout } = bench("growth", folder({ "errors.py": ERRORS }), "--runs", "1");
  expect(stdout).toMatch(/(\| \d+\.\d\d \(\d+\) ){5}\| errors\.py \|/);
});

function measureScript(script, timeLimit) {
  const tool = { name: "node", launcher: [process.execPath], environment: () => ({}) };
  return measure(tool, ["-e", script], { copy: folder(), home: folder() }, timeLimit);
}

test("peak memory adds up a process and its child", async () => {
  const fill = "globalThis.kept = Buffer.alloc(1e8, 1);";
  const { megabytes } = await measureScript(`${fill} child_process.spawnSync(process.execPath, ["-e", "${fill}"])`);
  expect(megabytes).toBeGreaterThan(200);
});

test("a command that never ends is stopped at the time limit", async () => {
  await expect(measureScript("setInterval(() => {}, 1000)", 0.2)).rejects.toThrow("did not finish in 0.2 s");
});

test.each([
  [[10, 9, 100], 10],
  [[4, 1, 100, 2], 3],
])("the median of %j is %d", (values, middle) => {
  expect(median(values)).toBe(middle);
});
