/** Faults of the machine: each ends in a message that names the cause, and the next run is right. */
import { spawnSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folder } from "../scan/folder.ts";
import { copyOfPackage, EXECUTABLE, project } from "../support/portolan.ts";

const SHOP = { "pay.py": "def pay(): pass\n", "shop.py": "from pay import pay\ndef order(): pay()\n" };

test.each([
  ["ends", "process.exit(7)", "it ended with status 7"],
  ["runs out of luck", 'setTimeout(() => { throw new Error("no luck"); })', "no luck"],
])("a worker that %s gives a message with the cause", (_, death, cause) => {
  const { env, runWith, json } = project({ ...SHOP, "long.md": "Enough prose to be worth a worker.\n".repeat(15_000) });
  const preload = join(folder({ "die.cjs": `if (!require("worker_threads").isMainThread) ${death};` }), "die.cjs");
  expect(runWith({ env: { ...env, NODE_OPTIONS: `--require "${preload}"` }, timeout: 60_000 }, "index")).toMatchObject({
    status: 2,
    stderr: `error: a thread that was indexing files stopped: ${cause}\n`,
  });
  expect(json("index").files).toBe(3);
});

describe.runIf(process.platform === "linux")("on Linux", () => {
  test("a disk with no room is named, and leaves the index as it was", () => {
    const { root, env, text } = project(SHOP);
    // Writes past a limit on file size fail as those to a full disk do.
    const limited = ['trap "" XFSZ; ulimit -f 100; exec "$@"', "sh", process.execPath, EXECUTABLE, "index"];
    const { status, stderr } = spawnSync("sh", ["-c", ...limited], { cwd: root, env, encoding: "utf8" });
    expect({ status, stderr }).toEqual({
      status: 2,
      stderr: expect.stringMatching(/^error: cannot use the index at .*disk.*PORTOLAN_CACHE_DIR/),
    });
    expect(text("callers", "pay")).toContain("order");
  });

  /** Root may read and write anything, so it runs a copy of the package as nobody. */
  function asPlainUser({ root, cache, config, env }, ...args) {
    const copy = copyOfPackage({
      "nobody.cjs": "if (process.getuid() === 0) { process.setgid(65534); process.setuid(65534); }",
    });
    for (const each of [copy, root, config]) chmodSync(each, 0o755);
    const command = ["--require", join(copy, "nobody.cjs"), join(copy, "dist/cli.js"), ...args];
    return (cacheMode) => {
      chmodSync(cache, cacheMode);
      return spawnSync(process.execPath, command, { cwd: root, env, encoding: "utf8" });
    };
  }

  test("a read-only cache folder is named, and an unreadable file is listed with the reason", () => {
    const shop = project(SHOP);
    chmodSync(join(shop.root, "pay.py"), 0);
    const statusWithCache = asPlainUser(shop, "status", "--json");
    expect(statusWithCache(0o555)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^error: cannot use the index at .*permission denied.*PORTOLAN_CACHE_DIR/),
    });
    expect(JSON.parse(statusWithCache(0o777).stdout).skipped).toEqual([
      { path: "pay.py", reason: "permission denied" },
    ]);
  });
});
