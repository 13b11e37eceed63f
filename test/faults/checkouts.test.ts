/** What people do to a checkout between two commands. */
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync, utimesSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { openRepository } from "../../src/index.ts";
import { Database } from "../../src/store/database.ts";
import { besideIndex, indexLocation } from "../../src/store/location.ts";
import { Store } from "../../src/store/store.ts";
import { folder, git, repository, write } from "../scan/folder.ts";
import { project } from "../support/portolan.ts";

const FOREIGN = `mine-${"x".repeat(22)}.${"0".repeat(16)}.sqlite`;
const calling = (name) => ({ "shop.py": `def pay(): pass\ndef ${name}(): pay()\n` });

async function ask(root, cacheFolder, question) {
  const opened = await openRepository(root, { cacheFolder });
  return question(opened).finally(() => opened.close());
}

async function callerIn(root, cache) {
  const { edges } = await ask(root, cache, (opened) => opened.export());
  return edges.filter(({ kind }) => kind === "calls").map(({ from }) => from.split("#")[1]);
}

test("a second edit of the same size and time is seen", async () => {
  const [root, cache] = [folder(calling("aaa")), folder()];
  const { atime, mtime } = statSync(join(root, "shop.py"));
  for (const name of ["bbb", "ccc"]) {
    write(root, calling(name));
    utimesSync(join(root, "shop.py"), atime, mtime);
    expect(await callerIn(root, cache)).toEqual([name]);
  }
});

test("a switch of branch is seen, and a linked work tree has an index of its own", async () => {
  const [root, cache, linked] = [repository(calling("main")), folder(), join(folder(), "linked")];
  git(root, "branch", "old");
  write(root, calling("next"));
  git(root, "commit", "-am", "Rename");
  git(root, "worktree", "add", "--detach", linked);
  expect(await callerIn(root, cache)).toEqual(["next"]);
  git(root, "checkout", "old");
  expect([await callerIn(root, cache), await callerIn(linked, cache)]).toEqual([["main"], ["next"]]);
});

test("a moved checkout takes over its index, and all that was kept for its old place is removed", async () => {
  const [parent, kept] = [folder({ "old/a.py": "" }), folder({ "b.py": "" })];
  const { json, cache } = project({});
  const indexOf = (root) => json("-C", root, "status").index.location;
  const [old, other] = [indexOf(join(parent, "old")), indexOf(kept)];
  write(cache, { "notes.txt": "mine" });
  mkdirSync(besideIndex(old, "builds"));
  const foreign = await Database.open(join(cache, FOREIGN));
  foreign.exec("CREATE TABLE meta (root); INSERT INTO meta VALUES ('/gone')");
  foreign.close();

  renameSync(join(parent, "old"), join(parent, "new"));
  expect(json("-C", join(parent, "new"), "index")).toMatchObject({ files: 1, changed: 0 });
  const moved = indexLocation(cache, join(parent, "new"));
  expect(
    readdirSync(cache)
      .filter((name) => ![moved, other].some((index) => name.startsWith(`${basename(index)}-`)))
      .sort(),
  ).toEqual([basename(other), basename(moved), "notes.txt", FOREIGN].sort());
});

test("status gives the size of the whole cache folder", async () => {
  const cache = folder({ "other/large": "x".repeat(5e6) });
  const status = await ask(folder(calling("a")), cache, (opened) => opened.status());
  expect(status.cache.location).toBe(cache);
  expect(status.cache.bytes).toBeGreaterThan(5e6 + status.index.bytes / 2);
});

test("a file that vanishes after it was listed is left out, and found again when it returns", async () => {
  const [root, cache] = [folder({ "a.py": "", ...calling("order") }), folder()];
  const onProgress = () => rmSync(join(root, "shop.py"), { force: true });
  expect(await ask(root, cache, (opened) => opened.index({}, { onProgress }))).toMatchObject({ files: 1 });
  expect(existsSync(join(root, "shop.py"))).toBe(false);
  write(root, calling("order"));
  expect(await callerIn(root, cache)).toEqual(["order"]);
});

test("the index of another version is removed, unless that version still has it open", async () => {
  const [root, cache] = [folder({ "a.c": "" }), folder()];
  const [idle, inUse] = ["a", "b"].map((digit) =>
    besideIndex(indexLocation(cache, root), `${digit.repeat(16)}.sqlite`),
  );
  (await Store.open(idle)).close();
  const other = await Store.open(inUse);
  await other.read(() => {});
  await ask(root, cache, (opened) => opened.index());
  expect([idle, inUse].map((file) => existsSync(file))).toEqual([false, true]);
  other.close();
});
