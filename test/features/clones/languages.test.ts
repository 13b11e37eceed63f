import { expect, test } from "vitest";
import { PROGRAMMING_LANGUAGES } from "../../support/languages.ts";
import { groupsIn, outlineOf, total } from "./find.ts";

/** `§` is a place for a comment, and `¶` for one more statement. */
const loop = (head, declare, each, end = ";") =>
  `${head} {\n§\n${declare} sum = 0${end}\n${each} {\nif (row > 10) {\nsum += row * 2${end}\n}\n}\n¶\nlog("done", sum)${end}\nreturn sum / 100${end}\n}`;
const script = loop("function work(rows)", "let", "for (const row of rows)", "");
const braces = (text, extra = "check(sum < 7);") => ({ text, comment: "/* why */ // and how", extra });

const SAMPLES = {
  typescript: ["ts", braces(script.replace("rows", "rows: number[]"))],
  javascript: ["js", braces(script)],
  vue: ["vue", braces(`<script>\n${script}\n</script>\n<template><p>{{ work([]) }}</p></template>`)],
  svelte: ["svelte", braces(`<script>\n${script}\n</script>\n<p>{work([])}</p>`)],
  java: ["java", braces(`class A {\n${loop("int work(int[] rows)", "int", "for (int row : rows)")}\n}`)],
  csharp: ["cs", braces(`class A {\n${loop("int work(int[] rows)", "var", "foreach (var row in rows)")}\n}`)],
  kotlin: ["kt", braces(loop("fun work(rows: List<Int>): Int", "var", "for (row in rows)", ""), "check(sum < 7)")],
  go: [
    "go",
    braces(`package a\n${loop("func work(rows []int) int", "var", "for _, row := range rows", "")}`, "check(sum < 7)"),
  ],
  rust: ["rs", braces(loop("fn work(rows: Vec<i32>) -> i32", "let mut", "for row in rows"))],
  c: ["c", braces(loop("int work(int row)", "int", "while (row--)"))],
  cpp: ["cpp", braces(loop("int work(std::vector<int> rows)", "auto", "for (int row : rows)"))],
  php: [
    "php",
    braces(
      `<?php\n${loop("function work(rows)", "", "foreach (rows as row)").replace(/\b(sum|rows?)\b/g, "$$$1")}`,
      "check($sum < 7);",
    ),
  ],
  python: [
    "py",
    {
      text: `def work(rows):\n  §\n  sum = 0\n  for row in rows:\n    if row > 10:\n      sum += row * 2\n  ¶\n  log("done", sum, [1])\n  return sum / 100\n`,
      comment: `"""Why."""  # and how`,
      extra: "check(sum < 7)",
    },
  ],
  ruby: [
    "rb",
    {
      text: `def work(rows)\n§\nsum = 0\nrows.each do |row|\nif row > 10\nsum += row * 2\nend\nend\n¶\nlog("done", sum)\nsum / 100\nend\n`,
      comment: "# why",
      extra: "check(sum < 7)",
    },
  ],
};

test.each(PROGRAMMING_LANGUAGES.map(({ name }) => name))("all three types are found in %s", async (language) => {
  const [extension, { text, comment, extra }] = SAMPLES[language];
  const write = (remark, statement) => text.replace("§", () => remark).replace("¶", () => statement);
  const versions = {
    a: write("", ""),
    b: write(comment, "").replaceAll("\n", "\n\n").replace(", ", ",\n      "),
    c: write("", "").replaceAll("sum", "tally").replace("10", "12").replace("done", "over").replace("log", "say"),
  };
  const summaryOf = async (files) => {
    const groups = await groupsIn(
      new Map(Object.entries(files).map(([name, each]) => [`${name}/x.${extension}`, each])),
    );
    return groups.map(({ members }) => members.map(({ file, type, similarity }) => `${file[0]} ${type} ${similarity}`));
  };
  expect(await summaryOf(versions)).toEqual([["a 1 1", "b 1 1", "c 2 1"]]);
  expect(await summaryOf({ a: versions.a, d: write("", extra) })).toEqual([["d 1 1", "a 3 0.857"]]);
});

test("semicolons and trailing commas are layout", async () => {
  const text = script.replace(/[§¶]/g, "");
  const formatted = text.replace(/([0)])\n/g, "$1;\n").replace("sum)", "sum,)");
  expect(await outlineOf(`//- a.js\n${text}\n//- b.js\n${formatted}`)).toEqual(["1: work work"]);
});

test("indentation that moves a statement into a block is no layout", async () => {
  const moved = total("b").replace("    audit", "        audit");
  expect(await outlineOf(`//- a.py\n${total("a")}${moved}`)).toEqual(["3: a b"]);
});

test("what the parser is not shown still keeps copies from being exact", async () => {
  const work = (flag) => SAMPLES.c[1].text.replace("§", "").replace("¶", `#ifdef ${flag}\nsum++;\n#endif`);
  expect(await outlineOf(`//- a.c\n${work("FAST")}\n//- b.c\n${work("SLOW")}`)).toEqual(["2: work work"]);
});

test("Rust's tests are left out of source files too", async () => {
  const work = (name) => SAMPLES.rust[1].text.replace(/[§¶]/g, "").replace("work", name);
  const fixture = `//- lib.rs\n${work("a")}\n#[test]\n// Why.\n${work("b")}\n#[cfg(test)]\nmod checks {\n${work("c")}\n}`;
  expect(await outlineOf(fixture)).toEqual([]);
  expect(await outlineOf(fixture, { includeTests: true })).toEqual(["1: a b checks.c"]);
});

test("line ends and a byte-order mark make no difference", async () => {
  const saved = `\uFEFF${total("b").replaceAll("\n", "\r\n")}`;
  expect(await outlineOf(`//- a.py\n${total("a")}//- b.py\n${saved}`)).toEqual(["1: a b"]);
});
