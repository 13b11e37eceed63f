import { createHash } from "node:crypto";
import { chmodSync, existsSync, renameSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { withBuffers } from "../../src/scan/buffers.ts";
import { compareWithCommit } from "../../src/scan/comparison.ts";
import { scanWorkTree } from "../../src/scan/work-tree.ts";
import { clone, commit, folder, git, repository, write } from "./folder.ts";

async function changed(root, revision = "HEAD", buffers = {}) {
  const workTree = withBuffers(await scanWorkTree(root), new Map(Object.entries(buffers)));
  const { differences } = await compareWithCommit(root, workTree, revision);
  return differences.map(({ status, path, note }) => `${status} ${path}${note ? ` (${note})` : ""}`);
}

/** As after a copy, the index no longer vouches for the file. */
const touch = (root, path) => utimesSync(join(root, path), 1, 1);

describe("a change is found", () => {
  test("in files that are not indexed, but not in ignored or installed ones", async () => {
    const versions = (digit) => ({
      ".env.test": `A=${digit}`,
      "big.bin": digit.padStart(9_000_000),
      "logo.png": `\0\0${digit}`,
      "old/a.py": digit,
    });
    const root = repository({ ".gitignore": "*.log", "portolan.json": '{ "exclude": ["old"] }', ...versions("1") });
    expect(await changed(root)).toEqual([]);
    write(root, { ...versions("2"), "old/b.py": "", "new.key": "", "a.log": "", "node_modules/a.js": "" });
    expect(await changed(root)).toEqual([
      "changed .env.test",
      "changed big.bin",
      "changed logo.png",
      "added new.key",
      "changed old/a.py",
      "added old/b.py",
    ]);
  });

  test.runIf(process.platform !== "win32")("in links and modes", async () => {
    const root = repository({
      a: "1",
      b: "1",
      "run.sh": "",
      moved: { link: "a" },
      flat: { link: "a" },
      same: { link: "a" },
    });
    for (const path of ["moved", "flat"]) rmSync(join(root, path));
    chmodSync(join(write(root, { moved: { link: "b" }, flat: "a", new: { link: "/" } }), "run.sh"), 0o755);
    expect(await changed(root)).toEqual([
      "changed flat (symbolic link)",
      "changed moved (symbolic link)",
      "added new (symbolic link)",
      "changed run.sh (file mode)",
    ]);
  });

  test("when a folder has become a link, or a file a folder", async () => {
    const root = repository({ "a/x.py": "", b: "" });
    const outside = join(folder(), "a");
    renameSync(join(root, "a"), outside);
    rmSync(join(root, "b"));
    write(root, { a: { link: outside }, "b/y.py": "" });
    expect(await changed(root)).toEqual(["added a (symbolic link)", "removed a/x.py", "removed b", "added b/y.py"]);
  });

  test("in line endings that git does not convert", async () => {
    expect(await changed(repository({ "a.sh": "a\n" }, { "a.sh": "a\r\n" }))).toEqual(["changed a.sh"]);
  });

  test.each(["--assume-unchanged", "--skip-worktree"])("in a file with %s", async (flag) => {
    const root = repository({ "a.py": "1", "b.py": "1" });
    git(root, "update-index", flag, "a.py", "b.py");
    expect(await changed(write(root, { "a.py": "2" }))).toEqual(["changed a.py"]);
  });

  test("in an edit that keeps the size and the time", async () => {
    const root = repository({ "a.py": "1" });
    touch(root, "a.py");
    git(root, "add", "a.py");
    await new Promise((resolve) => setTimeout(resolve, 20));
    touch(write(root, { "a.py": "2" }), "a.py");
    expect(await changed(root)).toEqual(["changed a.py"]);
  });

  test("in unsaved text", async () => {
    const buffers = { "a.py": "2", "b.py": "" };
    expect(await changed(repository({ "a.py": "1" }), "HEAD", buffers)).toEqual(["changed a.py", "added b.py"]);
  });

  test.runIf(process.platform === "linux")("under a name that is not UTF-8", async () => {
    const root = repository({});
    const file = Buffer.from(`${root}/caf\xe9.c`, "latin1");
    writeFileSync(file, "1");
    commit(root, {});
    expect(await changed(root)).toEqual([]);
    writeFileSync(file, "2");
    expect(await changed(root)).toEqual(["changed caf\uFFFD.c"]);
  });

  test("in a submodule's commit, and when one comes or goes", async () => {
    const root = repository({});
    git(root, "submodule", "add", repository({ "c.py": "1" }), "lib");
    expect(await changed(root)).toEqual(["added .gitmodules", "added lib/c.py"]);
    commit(root, {});
    expect(await changed(root)).toEqual([]);
    commit(join(root, "lib"), {});
    expect(await changed(root)).toEqual(["changed lib (submodule)"]);
    git(root, "submodule", "deinit", "--force", "lib");
    expect(await changed(root)).toEqual([]);
    expect(await changed(root, "HEAD~1")).toEqual(["added .gitmodules", "added lib (submodule)"]);
    git(root, "rm", "lib");
    expect(await changed(root)).toEqual(["changed .gitmodules", "removed lib (submodule)"]);
  });
});

describe("a clean checkout has no change", () => {
  test.each([
    ["core.autocrlf", ["-c", "core.autocrlf=true"], "", "a\nb\n"],
    ["core.autocrlf over committed CRLF", ["-c", "core.autocrlf=true"], "", "a\r\nb\r\n"],
    ["the eol attribute", [], "*.py text eol=crlf", "a\nb\n"],
    ["ident", [], "*.py ident", "# $Id$\n"],
    ["working-tree-encoding", [], "*.py working-tree-encoding=UTF-16LE eol=crlf", "é\n"],
  ])("with %s, until it is edited", async (_, options, attributes, text) => {
    const path = process.platform === "win32" ? "app/é.py" : 'app/"é"\n.py';
    const source = repository({ [path]: text }, { ".gitattributes": attributes });
    git(source, "add", ".gitattributes");
    git(source, "commit", "-m", "Convert");
    const root = clone(source, ...options);
    expect(await changed(root)).toEqual([]);
    touch(root, path);
    expect([await changed(root), await changed(join(root, "app"))]).toEqual([[], []]);
    expect(await changed(write(root, { [path]: "c\0" }))).toEqual([`changed ${path}`]);
  });

  test("where the file system has no links or modes, while those of its commits still count", async () => {
    const source = repository({ "run.sh": "", link: { link: "run.sh" } });
    git(source, "update-index", "--chmod=+x", "run.sh");
    git(source, "commit", "-m", "Let it run");
    const root = clone(source, "-c", "core.symlinks=false");
    git(root, "config", "core.fileMode", "false");
    chmodSync(join(root, "run.sh"), 0o644);
    touch(root, "link");
    expect([await changed(root), await changed(root, "HEAD~1")]).toEqual([[], ["changed run.sh (file mode)"]]);
  });

  test("with the content of an LFS pointer", async () => {
    const oid = createHash("sha256").update("content").digest("hex");
    const root = repository({ a: `version https://git-lfs.github.com/spec/v1\noid sha256:${oid}\nsize 7\n` });
    expect(await changed(write(root, { a: "content" }))).toEqual([]);
    expect(await changed(write(root, { a: "contest" }))).toEqual(["changed a"]);
  });

  test("with what another filter wrote", async () => {
    const filter = ["-c", "filter.case.smudge=tr a-z A-Z", "-c", "filter.case.clean=tr A-Z a-z"];
    const root = clone(repository({ ".gitattributes": "*.py filter=case", "a.py": "a" }), ...filter);
    expect(await changed(root)).toEqual([]);
    expect(await changed(write(root, { "a.py": "BB" }))).toEqual(["changed a.py"]);
  });

  test("with SHA-256 ids", async () => {
    const root = folder();
    git(root, "init", "--object-format=sha256");
    commit(root, { "a.py": "1" });
    touch(root, "a.py");
    expect(await changed(root)).toEqual([]);
  });
});

test.each(["x", "a=b", "é", "a.b", "unspecified"])("the filter %s does not run", async (name) => {
  const root = repository({ ".gitattributes": `* filter=${name} diff=${name}`, "a.py": "1" }, { "a.py": "2" });
  for (const key of ["clean", "smudge", "process"]) git(root, "config", `filter.${name}.${key}`, "touch ran");
  git(root, "config", `filter.${name}.required`, "true");
  git(root, "config", `diff.${name}.textconv`, "touch ran");
  expect(await changed(root)).toEqual(["changed a.py"]);
  expect(existsSync(join(root, "ran"))).toBe(false);
  expect(() => git(root, "hash-object", "a.py")).toThrow();
  expect(existsSync(join(root, "ran")), "plain git does run it").toBe(true);
});
