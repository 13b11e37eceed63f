import { createColors } from "picocolors";
import { expect, test } from "vitest";
import { countTokens } from "../../src/packing/tokens.ts";
import { renderForAgent, renderTerminalWithin } from "../../src/report/budget.ts";
import { renderMarkdown } from "../../src/report/markdown.ts";
import { advice, caveat, code, commands, heading, place, remark, row, strong } from "../../src/report/model.ts";
import { renderTerminal } from "../../src/report/terminal.ts";

const NO_COLORS = createColors(false);
const at = (line) => place({ path: "a.ts", line });

// Through JSON, as a report reaches a page.
const REPORT = JSON.parse(
  JSON.stringify([
    heading([strong("total"), undefined, false]),
    {
      title: "Callers:",
      rows: [
        { ...row("pay", at(3)), code: "total()" },
        { ...row("checkOut", at(20)), depth: 1, details: [row("twice")] },
      ],
    },
    { title: "Callees:", rows: [] },
    remark(false),
    code(["a", "  b"], 9),
    commands(["make &&", "make test"]),
    caveat(["1 is unresolved", advice({ terminal: "; see --possible", agent: "; see trace" }), "."]),
  ]),
);

test("a terminal gets aligned columns and its own advice", () => {
  expect(renderTerminal(REPORT, NO_COLORS)).toBe(`total

Callers:
  pay         a.ts:3
    checkOut  a.ts:20
    twice

 9  a
10    b

  make &&
  make test

1 is unresolved; see --possible.`);
});

test("a limit cuts tables and says so, but not code or commands", () => {
  const text = renderTerminal(REPORT, NO_COLORS, 1);
  expect(text).toContain("  pay  a.ts:3\n  and 1 more; --limit shows them\n\n 9  a\n10    b\n\n  make &&\n  make test");
});

test("colours do not move columns", () => {
  const rows = [row(strong("a"), "x"), row("long", "y")];
  expect(renderTerminal([{ rows }], createColors(true))).toBe("\x1b[1ma\x1b[22m     x\nlong  y");
});

test("an agent gets places first, no padding, and its own advice", () => {
  expect(renderForAgent(REPORT, 500)).toBe(`# total
Callers:
a.ts:3 pay | total()
  a.ts:20 checkOut; twice
9\ta
10\t  b
$ make &&
  make test
1 is unresolved; see trace.`);
});

test("a budget holds, and the note says how to get the rest", () => {
  const source = code(Array(200).fill("let x = 1;"), 1);
  const rows = source.rows.map((each, index) => ({ ...each, rest: advice({ agent: `show a.ts:${index + 1}-200` }) }));
  const agent = renderForAgent([{ ...source, rows }], 100);
  const shown = agent.split("\n").length - 1;
  expect(agent.split("\n").at(-1)).toBe(`… ${200 - shown} more lines cut; show a.ts:${shown + 1}-200`);
  const terminal = renderTerminalWithin([{ ...source, rows, total: 300 }], NO_COLORS, 100);
  expect(terminal).toMatch(/\n… 2\d\d more lines, to line 300; a larger --budget shows them$/);
  expect(Math.max(countTokens(agent), countTokens(terminal))).toBeLessThanOrEqual(100);
});

test("Markdown links places, and text from a repository stays text", () => {
  const page = renderMarkdown(
    [...REPORT, remark(["<img> ", { markdown: "![x](y) `<b>`" }])],
    (path) => `file:///${path}`,
  );
  expect(page).toContain("# **total**\n\nCallers:\n\n- pay [a.ts:3](<file:///a.ts#L3>)\n  - checkOut");
  expect(page).toContain("```\na\n  b\n```");
  expect(page).toContain("1 is unresolved.\n\n\\<img\\> \\!\\[x](y) `<b>`\n");
});
