import { execFileSync } from "node:child_process";
import { chmodSync, rmSync, truncateSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { afterEach, describe, expect, test, vi } from "vitest";
import { scanWorkTree } from "../../src/scan/work-tree.ts";
import { folder, read, repository, scan, write } from "./folder.ts";

const MEGABYTE = 1024 * 1024;

describe("what is served", () => {
  test("listed files only", async () => {
    const root = repository({ ".gitignore": "ignored.ts", "src/a.ts": "a" }, { "ignored.ts": "x" });
    const snapshot = await scanWorkTree(join(root, "src"));
    expect(read(snapshot, "a.ts")).toBe("a");
    for (const path of ["../ignored.ts", "../.git/config", join(root, "src/a.ts"), "constructor"]) {
      expect(read(snapshot, path)).toEqual({ skipped: "no such file" });
    }
    rmSync(join(root, "src/a.ts"));
    expect(read(snapshot, "a.ts")).toEqual({ skipped: "no such file" });
  });

  test("never keys, credentials or .env, even when tracked or linked to", async () => {
    const withheld = [
      ".env",
      "app/.env.local",
      "prod.env",
      "tls/server.KEY",
      "id_ed25519",
      ".npmrc",
      ".aws/credentials",
    ];
    const kept = ["src/env.ts", ".env.d.ts", "src/key.rs", "id_rsa.pub", "credentials/tls.go"];
    const files = Object.fromEntries([...withheld, ...kept].map((path) => [path, "text"]));
    const snapshot = await scanWorkTree(repository({ ...files, "settings.txt": { link: ".env" } }));
    expect(snapshot.entries.filter((entry) => !entry.skipped).map((entry) => entry.path)).toEqual(kept.toSorted());
    for (const path of [...withheld, "settings.txt"]) expect(read(snapshot, path)).toHaveProperty("skipped");
  });

  test.runIf(process.getuid?.())("a folder that may not be read is reported", async () => {
    const root = repository({ "locked/deep/a.ts": "" });
    chmodSync(join(root, "locked"), 0);
    const entries = await scan(root).finally(() => chmodSync(join(root, "locked"), 0o755));
    expect(entries).toEqual(["locked/deep/a.ts: permission denied"]);
  });

  test("a named pipe does not block, before or after the scan", async () => {
    const root = folder({ "later.ts": "" });
    execFileSync("mkfifo", ["pipe.ts", ".gitignore"], { cwd: root });
    expect(await scan(root)).toEqual([".gitignore: not a regular file", "later.ts", "pipe.ts: not a regular file"]);
    const snapshot = await scanWorkTree(root);
    rmSync(join(root, "later.ts"));
    execFileSync("mkfifo", ["later.ts"], { cwd: root });
    expect(read(snapshot, "later.ts")).toEqual({ skipped: "not a regular file" });
  });
});

describe.each([folder, repository])("links in a $name", (make) => {
  test("give no duplicates and never lead outside", async () => {
    const outside = folder({ "o.ts": "outside" });
    const root = make({
      "src/a.ts": "inside",
      "src/loop": { link: ".." },
      "copy.ts": { link: "src/a.ts" },
      "out.ts": { link: join(outside, "o.ts") },
      out: { link: outside },
      self: { link: "self" },
    });
    expect(await scan(root)).toEqual([
      "copy.ts: symbolic link to src/a.ts",
      "out: symbolic link that leaves the repository",
      "out.ts: symbolic link that leaves the repository",
      "self: broken symbolic link",
      "src/a.ts",
      "src/loop: symbolic link to .",
    ]);
    const snapshot = await scanWorkTree(root);
    expect(read(snapshot, "copy.ts")).toBe("inside");
    for (const path of ["out.ts", "out/o.ts", "src/loop"]) expect(read(snapshot, path)).toHaveProperty("skipped");
  });

  test("do not open ignored files", async () => {
    const root = write(make({ ".gitignore": "private.json", "package.json": { link: "private.json" } }), {
      "private.json": "{}",
    });
    expect(read(await scanWorkTree(root), "package.json")).toEqual({ skipped: "symbolic link to private.json" });
  });

  test("may replace a file or a folder at any time", async () => {
    const outside = folder({ "a.ts": "outside" });
    const root = make({ "src/a.ts": "inside", "b.ts": "inside" });
    const before = await scanWorkTree(root);
    for (const path of ["src", "b.ts"]) rmSync(join(root, path), { recursive: true });
    write(root, { src: { link: outside }, "b.ts": { link: join(outside, "a.ts") } });
    for (const path of ["src/a.ts", "b.ts"]) expect(read(before, path)).toHaveProperty("skipped");
    expect(await scan(root)).toEqual([
      "b.ts: symbolic link that leaves the repository",
      "src: symbolic link that leaves the repository",
    ]);
  });
});

describe("size", () => {
  test("limits what is indexed, and manifests stay readable beyond that", async () => {
    const sizes = { "a.ts": 4 * MEGABYTE, "b.ts": 4 * MEGABYTE + 1, "c.json": MEGABYTE + 1, "d.json": 65 * MEGABYTE };
    const root = folder();
    for (const [path, size] of Object.entries(sizes)) truncateSync(join(write(root, { [path]: "" }), path), size);
    expect(await scan(root)).toEqual([
      "a.ts",
      "b.ts: larger than 4 MB",
      "c.json: larger than 1 MB",
      "d.json: larger than 1 MB",
    ]);
    const snapshot = await scanWorkTree(root);
    expect(snapshot.read("c.json").length).toBe(MEGABYTE + 1);
    expect(snapshot.read("d.json")).toEqual({ skipped: "larger than 64 MB" });
  });
});

describe("compile_commands.json", () => {
  test("is readable at the root or one folder down, though ignored, large or a link", async () => {
    const large = " ".repeat(2 * MEGABYTE);
    const root = repository(
      { ".gitignore": "build\nout\ncompile_commands.json" },
      {
        "build/compile_commands.json": large,
        "out/debug/compile_commands.json": "[]",
        "compile_commands.json": { link: "out/debug/compile_commands.json" },
      },
    );
    expect(await scan(root)).toEqual([
      ".gitignore",
      "build/compile_commands.json: compilation database, read for include paths only",
      "compile_commands.json: compilation database, read for include paths only",
    ]);
    const snapshot = await scanWorkTree(root);
    expect(read(snapshot, "build/compile_commands.json").length).toBe(large.length);
    expect(read(snapshot, "compile_commands.json")).toBe("[]");
  });

  test("is not read from outside", async () => {
    const outside = folder({ "compile_commands.json": "[]" });
    const root = folder({ build: { link: outside }, "compile_commands.json": { link: "build/compile_commands.json" } });
    const snapshot = await scanWorkTree(root);
    for (const path of ["compile_commands.json", "build/compile_commands.json"]) {
      expect(read(snapshot, path)).toHaveProperty("skipped");
    }
  });
});

describe("a stamp", () => {
  afterEach(() => vi.useRealTimers());

  async function stampAt(root, now) {
    vi.setSystemTime(now);
    return (await scanWorkTree(root)).entries[0].stamp;
  }

  test("is absent just after an edit, and steady later", async () => {
    const root = folder({ "a.ts": "1" });
    const written = Date.now();
    expect(await stampAt(root, written)).toBeUndefined();
    const stamp = await stampAt(root, written + 60_000);
    expect(stamp).toBeTypeOf("string");
    expect(await stampAt(root, written + 120_000)).toBe(stamp);
  });

  test("changes with an edit that keeps the size and restores the time", async () => {
    const root = folder();
    const later = Date.now() + 60_000;
    const save = (text) => utimesSync(join(write(root, { "a.ts": text }), "a.ts"), 1000, 1000);
    save("1");
    const first = await stampAt(root, later);
    await setTimeout(50);
    save("2");
    expect(await stampAt(root, later)).not.toBe(first);
  });
});
