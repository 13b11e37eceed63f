import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { refresh } from "../../src/indexing/refresh.ts";
import { scanRevision } from "../../src/scan/revision.ts";
import { scanWorkTree } from "../../src/scan/work-tree.ts";
import { emptyIndex } from "../support/chart.ts";
import { folder, git, read, repository, scan, write } from "./folder.ts";

const at = async (root, revision = "HEAD") => scanRevision(root, await scanWorkTree(root), revision);
const differing = ({ differences }) => differences.map(({ path }) => path);
const listed = ({ entries }) => entries.map(({ path, skipped }) => (skipped ? `${path}: ${skipped}` : path));

test("serves the committed text, and names what was added, changed or removed", async () => {
  const root = repository({ "same.py": "1", "edit ü.py": "2", "gone.py": "3" }, { "edit ü.py": "4", "new.py": "5" });
  rmSync(join(root, "gone.py"));
  const snapshot = await at(root);
  expect(snapshot.entries.map(({ path }) => read(snapshot, path))).toEqual(["2", "3", "1"]);
  expect(differing(snapshot)).toEqual(["edit ü.py", "gone.py", "new.py"]);
});

test("follows the work tree's rules for selection, secrets, size and links", async () => {
  const root = repository({
    "portolan.json": '{ "include": ["src"], "exclude": ["old"] }',
    "package.json": "{}",
    "src/.env": "KEY=1",
    "src/a.js": "a",
    "src/big.json": "1".repeat(1_100_000),
    "src/link.js": { link: "a.js" },
    "src/secret.js": { link: ".env" },
    "src/old/b.js": "b",
  });
  const expected = await scan(root);
  write(root, { "src/.env": "KEY=2", "src/a.js": "b", "src/big.json": "1", "package.json": "[]", "src/old/b.js": "c" });
  const snapshot = await at(root);
  expect(listed(snapshot)).toEqual(expected);
  expect(read(snapshot, "src/link.js")).toBe("a");
  for (const path of ["src/.env", "src/secret.js"]) expect(read(snapshot, path)).toHaveProperty("skipped");
  expect(differing(snapshot)).toEqual(["package.json", "src/.env", "src/a.js", "src/big.json", "src/old/b.js"]);
});

test("the root may be a subfolder, and may hold a submodule", async () => {
  const root = repository({ "app/a.py": "1", "b.py": "2" }, { "app/a.py": "3", "b.py": "4" });
  git(root, "submodule", "add", repository({ "c.py": "5" }), "app/lib");
  git(root, "commit", "-m", "Add lib");
  const snapshot = await at(join(write(root, { "app/lib/c.py": "6" }), "app"));
  expect(differing(snapshot)).toEqual(["a.py", "lib/c.py"]);
  expect(read(snapshot, "lib/c.py")).toBe("5");
});

test("helper threads can link a revision", async () => {
  const root = repository(Object.fromEntries(Array.from({ length: 250 }, (_, index) => [`${index}.go`, "package a"])));
  const { report } = await refresh(await emptyIndex(), await at(root), { workers: 1 });
  expect(report.linked).toBe(250);
});

test.each(["nope", "--all", "^HEAD", "HEAD..HEAD", "a\0b"])("%j is no revision", async (revision) => {
  await expect(at(repository({}), revision)).rejects.toThrow("git knows no such branch, tag or commit");
});

test("says when there is no repository, or no git", async () => {
  await expect(at(folder())).rejects.toThrow("is not in a git repository");
  const root = repository({});
  vi.stubEnv("PATH", folder());
  onTestFinished(() => vi.unstubAllEnvs());
  await expect(at(root)).rejects.toThrow("git is not installed");
});
