import { existsSync, readdirSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { evictIndexes, removeAbandoned } from "../../src/store/cache-folder.ts";
import { Database } from "../../src/store/database.ts";
import { besideIndex, indexLocation } from "../../src/store/location.ts";
import { Store } from "../../src/store/store.ts";
import { folder, write } from "../scan/folder.ts";
import { project } from "../support/portolan.ts";

const DAY = 24 * 3600;

/** Of 350 kB. It prepares no statement, which on Node 20 would keep the file open for a while. */
async function storedIndex(cacheFolder, daysAgo) {
  const root = folder();
  const location = indexLocation(cacheFolder, root);
  const { db } = await Store.open(location);
  db.exec(`CREATE TABLE meta AS SELECT '${root}' AS root, zeroblob(350000)`);
  db.close();
  return usedBefore({ root, location }, daysAgo);
}

function usedBefore(index, daysAgo) {
  const time = Date.now() / 1000 - daysAgo * DAY;
  utimesSync(index.location, time, time);
  return index;
}

const hold = (...indexes) => indexes.map(({ location }) => existsSync(location) && statSync(location).size > 100_000);

test("past `cacheSize`, the least recently used indexes go, and a question counts as a use", async () => {
  const { cache, json, text } = project({ "notes.md": "" });
  const [a, b, c] = [await storedIndex(cache, 3), await storedIndex(cache, 2), await storedIndex(cache, 1)];
  const own = usedBefore(json("status").index, 4);
  expect(hold(own, a, b, c)).toEqual([true, true, true, true]);
  text("config", "set", "cacheSize", "1");
  text("cycles");
  expect(hold(own, a, b, c)).toEqual([true, false, true, true]);
  await evictIndexes(cache, 600_000);
  expect(hold(own, a, b, c)).toEqual([true, false, false, true]);
});

test("eviction takes damaged indexes, but none that is open, and nothing else in the folder", async () => {
  const cache = folder({ "models/m/model.onnx": "weights", "advisories/a/b.json": "{}", "vectors.sqlite": "vectors" });
  const [open, idle, damaged] = [await storedIndex(cache, 3), await storedIndex(cache, 2), await storedIndex(cache, 1)];
  writeFileSync(damaged.location, "something else".repeat(1000));
  writeFileSync(besideIndex(idle.location, "advisories.json"), "{}");
  const foreign = await Database.open(join(cache, `mine-${"x".repeat(22)}.${"0".repeat(16)}.sqlite`));
  foreign.exec("CREATE TABLE meta AS SELECT '/gone' AS root, zeroblob(50000)");
  foreign.close();
  const store = await Store.open(open.location);
  const others = () =>
    readdirSync(cache, { recursive: true })
      .map((name) => [join(cache, name), statSync(join(cache, name)).size])
      .filter(([path]) => ![idle, damaged].some(({ location }) => path === location));
  const before = others();
  await evictIndexes(cache, 0);
  expect(hold(open, idle, damaged)).toEqual([true, false, false]);
  expect(others()).toEqual(before);
  store.close();
});

test("what was kept beside an evicted index goes once its checkout has gone", async () => {
  const cache = folder();
  const { root, location } = await storedIndex(cache, 1);
  const builds = write(besideIndex(location, "builds"), { "configured.json": "{}" });
  await evictIndexes(cache, 0);
  await removeAbandoned(indexLocation(cache, "/new"), []);
  expect([...hold({ location }), existsSync(builds)]).toEqual([false, true]);
  rmSync(root, { recursive: true });
  await removeAbandoned(indexLocation(cache, "/new"), []);
  expect(readdirSync(cache)).toEqual([]);
});

test("the index of a checkout that has gone waits a week for a new clone", async () => {
  const cache = folder();
  const [recent, old, present] = [
    await storedIndex(cache, 6),
    await storedIndex(cache, 8),
    await storedIndex(cache, 9),
  ];
  for (const { root } of [recent, old]) rmSync(root, { recursive: true });
  await removeAbandoned(indexLocation(cache, "/new"), []);
  expect(hold(recent, old, present)).toEqual([true, false, true]);
});

test("a process that eviction overtakes as it opens an index shares the new one with those that come later", async () => {
  const cache = folder();
  const index = await storedIndex(cache, 1);
  const overtaken = await Database.open(index.location);
  await evictIndexes(cache, 0);
  expect(hold(index)).toEqual([false]);
  const later = await Store.open(index.location);
  await later.write(async () => later.reset("/later"), {});
  later.db.exec("PRAGMA wal_checkpoint(TRUNCATE)");
  expect(overtaken.all("SELECT root FROM meta")).toEqual([{ root: "/later" }]);
  for (const each of [overtaken, later]) each.close();
});
