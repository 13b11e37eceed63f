import { linkSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { WatchedWorkTree } from "../../src/scan/watch.ts";
import { scanWorkTree } from "../../src/scan/work-tree.ts";
import { folder, git, read, repository, write } from "./folder.ts";

const contentsOf = (snapshot) => snapshot.entries.map(({ path, skipped }) => [path, skipped ?? read(snapshot, path)]);

/** `settle` scans until the snapshot is reused, which is the state that a missed change would be wrong in. */
function watched(root) {
  const tree = new WatchedWorkTree(root, () => {});
  onTestFinished(() => tree.close());
  const settle = async () => {
    for (let [last, tries] = [undefined, 0]; tries < 5; tries++) {
      const next = await tree.scan();
      if (next === last) return next;
      last = next;
    }
    throw new Error("the snapshot is never reused");
  };
  const notices = async (change) => {
    const before = await settle();
    change();
    const after = await tree.scan();
    expect(contentsOf(after)).toEqual(contentsOf(await scanWorkTree(root)));
    return after !== before;
  };
  return { notices };
}

describe.runIf(process.platform === "linux")("a watched work tree", () => {
  test("is not scanned again for changes deep in ignored or installed folders", async () => {
    const root = repository({ ".gitignore": "out/\n", "a.ts": "" }, { "out/x/a.js": "", "node_modules/m/a.js": "" });
    const { notices } = watched(root);
    expect(await notices(() => write(root, { "out/x/b.js": "", "node_modules/m/b.js": "" }))).toBe(false);
    expect(await notices(() => write(root, { "a.ts": "export {};" }))).toBe(true);
  });

  test("sees a file in a folder that was empty, no longer ignored, or made anew", async () => {
    const root = repository({ ".gitignore": "out/\n", "lib/a.ts": "" }, { "out/deep/a.ts": "" });
    mkdirSync(join(root, "empty/inner"), { recursive: true });
    const { notices } = watched(root);
    expect(await notices(() => write(root, { "empty/inner/a.ts": "" }))).toBe(true);
    expect(await notices(() => write(root, { ".gitignore": "" }))).toBe(true);
    expect(await notices(() => write(root, { "out/deep/b.ts": "" }))).toBe(true);
    await notices(() => {
      rmSync(join(root, "lib"), { recursive: true });
      write(root, { "lib/a.ts": "1" });
    });
    expect(await notices(() => write(root, { "lib/a.ts": "2" }))).toBe(true);
  });

  test("sees what git is told to track or ignore, from a root below the top too", async () => {
    const top = repository({ ".gitignore": "*.gen.ts\n", "app/a.ts": "" }, { "app/b.gen.ts": "", "app/c.ts": "" });
    const { notices } = watched(join(top, "app"));
    expect(await notices(() => git(top, "add", "--force", "app/b.gen.ts"))).toBe(true);
    expect(await notices(() => write(top, { ".gitignore": "c.ts\n" }))).toBe(true);
    expect(await notices(() => write(top, { ".git/info/exclude": "d.ts\n", "app/d.ts": "" }))).toBe(true);
  });

  const FILES = { ".gitignore": "out/\n", "app/a.ts": "", "lib/b.ts": "" };
  const linked = () => {
    const [main, top] = [repository(FILES), folder()];
    git(main, "worktree", "add", "--detach", top);
    return { root: top, top, common: join(main, ".git") };
  };
  const withSubmodule = () => {
    const root = repository({});
    git(root, "submodule", "add", repository(FILES), "sub");
    return { root, top: join(root, "sub"), common: join(root, ".git/modules/sub") };
  };
  const apart = () => {
    const [top, common] = [folder(), join(folder(), "git")];
    git(top, "clone", "--separate-git-dir", common, repository(FILES), ".");
    return { root: top, top, common };
  };
  test.each([
    ["a linked work tree", linked, ""],
    ["a subfolder of a linked work tree", linked, "app"],
    ["a submodule", withSubmodule, ""],
    ["a root that is a submodule", withSubmodule, "sub"],
    ["a work tree whose repository lies elsewhere", apart, ""],
  ])("sees the index, the excludes and a sparse checkout of %s", async (_, make, subfolder) => {
    const { root, top, common } = make();
    write(top, { "app/out/deep/c.ts": "", "app/new/d.ts": "" });
    const { notices } = watched(join(root, subfolder));
    expect(await notices(() => git(top, "add", "--force", "app/out/deep/c.ts"))).toBe(true);
    expect(await notices(() => write(top, { "app/out/deep/e/.gitignore": "" }))).toBe(true);
    expect(await notices(() => write(common, { "info/exclude": "new/\n" }))).toBe(true);
    expect(await notices(() => write(common, { "info/exclude": "" }))).toBe(true);
    expect(await notices(() => write(top, { "app/new/f.ts": "" }))).toBe(true);
    git(top, "commit", "-m", "Track it");
    expect(await notices(() => git(top, "sparse-checkout", "set", "--no-cone", "/*", "!out/"))).toBe(true);
    expect(await notices(() => git(top, "sparse-checkout", "disable"))).toBe(true);
  });

  test("sees files that only the repository around a submodule ignores", async () => {
    const { root, top } = withSubmodule();
    mkdirSync(join(top, "build"));
    const { notices } = watched(write(root, { ".gitignore": "build/\n" }));
    expect(await notices(() => write(top, { "build/a.ts": "" }))).toBe(true);
  });

  test("sees a tracked file come back to an ignored folder", async () => {
    const root = repository({ ".gitignore": "gen/\n", "src/gen/a.ts": "" });
    const { notices } = watched(root);
    await notices(() => rmSync(join(root, "src/gen/a.ts")));
    expect(await notices(() => write(root, { "src/gen/a.ts": "1" }))).toBe(true);
  });

  test.each([".gitignore", "portolan.json", "apps/.gitignore", "apps/portolan.json"])(
    "sees %s above the root come, change and go",
    async (path) => {
      const top = repository({}, { "apps/web/a.ts": "", "apps/web/old/b.ts": "" });
      const rules = (name) => ({ [path]: path.endsWith(".json") ? `{ "exclude": ["${name}"] }` : name });
      const { notices } = watched(join(top, "apps/web"));
      expect(await notices(() => write(top, rules("old")))).toBe(true);
      expect(await notices(() => write(top, rules("a.ts")))).toBe(true);
      expect(await notices(() => write(top, { "apps/web/old/c.ts": "" }))).toBe(true);
      expect(await notices(() => rmSync(join(top, path)))).toBe(true);
    },
  );

  test("sees the portolan.json around a submodule or a plain folder, and no other file there", async () => {
    const { root, top } = withSubmodule();
    const plain = folder({ "app/a.ts": "" });
    for (const [outer, inner] of [
      [root, top],
      [plain, join(plain, "app")],
    ]) {
      const { notices } = watched(inner);
      expect(await notices(() => write(outer, { "notes.txt": "" }))).toBe(false);
      expect(await notices(() => write(outer, { "portolan.json": '{ "exclude": ["a.ts"] }' }))).toBe(true);
    }
  });

  test("finds a change that brings no notice once its snapshot is 30 seconds old", async () => {
    const [root, outside] = [repository({ "a.ts": "" }), folder()];
    linkSync(join(root, "a.ts"), join(outside, "a.ts"));
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => void vi.useRealTimers());
    const { notices } = watched(root);
    expect(await notices(() => vi.setSystemTime(Date.now() + 29_000))).toBe(false);
    const editUnheard = () => {
      write(outside, { "a.ts": "export {};" });
      vi.setSystemTime(Date.now() + 1000);
    };
    expect(await notices(editUnheard)).toBe(true);
  });

  test("comes to rest with a split index", async () => {
    const root = repository({ "a.ts": "" });
    git(root, "update-index", "--split-index");
    expect(await watched(root).notices(() => {})).toBe(false);
  });

  test("equals a fresh scan straight after any change", async () => {
    const place = fc.constantFrom("a", "b", "a/c", "a/c/d");
    const change = fc.record({ kind: fc.constantFrom("write", "remove", "move", "make"), place, text: fc.string() });
    const apply = (root, { kind, place, text }) => {
      if (kind === "write") write(root, { [`${place}/file.ts`]: text });
      else if (kind === "remove") rmSync(join(root, place), { recursive: true, force: true });
      else mkdirSync(join(root, place), { recursive: true });
      if (kind !== "move" || place === "b") return;
      rmSync(join(root, "b"), { recursive: true, force: true });
      renameSync(join(root, place), join(root, "b"));
    };
    const property = fc.asyncProperty(fc.array(change, { minLength: 8 }), async (changes) => {
      const root = folder();
      const { notices } = watched(root);
      for (const each of changes) await notices(() => apply(root, each));
    });
    await fc.assert(property, { seed: 5, numRuns: 25 });
  });
});
