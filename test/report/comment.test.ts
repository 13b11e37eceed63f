import { expect, test } from "vitest";
import { renderComment } from "../../src/report/comment.ts";
import { caveat, commands, row } from "../../src/report/model.ts";

test("a comment fits GitHub's limit, says what it cut, and keeps its caveats", () => {
  const rows = Array.from({ length: 5000 }, (_, at) => row(`${"long/".repeat(at === 0 ? 20_000 : 20)}${at}.ts`));
  const report = [
    { title: "Files:", rows },
    commands(["x".repeat(70_000)]),
    caveat("2 calls named `a` are unresolved."),
  ];
  const text = renderComment(report, Infinity);
  expect(text.length).toBeLessThan(65_536);
  const shown = text.match(/^- `/gm).length;
  expect(shown).toBeGreaterThan(100);
  expect(text).toContain(`- and ${5000 - shown} more\n\nThe commands are too long`);
  expect(text).toMatch(/2 calls named `a` are unresolved\.$/);
});
