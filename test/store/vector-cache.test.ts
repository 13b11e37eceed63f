import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Database } from "../../src/store/database.ts";
import { VectorCache } from "../../src/store/vector-cache.ts";
import { folder } from "../scan/folder.ts";

const vectors = (...keys) => new Map(keys.map((key) => [key, new Float32Array(384).fill(key.length / 3)]));

test("it stays near its bound, and keeps what was used last", async () => {
  const place = folder();
  const cache = new VectorCache(place, 200_000);
  for (let round = 0; round < 50; round++)
    await cache.write(vectors("in use", ...Array.from({ length: 10 }, (_, at) => `${round}.${at}`)));
  expect(await cache.read(["0.0", "in use", "49.9"])).toEqual(vectors("in use", "49.9"));
  expect(statSync(join(place, "vectors.sqlite")).size).toBeLessThan(250_000);
});

test("a damaged one starts afresh, and one that cannot be made is empty", async () => {
  const place = folder({ "vectors.sqlite": "not a database ".repeat(100) });
  const cache = new VectorCache(place);
  expect(await cache.read(["a"])).toEqual(new Map());
  await cache.write(vectors("a"));
  expect(await cache.read(["a"])).toEqual(vectors("a"));

  writeFileSync(join(place, "file"), "");
  const blocked = new VectorCache(join(place, "file"));
  await blocked.write(vectors("a"));
  expect(await blocked.read(["a"])).toEqual(new Map());
});

test("a vector that was changed or cut short counts as missing", async () => {
  const place = folder();
  const cache = new VectorCache(place);
  await cache.write(vectors("changed", "cut", "whole"));
  const db = await Database.open(join(place, "vectors.sqlite"));
  const { vector } = db.get("SELECT vector FROM vectors WHERE key = 'changed'");
  db.run("UPDATE vectors SET vector = ? WHERE key = 'changed'", vector.with(-1, 0));
  db.run("UPDATE vectors SET vector = substr(vector, 1, 100) WHERE key = 'cut'");
  db.close();
  expect(await cache.read(["changed", "cut", "whole"])).toEqual(vectors("whole"));
});
