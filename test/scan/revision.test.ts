import { createHash } from "node:crypto";
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { forkPointOf } from "../../src/scan/git-objects.ts";
import { scanRevision } from "../../src/scan/revision.ts";
import { scanWorkTree } from "../../src/scan/work-tree.ts";
import { folder, git, read, repository, scan, write } from "./folder.ts";

const at = async (root, revision = "HEAD") => scanRevision(root, await scanWorkTree(root), revision);
const listed = ({ entries }) => entries.map(({ path, skipped }) => (skipped ? `${path}: ${skipped}` : path));

test("serves the committed text, and names what was added, changed or removed", async () => {
  const root = repository({ "same.py": "1", "edit ü.py": "2", "gone.py": "3" }, { "edit ü.py": "4", "new.py": "5" });
  rmSync(join(root, "gone.py"));
  const snapshot = await at(root);
  expect(snapshot.entries.map(({ path }) => read(snapshot, path))).toEqual(["2", "3", "1"]);
  expect(snapshot.differing).toEqual(["edit ü.py", "gone.py", "new.py"]);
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
  expect(snapshot.differing).toEqual(["package.json", "src/a.js", "src/big.json"]);
});

test("a checkout with CRLF or with the content of an LFS pointer has not changed", async () => {
  const oid = createHash("sha256").update("content").digest("hex");
  const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${oid}\nsize 7\n`;
  const root = repository({ "a.py": "a\nb\n", "b.txt": pointer }, { "a.py": "a\r\nb\r\n", "b.txt": "content" });
  expect((await at(root)).differing).toEqual([]);
});

test("the root may be a subfolder, and may hold a submodule", async () => {
  const root = repository({ "app/a.py": "1", "b.py": "2" }, { "app/a.py": "3", "b.py": "4" });
  git(root, "submodule", "add", repository({ "c.py": "5" }), "app/lib");
  git(root, "commit", "-m", "Add lib");
  const snapshot = await at(join(write(root, { "app/lib/c.py": "6" }), "app"));
  expect(snapshot.differing).toEqual(["a.py", "lib/c.py"]);
  expect(read(snapshot, "lib/c.py")).toBe("5");
});

test("none of the repository's filters runs", async () => {
  const root = repository({ ".gitattributes": "* filter=x diff=x", "a.py": "1" }, { "a.py": "2" });
  for (const key of ["filter.x.clean", "filter.x.smudge", "diff.x.textconv"]) git(root, "config", key, "touch ran");
  expect(read(await at(root), "a.py")).toBe("1");
  expect(existsSync(join(root, "ran"))).toBe(false);
});

test("a branch is compared from where the checkout left it", async () => {
  const root = repository({ "a.py": "1" });
  const start = git(root, "rev-parse", "HEAD").toString().trim();
  git(root, "checkout", "-b", "ahead");
  git(root, "commit", "--allow-empty", "-m", "Go on");
  git(root, "checkout", start);
  expect(await forkPointOf(root, "ahead")).toBe(start);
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
