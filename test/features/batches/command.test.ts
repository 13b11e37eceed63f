import { readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkedScan } from "../../../src/features/batches/scan-result.ts";
import { folder, git, write } from "../../scan/folder.ts";
import { project } from "../../support/portolan.ts";

const SHOP = {
  "src/a.ts": 'import { b } from "./b";\nexport const a = b;\n',
  "src/b.ts": 'import { c } from "./c";\r\nexport const b = c;',
  "src/c.ts": "export const c = 1;\n",
  "README.md": "# Shop\n",
  ".env": "TOKEN=1\n",
};
const pathsIn = ({ batches }) => batches.map(({ files }) => files.map(({ path }) => path));
const file = (path, language, sizeLines, fileCategory) => ({ path, language, sizeLines, fileCategory });

test("the document has its keys in order, on stdout and in a file alike", () => {
  const shop = project(SHOP);
  const expected = {
    schemaVersion: 1,
    algorithm: "louvain",
    totalFiles: 4,
    totalBatches: 2,
    exportsByPath: { "src/a.ts": ["a"], "src/b.ts": ["b"], "src/c.ts": ["c"] },
    batches: [
      {
        batchIndex: 1,
        files: [
          file("src/a.ts", "typescript", 2, "code"),
          file("src/b.ts", "typescript", 1, "code"),
          file("src/c.ts", "typescript", 1, "code"),
        ],
        batchImportData: { "src/a.ts": ["src/b.ts"], "src/b.ts": ["src/c.ts"], "src/c.ts": [] },
        neighborMap: {},
      },
      {
        batchIndex: 2,
        files: [file("README.md", "markdown", 1, "docs")],
        batchImportData: { "README.md": [] },
        neighborMap: {},
      },
    ],
  };
  expect(shop.text("batches", "--json")).toBe(`${JSON.stringify(expected, undefined, 2)}\n`);
  const output = join(folder(), "new", "batches.json");
  expect(shop.text("batches", "--output", output)).toBe("");
  expect(readFileSync(output, "utf8")).toBe(JSON.stringify(expected, undefined, 2));
});

test("changes come from a list as Windows saves it, or from git", () => {
  const shop = project(SHOP);
  const list = join(folder({ list: Buffer.from("\uFEFF.\\src\\\\b.ts \r\n\r\ngone.ts\r\n", "utf16le") }), "list");
  const { stdout, stderr } = shop.run("batches", "--changed-files", list);
  expect(pathsIn(JSON.parse(stdout))).toEqual([["src/b.ts"]]);
  expect(stderr).toBe("warning: gone.ts is listed as changed, but is not among the files\n");

  for (const args of [["init"], ["add", "."], ["commit", "-m", "Start"]]) git(shop.root, ...args);
  write(shop.root, { "src/c.ts": "export const c = 2;\n", "new.md": "New\n" });
  expect(pathsIn(shop.json("batches", "--since", "HEAD"))).toEqual([["src/c.ts"], ["new.md"]]);
});

test("a scan result's files pass through unchanged, with exports and sizes from the index", () => {
  const files = [{ note: "kept", ...file("src/c.ts", "ts", 900, "code") }, file("gone.ts", "ts", 900, "code")];
  const scan = join(folder({ scan: JSON.stringify({ name: "shop", files }) }), "scan");
  const { stdout, stderr } = project(SHOP).run("batches", "--scan-result", scan, "--max-tokens", "100");
  const { batches, exportsByPath } = JSON.parse(stdout);
  expect(JSON.stringify(batches.map((batch) => batch.files))).toBe(JSON.stringify([[files[1]], [files[0]]]));
  expect(exportsByPath).toEqual({ "src/c.ts": ["c"], "gone.ts": [] });
  expect(stderr.match(/\S+ (is not indexed|alone is over)/g)).toEqual([
    "gone.ts is not indexed",
    "gone.ts alone is over",
  ]);
});

test("a listed file that the index skips is counted by its text, not by its lines", () => {
  const scan = join(folder({ scan: JSON.stringify({ files: [file("big.js", "js", 1, "code")] }) }), "scan");
  const { stderr } = project({ "big.js": `\0\0${" word".repeat(5000)}` }).run(
    "batches",
    "--scan-result",
    scan,
    "--max-tokens",
    "100",
  );
  expect(stderr).toContain("big.js is not indexed");
  expect(stderr).toContain("big.js alone is over the cap, with 5,001 tokens");
});

test.each([
  [["--changed-files", "missing"], "cannot read missing"],
  [["--scan-result", "README.md"], "README.md is not valid JSON"],
  [["--changed-files", "README.md", "--since", "HEAD"], "not both"],
  [["--output", "src"], "cannot write src"],
])("%j is refused", (args, message) => {
  expect(project(SHOP).run("batches", ...args)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

const listing = (...paths) => ({ files: paths.map((path) => file(path, "ts", 1, "code")) });

test.each([
  [null, "expected object"],
  [{ files: [{ path: "a.ts" }] }, "files[0].language"],
  [listing("a.ts", "./a.ts"), "./a.ts is listed twice"],
  [listing("a/../../b.ts"), "not inside"],
  [listing("/b.ts"), "not inside"],
  [listing("C:\\b.ts"), "not inside"],
  [{ files: [], importMap: JSON.parse('{"__proto__": "a.ts"}') }, "the imports of __proto__"],
])("the scan result %j is refused", (scan, message) => {
  expect(() => checkedScan(scan)).toThrow(message);
});

test("changed files may be piped, with paths from the root, from the current folder or in full", () => {
  const { root, runWith } = project(SHOP);
  const input = Buffer.from(`\uFEFFREADME.md\r\n.\\a.ts\r\n${join(realpathSync(root), "src/c.ts")}`, "utf16le");
  git(root, "init", "-q");
  const { stdout, stderr } = runWith({ input, cwd: join(root, "src") }, "batches", "--changed-files", "-");
  expect(stderr).toBe("");
  expect(pathsIn(JSON.parse(stdout))).toEqual([["src/a.ts", "src/c.ts"], ["README.md"]]);
});

test.each(["true", "false"])("changed files may be as git quotes them, with core.quotePath %s", (quotePath) => {
  const names = ["café.md", '日本 "語"\t1.md'];
  const { root, runWith } = project({ "other.md": "", ...Object.fromEntries(names.map((name) => [name, ""])) });
  git(root, "init", "-q");
  const input = git(root, "-c", `core.quotePath=${quotePath}`, "ls-files", "--others", "--exclude=other.md");
  const { stdout, stderr } = runWith({ input }, "batches", "--changed-files", "-");
  expect(stderr).toBe("");
  expect(pathsIn(JSON.parse(stdout)).flat()).toEqual(names);
});

test("the library takes quoted paths too, and the command a list with NULs", async () => {
  const { runWith, open } = project({ "other.md": "", "café.md": "", "b.md": "" });
  const { document } = await (await open()).batches({ changedFiles: ['"caf\\303\\251.md"'] });
  expect(pathsIn(document).flat()).toEqual(["café.md"]);
  const { stdout } = runWith({ input: "b.md\0café.md\0" }, "batches", "--changed-files", "-");
  expect(pathsIn(JSON.parse(stdout)).flat()).toEqual(["b.md", "café.md"]);
});
