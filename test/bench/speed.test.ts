import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { median } from "../../bench/figures.js";
import { measure } from "../../bench/measure.js";
import { copyFor, secondTreeOf } from "../../bench/place.js";
import { ratiosOf } from "../../bench/speed/ratios.js";
import { folder, git, repository } from "../scan/folder.ts";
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
  const [{ subject, tools, ratios }] = JSON.parse(stdout).results;
  expect(subject).toEqual({ name: "report", caller: { name: "load", path: "errors.py" }, line: 5 });
  expect(tools.map(({ name, samples, notes }) => [name, Object.keys(samples).join(), notes])).toEqual([
    ["portolan", "cold,secondTree,firstQuestion,firstCallers,edited,unchanged,question", []],
    [
      "codegraph",
      "cold,edited,unchanged,question",
      ["codegraph still listed the call that was removed", "codegraph quoted no code for the question"],
    ],
    ["bare parse", "cold", []],
  ]);
  expect(Object.keys(ratios)).toEqual([
    "First `context`, to codegraph's `init` and `explore`",
    "`index` in a second work tree, to a cold one",
    "Cold `index`, to codegraph's",
    "Edit, then `callers`, to the faster peer's",
  ]);
  expect(readdirSync(root)).toEqual(["errors.py"]);
  expect(readFileSync(join(root, "errors.py"), "utf8")).toBe(ERRORS);
});

test("each Node's ratios are to the same samples of the peers", () => {
  const tool = (name, role, times) => ({
    name,
    role,
    samples: Object.fromEntries(Object.entries(times).map(([work, seconds]) => [work, [{ seconds }]])),
  });
  const own = (name, unit) =>
    tool(name, "own", { firstQuestion: unit, firstCallers: 3 * unit, cold: 4 * unit, secondTree: 1, edited: unit });
  const tools = [
    own("old", 2),
    own("new", 1),
    tool("codegraph", "peer", { cold: 16, question: 4, edited: 8 }),
    tool("optave", "peer", { cold: 5, unchanged: 1, edited: 4 }),
  ];
  const ratios = ratiosOf({ tools, sourceMegabytes: 2 }, { tools, sourceMegabytes: 1 });
  expect(Object.values(ratios).map((byName) => [byName.old, byName.new])).toEqual([
    [0.1, 0.05],
    [0.4, 0.2],
    [1, 0.5],
    [0.125, 0.25],
    [0.5, 0.25],
    [0.5, 0.25],
    [0.5, 0.5],
  ]);
});

test("the second work tree is linked to the copy, and has what is not committed too", () => {
  const root = repository({ "a.py": "" }, { "b.py": "" });
  const { copy } = secondTreeOf(copyFor({ name: "tool" }, root, folder()));
  expect(readFileSync(join(copy, ".git"), "utf8")).toMatch(/^gitdir: .*tool.copy/);
  expect(String(git(copy, "status", "--porcelain")).trim()).toBe("?? b.py");
  expect(readdirSync(join(root, ".git"))).not.toContain("worktrees");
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
