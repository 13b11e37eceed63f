/** Real processes on one index: killed at any moment, or all at work together. */
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import fc from "fast-check";
import { expect, test } from "vitest";
import { openRepository } from "../../src/index.ts";
import { folder, write } from "../scan/folder.ts";
import { EXECUTABLE, project } from "../support/portolan.ts";

const LIBRARY = new URL("../../dist/index.js", import.meta.url).href;
const INDEXER = `
  const { openRepository } = await import(${JSON.stringify(LIBRARY)});
  const repository = await openRepository(".");
  const controls = { onProgress: () => process.stdout.write(".") };
  await repository.callers({ target: "m0.c#f0", depth: 20 }, controls);
  await repository.index({}, controls);
  await repository.close();`;

/** The two editions differ in every file, and in whom each function calls. */
function edition(step) {
  const source = (n) => `int f${(n + step) % 60}(void);\nint f${n}(void) { return f${(n + step) % 60}(); }\n`;
  return Object.fromEntries(Array.from({ length: 60 }, (_, n) => [`m${n}.c`, source(n)]));
}

async function answersOf(root, cacheFolder) {
  const repository = await openRepository(root, { cacheFolder });
  // The question meets the index as the kill left it, with whichever files were linked.
  const answers = [await repository.callers({ target: "m40.c#f40", depth: 5 }), await repository.export()];
  await repository.close();
  return answers;
}

test("after kill -9 at any of 50 moments of answering, indexing and refreshing, the next answer is that of a fresh index", async () => {
  const { root, cache, env } = project(edition(1));
  const fresh = [await answersOf(folder(edition(1)), folder()), await answersOf(folder(edition(2)), folder())];
  /** Time runs from the first sign of work, so that no moment falls in Node's own start. */
  const index = async (killAfter) => {
    const child = spawn(process.execPath, ["--input-type=module", "-e", INDEXER], { cwd: root, env });
    const exit = once(child, "exit");
    await once(child.stdout, "data");
    const start = performance.now();
    if (killAfter !== undefined) await sleep(killAfter).then(() => child.kill("SIGKILL"));
    const [, signal] = await exit;
    return { wasKilled: signal === "SIGKILL", took: performance.now() - start };
  };
  const cold = (await index()).took;
  write(root, edition(2));
  const warm = (await index()).took;

  let kills = 0;
  for (const [round, percent] of fc.sample(fc.noBias(fc.nat(100)), { seed: 9, numRuns: 50 }).entries()) {
    const isCold = round % 5 === 0;
    if (isCold) rmSync(cache, { recursive: true });
    write(root, edition(1 + (round % 2)));
    if ((await index(((isCold ? cold : warm) * percent) / 100)).wasKilled) kills++;
    expect(await answersOf(root, cache), `round ${round}`).toEqual(fresh[round % 2]);
  }
  expect(kills).toBeGreaterThan(0);
}, 300_000);

test("eight processes see every edit made before they began, while the files go on changing", async () => {
  const { root, env } = project({ "pay.h": "static void pay(void) {}\n" });
  const staging = folder();
  const save = (path, name) => {
    write(staging, { [path]: `#include "pay.h"\nvoid ${name}(void) { pay(); }\n` });
    renameSync(join(staging, path), join(root, path));
  };
  const user = async (_, id) => {
    for (let round = 0; round < 3; round++) {
      save(`user${id}.c`, `edited${id}x${round}`);
      save(`new${id}x${round}.c`, `added${id}x${round}`);
      const { stdout, stderr } = await promisify(execFile)(process.execPath, [EXECUTABLE, "callers", "pay", "--json"], {
        cwd: root,
        env,
      });
      const added = Array.from({ length: round + 1 }, (_, each) => `added${id}x${each}`);
      const own = new Set(stdout.match(new RegExp(`(added|edited)${id}x\\d`, "g")));
      expect({ own, stderr }).toEqual({ own: new Set([`edited${id}x${round}`, ...added]), stderr: "" });
    }
  };
  await Promise.all(Array.from({ length: 8 }, user));
});

test("processes that link different parts of one index at once each get a whole index's answer", async () => {
  const [{ root, env, text }, whole] = [project(edition(1)), await project(edition(1)).open()];
  await whole.index();
  text("find", "f0");
  const ask = async (_, id) => {
    const target = `m${id * 10}.c#f${id * 10}`;
    const args = [EXECUTABLE, "callers", target, "--depth", "12", "--json"];
    const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: root, env });
    expect(stdout.trim()).toBe(JSON.stringify(await whole.callers({ target, depth: 12 })));
  };
  await Promise.all(Array.from({ length: 6 }, ask));
});
