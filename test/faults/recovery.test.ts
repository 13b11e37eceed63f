import { execFile } from "node:child_process";
import { readFileSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { Database } from "../../src/store/database.ts";
import { SHOP } from "../features/navigate/shop.ts";
import { EXECUTABLE, project } from "../support/portolan.ts";

async function execute(file, sql) {
  const db = await Database.open(file);
  db.exec(sql);
  db.close();
}

test.each([
  ["is no database", (file) => writeFileSync(file, "something else entirely".repeat(100))],
  ["is cut short", (file) => truncateSync(file, 9000)],
  ["has garbled pages", (file) => writeFileSync(file, readFileSync(file).fill(0xab, 8192))],
  ["comes from another version", (file) => execute(file, "UPDATE meta SET stamp = 'other'; DELETE FROM edges")],
  ["belongs to another program", (file) => execute(file, "DROP TABLE meta; CREATE TABLE meta (colour)")],
])("an index that %s is rebuilt without a word", async (_, damage) => {
  const { json, run, text } = project(SHOP);
  const expected = text("export");
  await damage(json("status").index.location);
  expect(run("export")).toMatchObject({ status: 0, stdout: expected, stderr: "" });
});

test("processes that start together on no index all give the right answer", async () => {
  const { root, env } = project(SHOP);
  const runs = Array.from({ length: 4 }, () =>
    promisify(execFile)(process.execPath, [EXECUTABLE, "export"], { cwd: root, env }),
  );
  const outputs = new Set((await Promise.all(runs)).map(({ stdout }) => stdout));
  expect([...outputs]).toEqual([project(SHOP).text("export")]);
});

test("operations of one repository may overlap, and one that fails spoils no other", async () => {
  const repository = await project(SHOP).open();
  const outcomes = await Promise.allSettled([
    repository.cycles(),
    repository.show({ target: "nothing" }),
    repository.index(),
  ]);
  expect(outcomes.map(({ status }) => status)).toEqual(["fulfilled", "rejected", "fulfilled"]);
});

test("a cache folder that cannot be made is named, with the way out", () => {
  const { root, env, runWith } = project(SHOP);
  const { status, stderr } = runWith(
    { env: { ...env, PORTOLAN_CACHE_DIR: join(root, "web", "a.ts", "cache") } },
    "status",
  );
  expect(status).toBe(2);
  expect(stderr).toMatch(/^error: cannot use the index at .*PORTOLAN_CACHE_DIR names another folder for it\n$/);
});

test("the first status gives the size that the index will have", () => {
  const { location, bytes } = project(SHOP).json("status").index;
  expect(bytes).toBe(statSync(location).size);
});

test.skipIf(process.platform === "win32")("the cache may be deleted while a repository is open", async () => {
  const { cache, open } = project(SHOP);
  const repository = await open();
  const before = await repository.status();
  rmSync(cache, { recursive: true });
  expect((await repository.status()).symbols).toBe(before.symbols);
});
