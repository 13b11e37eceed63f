import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { expect, test } from "vitest";
import { readStub, stubsSeenBy } from "../../src/indexing/stubs.ts";
import { LANGUAGES } from "../../src/languages/table.ts";
import { parse } from "../../src/syntax/parse/parser.ts";

const stubs = [...new Map(LANGUAGES.flatMap(stubsSeenBy).map((stub) => [stub.path, stub])).values()];

test("every file in a folder of stubs is seen by some language, and is shipped", () => {
  const paths = readdirSync("src", { recursive: true }).map((path) => path.replaceAll(sep, "/"));
  expect(stubs.map(({ path }) => path).sort()).toEqual(paths.filter((path) => /\/stubs\/.*\./.test(path)).sort());
  for (const stub of stubs) expect(readFileSync(join("dist/assets", stub.path), "utf8")).toBe(readStub(stub));
});

test("every stub is valid in its grammar", async () => {
  const problems = [];
  for (const stub of stubs) {
    const { grammar, text } = stub.language.prepare(readStub(stub), stub.extension);
    for (const { line } of (await parse(grammar, text)).diagnostics) problems.push(`${stub.path}:${line}`);
  }
  expect(problems).toEqual([]);
});
