/** What the executable prints, and what its tools answer, is measured with the reference tokenizer. */
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { connect } from "../mcp/agent.ts";
import { project } from "../support/portolan.ts";
import { ODD_LINES, realTokens } from "./real-tokens.ts";

const SEED = 14;
const KINDS = Object.keys(ODD_LINES);
const linesOf = (kind, numRuns) => fc.sample(fc.noBias(ODD_LINES[kind]), { seed: SEED, numRuns });
const body = (lines) => lines.map((line) => `    rows.append("${line}")\n`).join("");
const times = (length, make) => Array.from({ length }, (_, at) => make(at));

/** For each kind: a long table, a table on one line, and short functions that a loader calls. */
function oddProject() {
  const modules = KINDS.map((kind, at) => {
    const lines = linesOf(kind, 300);
    const parts = times(8, (part) => `def part${at}_${part}(rows):\n${body(lines.slice(part * 6, part * 6 + 6))}`);
    const source = [
      `def table${at}(rows):\n${body(lines)}`,
      `def line${at}(rows):\n${body([lines.slice(0, 40).join(" ")])}`,
      ...parts,
      `def load${at}(rows):\n${times(8, (part) => `    part${at}_${part}(rows)\n`).join("")}    table${at}(rows)\n`,
    ];
    return [`tables${at}.py`, source.join("\n")];
  });
  const names = linesOf("Amharic", 60).map((line, at) => `${line.replaceAll(" ", "_")}${at}`);
  const packages = names.slice(0, 20).flatMap((name, at) => [
    [`packages/${name}/package.json`, JSON.stringify({ name: `p${at}`, main: "index.js", scripts: { test: "jest" } })],
    [
      `packages/${name}/index.js`,
      `import { ${names[0]} } from "../../all.js";\nexport function ${name}_() { ${names[0]}(); }\n`,
    ],
  ]);
  return project({
    ...Object.fromEntries([...modules, ...packages]),
    "package.json": JSON.stringify({ name: "odd", workspaces: ["packages/*"] }),
    "all.js": names.map((name) => `export function ${name}() {}\n`).join(""),
  });
}

const budgets = fc.integer({ min: 400, max: 4000 });

test("no command prints more than its budget, whatever the text", () => {
  const { text } = oddProject();
  const commands = [
    (at) => ["show", `table${at}`],
    (at) => ["show", `tables${at}.py`],
    (at) => ["context", `table${at} line${at} load${at}`],
    (at) => ["ask", `table${at} load${at}`, "--prompt-only"],
    (at) => ["explain", `load${at}`, "--prompt-only"],
    (at) => ["generate", `load${at}`, "--prompt-only"],
    (at) => ["complete", `tables${at}.py:150`, "--prompt-only"],
    (at) => ["explain", `load${at}`],
    (at) => ["generate", `load${at}`],
    (at) => ["complete", `tables${at}.py:150`],
    (at) => ["ask", `table${at} load${at}`, "--deep"],
  ];
  const ofTheWhole = [["show", "all.js"], ["overview"], ["rig"]];
  const kinds = fc.shuffledSubarray([...KINDS.keys()], { minLength: 2, maxLength: 2 });
  const draws = fc.sample(fc.noBias(fc.tuple(kinds, budgets)), { seed: SEED, numRuns: commands.length });
  for (const [index, [chosen, budget]] of draws.entries()) {
    for (const args of [...chosen.map(commands[index]), ...ofTheWhole.slice(index, index + 1)]) {
      const tokens = realTokens(text(...args, "--budget", `${budget}`));
      expect(tokens, args.join(" ")).toBeLessThanOrEqual(budget + 1);
      expect(tokens, args.join(" ")).toBeGreaterThan(20);
    }
  }
});

test("no tool answers with more than its budget, whatever the text", async () => {
  const { text } = await connect(oddProject());
  const calls = (at) => [
    ["show", { targets: [`table${at}`, `line${at}`] }],
    ["show", { targets: [`part${at}_1`] }],
    ["show", { targets: [`load${at}`], calleeCode: true }],
    ["show", { targets: ["all.js"] }],
    ["context", { question: `table${at} load${at}` }],
    ["find", { text: "rows.append", in: `tables${at}.py` }],
    ["trace", { to: "all.js" }],
    ["impact", { targets: ["all.js"] }],
    ["overview", {}],
    ["overview", { build: "*" }],
    ["clones", {}],
  ];
  for (const at of KINDS.keys()) {
    const property = fc.asyncProperty(fc.integer({ min: 100, max: 3000 }), async (budget) => {
      for (const [name, args] of calls(at))
        expect(realTokens(await text(name, { ...args, budget })), `${name}, ${KINDS[at]}`).toBeLessThanOrEqual(budget);
    });
    await fc.assert(property, { seed: SEED + at, numRuns: 2, endOnFailure: true });
  }
});

test("what explain prints for want of a model is within the budget, though its prompt fills that", () => {
  const helpers = times(12, (at) => `def step${at}(x):\n${"    x += 1\n".repeat(12)}`);
  const { text, json } = project({
    "a.py": `${helpers.join("")}def run(x):\n${times(12, (at) => `    step${at}(x)\n`).join("")}`,
  });
  const args = ["explain", "run", "--budget", `${json("explain", "run").tokens}`];
  expect(realTokens(text(...args))).toBeLessThanOrEqual(Number(args[3]));
  expect(text(...args)).toMatch(/more lines cut; --prompt-only prints all the code\n12 callees shown/);
});

test("no batch holds more than its cap", () => {
  const files = Object.fromEntries(
    KINDS.flatMap((kind, at) => times(4, (copy) => [`t${at}_${copy}.py`, `def f(rows):\n${body(linesOf(kind, 8))}`])),
  );
  const { batches } = project(files).json("batches", "--max-tokens", "3000");
  const sizes = batches.map((batch) => batch.files.reduce((sum, { path }) => sum + realTokens(files[path]), 0));
  expect(batches.flatMap((batch) => batch.files)).toHaveLength(KINDS.length * 4);
  expect(Math.max(...sizes)).toBeLessThanOrEqual(3000);
});

test.each([1000, 4000])("ordinary code fills nine tenths of a budget of %i", async (budget) => {
  const statements = ["query/find", "query/targets", "retrieval/cuts", "retrieval/passages", "store/store"]
    .map((name) => readFileSync(`src/${name}.ts`, "utf8"))
    .join("\n");
  const made = project({ "long.ts": statements });
  const { text: tool } = await connect(made);
  const answers = [
    made.text("show", "long.ts", "--budget", `${budget}`),
    made.json("show", "long.ts", "--budget", `${budget}`).nodes[0].source.text,
    await tool("show", { targets: ["long.ts:1-500"], budget }),
  ];
  for (const tokens of answers.map(realTokens)) {
    expect(tokens).toBeGreaterThan(budget * 0.9);
    expect(tokens).toBeLessThanOrEqual(budget);
  }
});
