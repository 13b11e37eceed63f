import { appendFileSync, existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { findRoot } from "../../src/scan/work-tree.ts";
import { folder, git, repository, scan, write } from "./folder.ts";

afterEach(() => vi.unstubAllEnvs());

describe("the root", () => {
  test("is the enclosing work tree, else the folder", () => {
    const root = repository({ "src/a.ts": "" });
    expect(findRoot(join(root, "src"))).toBe(root);
    const plain = folder({ "src/a.ts": "", ".git/not-a-repository": "" });
    expect(findRoot(join(plain, "src"))).toBe(join(plain, "src"));
  });

  test("must be a folder", async () => {
    const root = folder({ "a.ts": "" });
    expect(() => findRoot(join(root, "gone"))).toThrow(/gone: no such folder$/);
    await expect(scan(join(root, "a.ts"))).rejects.toThrow(/a\.ts: not a folder$/);
  });

  test("may be reached through a link", async () => {
    const links = folder({ project: { link: repository({ "a.ts": "" }) } });
    expect(await scan(join(links, "project"))).toEqual(["a.ts"]);
  });
});

describe.each(["git", "no git"])("with %s", (mode) => {
  async function list(root) {
    if (mode === "no git") vi.stubEnv("PATH", folder());
    return scan(root);
  }

  test("files that are not ignored are listed in order, whatever their folder is called", async () => {
    const root = repository(
      { ".gitignore": "/dist\n*.log\n", "src/build/b.ts": "", "src/dist/d.ts": "", "Z.ts": "" },
      { "dist/a.js": "", "src/x.log": "", "env/é 日本.py": "", "-n.ts": "", "local.ts": "" },
    );
    write(root, { ".git/info/exclude": "local.ts\n" });
    expect(await list(root)).toEqual([
      "-n.ts",
      ".gitignore",
      "Z.ts",
      "env/é 日本.py",
      "src/build/b.ts",
      "src/dist/d.ts",
    ]);
  });

  test("a .gitignore may have a byte-order mark and CRLF", async () => {
    const root = repository({}, { ".gitignore": "\uFEFFa.ts\r\nb.ts\r\n", "a.ts": "", "b.ts": "", "c.ts": "" });
    expect(await list(root)).toEqual([".gitignore", "c.ts"]);
  });

  test("an inner .gitignore can bring a folder back", async () => {
    const files = { ".gitignore": "build/\n*.o", "a/.gitignore": "!build/", "a/build/x.c": "", "a/build/x.o": "" };
    expect(await list(repository({}, files))).toEqual([".gitignore", "a/.gitignore", "a/build/x.c"]);
  });

  test("deleted files are gone, and a file may have become a folder", async () => {
    const root = repository({ "a.ts": "", "old/b.ts": "", c: "" });
    for (const path of ["a.ts", "old", "c"]) rmSync(join(root, path), { recursive: true });
    expect(await list(write(root, { "c/d.ts": "" }))).toEqual(["c/d.ts"]);
  });

  test("a folder may have become a file", async () => {
    const root = repository({ "a/b/c.ts": "" });
    rmSync(join(root, "a"), { recursive: true });
    expect(await list(write(root, { a: "" }))).toEqual(["a"]);
  });

  test("a subfolder inherits its work tree's rules", async () => {
    const root = repository({ ".gitignore": "*.log", "app/a.ts": "", "b.ts": "" }, { "app/c.ts": "", "app/x.log": "" });
    expect(await list(join(root, "app"))).toEqual(["a.ts", "c.ts"]);
  });

  test("an ignored subfolder that is asked for follows its own rules", async () => {
    const files = { "tmp/app/a.ts": "", "tmp/app/b.ts": "", "tmp/app/.gitignore": "b.ts" };
    expect(await list(join(repository({ ".gitignore": "tmp/" }, files), "tmp/app"))).toEqual([".gitignore", "a.ts"]);
  });

  test("submodules and nested repositories follow their own rules", async () => {
    const root = repository({ ".gitignore": "*.c" }, { "nested/n.c": "", "nested/n.o": "" });
    git(root, "submodule", "add", repository({ "s.c": "", ".gitignore": "*.o" }), "sub");
    git(join(root, "nested"), "init");
    write(root, { "sub/new.c": "", "sub/s.o": "", "nested/.git/info/exclude": "*.o" });
    expect(await list(root)).toEqual([
      ".gitignore",
      ".gitmodules",
      "nested/n.c",
      "sub/.gitignore",
      "sub/new.c",
      "sub/s.c",
    ]);
  });

  test("a second work tree inside the first adds no copies", async () => {
    const root = repository({ "a.ts": "" });
    git(root, "worktree", "add", "trees/fix");
    expect(await list(root)).toEqual(["a.ts", "trees/fix: another git work tree"]);
    expect(await list(join(root, "trees/fix"))).toEqual(["a.ts"]);
  });

  test("a linked work tree follows the excludes of its repository", async () => {
    const [main, linked] = [repository({ "a.ts": "" }, { ".git/info/exclude": "b.ts" }), folder()];
    git(main, "worktree", "add", "--detach", linked);
    expect(await list(write(linked, { "b.ts": "" }))).toEqual(["a.ts"]);
  });

  test("folders that a tool filled are listed once, and look-alikes are source", async () => {
    const root = repository(
      {},
      {
        "web/node_modules/a/index.js": "",
        "web/node_modules/a/node_modules/b/index.js": "",
        "py311/pyvenv.cfg": "",
        "py311/lib/site.py": "",
        "out/CMakeCache.txt": "",
        "vendor/autoload.php": "",
        "vendor/composer/installed.json": "",
        "venv/create.py": "",
        "target/triple.rs": "",
      },
    );
    expect(await list(root)).toEqual([
      "out: CMake build folder",
      "py311: Python virtual environment",
      "target/triple.rs",
      "vendor: installed Composer packages",
      "venv/create.py",
      "web/node_modules: installed npm packages",
    ]);
  });
});

describe("git", () => {
  test("keeps what it tracks, even if ignored or in node_modules", async () => {
    const root = repository({ ".gitignore": "*.js", "test/node_modules/a.js": "" });
    expect(await scan(root)).toEqual([".gitignore", "test/node_modules/a.js"]);
  });

  test("names a file in conflict once", async () => {
    const root = repository({ "a.ts": "1" });
    git(write(root, { "a.ts": "2" }), "stash");
    git(write(root, { "a.ts": "3" }), "commit", "-am", "Change");
    expect(() => git(root, "stash", "pop")).toThrow();
    expect(await scan(root)).toEqual(["a.ts"]);
  });

  test("reports a submodule that is not initialised", async () => {
    const root = repository({});
    git(root, "submodule", "add", repository({ "s.c": "" }), "sub");
    git(root, "submodule", "deinit", "--force", "sub");
    expect(await scan(root)).toEqual([".gitmodules", "sub: submodule that is not initialised"]);
    expect(await scan(join(root, "sub"))).toEqual([]);
  });

  test("lists each repository in a plain folder", async () => {
    const root = folder({ "notes.md": "" });
    git(root, "clone", repository({ ".gitignore": "*.js", "a.js": "" }), "one");
    expect(await scan(root)).toEqual(["notes.md", "one/.git: history of a checkout", "one/.gitignore", "one/a.js"]);
  });

  test("may refuse a repository, which is then walked", async () => {
    const root = repository({ ".gitignore": "*.log", "a.ts": "" }, { "x.log": "" });
    appendFileSync(join(root, ".git/config"), "[broken");
    expect(await scan(root)).toEqual([".gitignore", "a.ts"]);
  });

  test("is not misled by variables that a hook exports", async () => {
    const [root, other] = [repository({ ".gitignore": "*.ts", "a.ts": "" }), repository({ "b.ts": "" })];
    vi.stubEnv("GIT_DIR", join(other, ".git"));
    vi.stubEnv("GIT_INDEX_FILE", join(other, ".git/index"));
    expect(await scan(root)).toEqual([".gitignore", "a.ts"]);
  });

  test("runs no command that the repository configures", async () => {
    const root = repository({ "a.ts": "" });
    const marker = join(folder(), "ran");
    git(root, "config", "core.fsmonitor", `touch "${marker}" #`);
    expect(await scan(root)).toEqual(["a.ts"]);
    expect(existsSync(marker)).toBe(false);
    git(root, "ls-files", "--others");
    expect(existsSync(marker), "plain git does run it").toBe(true);
  });

  test.runIf(process.platform === "linux")("may name a file that is not UTF-8", async () => {
    const root = repository({});
    writeFileSync(Buffer.from(`${root}/caf\xe9.c`, "latin1"), "");
    expect(await scan(root)).toEqual(["caf\uFFFD.c: name is not valid UTF-8"]);
  });
});

test("walking agrees with git on any ignore rules", async () => {
  const folders = ["", "a/", "a/b/", "a/b/a/", "b/", "b/[b]/"];
  const files = Object.fromEntries(folders.flatMap((name) => ["x.c", "X.c", "y.o"].map((file) => [name + file, ""])));
  const [tracked, plain] = [repository({}, files), folder(files)];
  mkdirSync(join(plain, "empty"));
  const globs = ["*", "*/", "a", "/a", "b/", "a/b", "a/*", "a/**", "**/b", "*.o", "/x.c", "x.?", "b/**/x.c", "\\[b\\]"];
  const rule = fc.tuple(fc.constantFrom("", "!"), fc.constantFrom(...globs)).map((parts) => parts.join(""));
  const rules = fc.array(rule, { maxLength: 3 }).map((lines) => lines.join("\n"));
  await fc.assert(
    fc.asyncProperty(rules, rules, rules, async (top, a, b) => {
      for (const root of [tracked, plain]) write(root, { ".gitignore": top, "a/.gitignore": a, "b/.gitignore": b });
      expect(await scan(plain)).toEqual(await scan(tracked));
    }),
    { seed: 1, numRuns: 150 },
  );
});
