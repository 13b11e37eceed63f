import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { expect, test } from "vitest";
import { extractStubs, FAMILIES, withRepeats } from "../../src/indexing/extract-stubs.ts";
import { python } from "../../src/languages/python/index.ts";
import { dialectOf } from "../../src/languages/table.ts";
import { Libraries } from "../../src/link/library.ts";
import { parse } from "../../src/syntax/parse/parser.ts";

const paths = readdirSync("src", { recursive: true })
  .map((path) => path.replaceAll(sep, "/"))
  .filter((path) => /\/stubs\/.*\./.test(path));

test("every file in a folder of stubs is shipped, as the source would extract it", async () => {
  const shipped = [];
  for (const family of FAMILIES) {
    const stubs = JSON.parse(readFileSync(`dist/assets/stubs/${family}.json`, "utf8"));
    expect(stubs).toEqual(await extractStubs("src", family));
    shipped.push(...stubs.map(({ path }) => path));
  }
  expect(shipped.sort()).toEqual(paths.toSorted());
});

test("every stub is valid in its grammar", async () => {
  const problems = [];
  for (const path of paths) {
    const { language, extension } = dialectOf(path);
    const { grammar, text } = language.prepare(withRepeats(readFileSync(join("src", path), "utf8")), extension);
    for (const { line } of (await parse(grammar, text)).diagnostics) problems.push(`${path}:${line}`);
  }
  expect(problems).toEqual([]);
});

test("a stub is unpacked only when one of its keys is asked for", async () => {
  const unpacked = [];
  const stubs = (await extractStubs("src", "python")).map((stub) => ({
    ...stub,
    get outline() {
      unpacked.push(stub.path);
      return stub.outline;
    },
  }));
  const { publishers, namespaces } = new Libraries({ stubsOf: () => stubs }).seenBy(python);
  expect(namespaces).toContain("python:queue");
  expect(publishers.get("python:queue.Missing")).toBeUndefined();
  expect(unpacked).toEqual([]);
  expect(publishers.get("python:queue.Queue")[0]).toBe(publishers.get("python:queue.Queue")[0]);
  expect(unpacked).toEqual(["languages/python/stubs/queue.pyi"]);
});

test("a repeat copies the lines up to a blank one, and changes only the whole word", () => {
  const text = "// repeat set as bag,\n// heap\nset a(subset);\nset b();\n\nset c();\n";
  expect(withRepeats(text)).toBe(
    "set a(subset);\nset b();\nbag a(subset);\nbag b();\nheap a(subset);\nheap b();\n\nset c();\n",
  );
});
