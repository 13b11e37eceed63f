/** Checkouts that start from each other's indexes. */
import { execFile, spawnSync } from "node:child_process";
import { readFileSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import * as z from "zod";
import { openRepository } from "../../src/index.ts";
import { commitOf } from "../../src/scan/git-history.ts";
import { Runner } from "../../src/service/runner.ts";
import { atRevision } from "../../src/session/revision.ts";
import { Database } from "../../src/store/database.ts";
import { indexLocation } from "../../src/store/location.ts";
import { Store } from "../../src/store/store.ts";
import { folder, git, repository, write } from "../scan/folder.ts";
import { borrowIndex } from "../support/borrow.ts";
import { EXECUTABLE } from "../support/portolan.ts";

const LIBRARY = new URL("../../dist/index.js", import.meta.url).href;
const caller = (name) => `#include "pay.h"\nvoid ${name}(void) { pay(); }\n`;
const SHOP = {
  "pay.h": "static void pay(void) {}\n",
  ...Object.fromEntries(Array.from({ length: 9 }, (_, n) => [`m${n}.c`, caller(`order${n}`)])),
};

async function ask(root, cacheFolder, question) {
  const opened = await openRepository(root, { cacheFolder });
  return question(opened).finally(() => opened.close());
}

const index = (root, cache, input = {}) => ask(root, cache, (opened) => opened.index(input));
const exported = (root, cache) => ask(root, cache, (opened) => opened.export());

function workTreeOf(root) {
  const linked = join(folder(), "linked");
  git(root, "worktree", "add", "--detach", linked);
  return linked;
}

async function indexedShop(untracked = {}) {
  const [root, cache] = [repository(SHOP, untracked), folder()];
  await index(root, cache);
  return { root, cache, location: indexLocation(cache, root) };
}

async function execute(file, sql) {
  const db = await Database.open(file);
  db.exec(sql);
  db.close();
}

test("a new work tree parses and links only what differs, and --force borrows nothing", async () => {
  const { root, cache } = await indexedShop();
  const edited = write(workTreeOf(root), { "m0.c": caller("renamed") });
  expect(await index(workTreeOf(root), cache)).toMatchObject({ files: 10, changed: 0, extracted: 0, linked: 0 });
  expect(await index(edited, cache)).toMatchObject({ changed: 1, extracted: 1, linked: 1 });
  expect(await exported(edited, cache)).toEqual(await exported(edited, folder()));
  expect(await index(workTreeOf(root), cache, { force: true })).toMatchObject({ extracted: 10 });
});

test("the most similar index lends, and that of an unrelated repository does not", async () => {
  const { root, cache } = await indexedShop();
  const branch = { "m0.c": caller("a"), "m1.c": caller("b") };
  await index(write(workTreeOf(root), branch), cache);
  await index(write(workTreeOf(root), { "m5.c": caller("c") }), cache);
  expect(await index(write(workTreeOf(root), branch), cache)).toMatchObject({ changed: 0 });
  const namesakes = Object.fromEntries(Object.keys(SHOP).map((path, n) => [path, `int other${n};\n`]));
  expect(await index(folder({ ...namesakes, "pay.h": SHOP["pay.h"] }), cache)).toMatchObject({ extracted: 10 });
  expect(await index(folder({ "pay.h": SHOP["pay.h"] }), cache)).toMatchObject({ extracted: 1, removed: 0 });
});

test("a revision starts from a checkout that is still at it, and is kept for the next question", async () => {
  const { root, cache, location } = await indexedShop();
  const linked = write(workTreeOf(root), { "m0.c": caller("renamed") });
  const impact = (opened) => opened.impact({ since: "HEAD" });
  expect(await ask(linked, cache, impact)).toEqual(await ask(linked, folder(), impact));

  // Only a copy of the lender has this name.
  await execute(location, "UPDATE symbols SET name = 'lent' WHERE name = 'order0'");
  const runner = new Runner(linked, cache);
  const run = (_, session) => atRevision(session, "HEAD", commitOf, ({ graph }) => graph.symbolsNamed("lent").length);
  const countLent = () => runner.run({ input: z.object({}), run }, {});
  expect(await countLent()).toBe(1);
  await execute(location, "UPDATE symbols SET name = 'order0' WHERE name = 'lent'");
  expect(await countLent()).toBe(1);
  await runner.close();
});

test("a revision that is kept follows the work tree's rules as they change", async () => {
  const { root, cache } = await indexedShop();
  const impact = (opened) => opened.impact({ since: "HEAD" });
  await ask(root, cache, async (opened) => {
    for (const edit of [{ "pay.h": "" }, { "portolan.json": '{ "exclude": ["m1.c"] }' }, { "m2.c": "" }]) {
      write(root, edit);
      expect(await impact(opened)).toEqual(await ask(root, folder(), impact));
    }
  });
});

test("files that a checkout excludes, ignores or lacks leave no trace in its answers", async () => {
  const { root, cache } = await indexedShop({
    "untracked.c": Buffer.from(`${caller("classified")}// \xff pay\nvoid broken( {`, "latin1"),
    "package.json": '{ "classified": ',
    "classified.key": "",
  });
  const linked = write(workTreeOf(root), { "portolan.json": '{ "exclude": ["m1.c"] }', ".gitignore": "untracked.c\n" });
  write(linked, { "untracked.c": readFileSync(join(root, "untracked.c")) });
  rmSync(join(linked, "m2.c"));
  const answers = async (opened) => {
    const { index: _, cache: __, ...status } = await opened.status();
    return [
      status,
      await opened.export(),
      await opened.callers({ target: "pay" }),
      await opened.context({ question: "classified order1 order2 order3 pay" }),
      await opened.search({ pattern: "classified|order" }),
      await opened.clones(),
    ];
  };
  expect(await index(linked, cache)).toMatchObject({ removed: 5 });
  expect(await ask(linked, cache, answers)).toEqual(await ask(linked, folder(), answers));
});

test("no stamp of the lender vouches for a file of the borrower", async () => {
  const { root, cache, location } = await indexedShop();
  await execute(location, "UPDATE files SET stamp = 'settled'");
  const linked = workTreeOf(root);
  await borrowIndex(cache, root, linked);
  const store = await Store.open(indexLocation(cache, linked));
  expect([...store.files.states().values()].map(({ stamp }) => stamp)).toEqual(Array(10).fill(""));
  store.close();
});

test.each(["compile_commands.json", "out/debug/compile_commands.json"])(
  "the absolute paths in %s are read against the borrower's root",
  async (path) => {
    const files = { "main.c": caller("main"), "one/pay.h": SHOP["pay.h"], "two/pay.h": SHOP["pay.h"] };
    const [root, copy, cache] = [folder(files), folder(files), folder()];
    const commands = JSON.stringify([{ directory: root, file: "main.c", arguments: ["cc", "-Itwo", "main.c"] }]);
    for (const each of [root, copy]) write(each, { [path]: commands });
    const original = await exported(root, cache);
    expect(await index(copy, cache)).toMatchObject({ extracted: 0 });
    const fresh = await exported(copy, folder());
    expect(fresh.edges).not.toEqual(original.edges);
    expect(await exported(copy, cache)).toEqual(fresh);
  },
);

test.each([
  ["is no database", (file) => writeFileSync(file, "something else entirely".repeat(100))],
  ["is cut short", (file) => truncateSync(file, 9000)],
  ["has garbled pages after its list of files", (file) => writeFileSync(file, readFileSync(file).fill(0xab, 40_960))],
  ["names another version", (file) => execute(file, "UPDATE meta SET stamp = 'other'")],
  ["lacks a table", (file) => execute(file, "DROP TABLE edges")],
])("an index that %s lends nothing", async (_, damage) => {
  const { root, cache, location } = await indexedShop();
  const [linked, expected] = [workTreeOf(root), await exported(root, cache)];
  await execute(location, "PRAGMA wal_checkpoint(TRUNCATE)");
  await damage(location);
  expect(await index(linked, cache)).toMatchObject({ extracted: 10 });
  expect(await exported(linked, cache)).toEqual(expected);
});

test("an index that is being written lends what it last committed, without a wait", async () => {
  const { root, cache, env, location } = await indexedShop().then(withEnvironment);
  const writer = await Store.open(location);
  const { stdout } = await writer.withRollback(async () => {
    writer.reset(root);
    return spawnSync(process.execPath, [EXECUTABLE, "index", "--json"], { cwd: workTreeOf(root), env });
  }, {});
  writer.close();
  expect(JSON.parse(stdout)).toEqual(await index(root, cache));
});

test("after kill -9 in the middle of a copy, the next command borrows again, and the lender is whole", async () => {
  const { root, cache, env } = await indexedShop().then(withEnvironment);
  const [linked, expected] = [workTreeOf(root), await exported(root, cache)];
  // The copy looks at the signal before each table.
  const script = `
    const { openRepository } = await import(${JSON.stringify(LIBRARY)});
    const { signal } = new AbortController();
    let left = Number(process.argv[1]);
    signal.throwIfAborted = () => --left === 0 && process.kill(process.pid, "SIGKILL");
    await (await openRepository(".")).index({}, { signal });`;
  for (const checks of ["4", "9", "14"]) {
    spawnSync(process.execPath, ["--input-type=module", "-e", script, checks], { cwd: linked, env });
    const store = await Store.open(indexLocation(cache, linked));
    expect(store.isCurrent()).toBe(false);
    store.close();
  }
  for (const each of [linked, root]) {
    expect(await index(each, cache)).toMatchObject({ extracted: 0, linked: 0 });
    expect(await exported(each, cache)).toEqual(expected);
  }
});

test("processes in old and new work trees each get their own answer, while they evict each other's indexes", async () => {
  const words = Array.from({ length: 30_000 }, (_, n) => `w${(n * 7919).toString(26).replace(/\d/g, "z")}`);
  const [root, config] = [
    repository({ ...SHOP, "words.md": words.join("\n") }),
    { "settings.json": '{"cacheSize":1}' },
  ];
  const { cache, env } = withEnvironment({ cache: folder() }, config);
  const roots = [root, workTreeOf(root), workTreeOf(root)].map((each, n) =>
    write(each, { "own.c": caller(`own${n}`) }),
  );
  const user = async (n) => {
    const run = promisify(execFile)(process.execPath, [EXECUTABLE, "callers", "pay", "--json"], { cwd: roots[n], env });
    const { stdout, stderr } = await run;
    expect({ own: new Set(stdout.match(/own\d/g)), stderr }).toEqual({ own: new Set([`own${n}`]), stderr: "" });
    expect(new Set(stdout.match(/order\d/g)).size).toBe(9);
  };
  await user(0);
  await Promise.all([0, 1, 1, 2].map(user));
  await user(0);
  expect(roots.map((each) => statSync(indexLocation(cache, each)).size > 100_000)).toEqual([true, false, false]);
});

function withEnvironment(shop, config = {}) {
  return { ...shop, env: { ...process.env, PORTOLAN_CACHE_DIR: shop.cache, PORTOLAN_CONFIG_DIR: folder(config) } };
}
