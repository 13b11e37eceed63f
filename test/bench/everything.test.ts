import { expect, test } from "vitest";
import { repository } from "../scan/folder.ts";
import { bench } from "./script.ts";

const ERRORS = `def report(error):
    print(error)

def load():
    report("no file")
`;

test("every operation of every front end has a request in the benchmark, which times those that are chosen", () => {
  const only = "command: callees|mcp: rig|lsp: portolan.showCallers|explorer: (uses|flow)";
  const { stdout, stderr } = bench("everything", repository({ "errors.py": ERRORS }), "--runs", "1", "--only", only);
  expect(stderr).not.toContain("error:");
  const rows = [...stdout.matchAll(/^\| (.+?) \| (\d+) \|/gm)];
  expect(rows.map(([, label]) => label).sort()).toEqual([
    "command: callees",
    "explorer: uses",
    "lsp: portolan.showCallers",
    "mcp: rig",
  ]);
  const times = rows.map(([, , ms]) => Number(ms));
  expect(times).toEqual(times.toSorted((left, right) => right - left));
  expect(stdout).toContain("nothing to ask these about: explorer: flow.");
});
