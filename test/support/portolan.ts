/** Runs the built executable, or opens the library, on a real folder with a cache and settings of its own. */
import { spawnSync } from "node:child_process";
import { cpSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { openRepository } from "../../src/index.ts";
import { folder } from "../scan/folder.ts";
import { filesOf } from "./chart.ts";

export const EXECUTABLE = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

/** A new folder with the built package and `files`, for a test that changes the package or who may read it. */
export function copyOfPackage(files = {}) {
  const copy = folder(files);
  for (const part of ["dist", "package.json"])
    cpSync(join(dirname(EXECUTABLE), "..", part), join(copy, part), { recursive: true });
  return copy;
}

/** The fixture is a string as for `chart`, or an object from paths to contents. */
export function project(fixture) {
  const root = folder(typeof fixture === "string" ? Object.fromEntries(filesOf(fixture)) : fixture);
  const [cache, config] = [folder(), folder()];
  const env = { ...process.env, PORTOLAN_CACHE_DIR: cache, PORTOLAN_CONFIG_DIR: config };
  const runWith = (options, ...args) =>
    spawnSync(process.execPath, [EXECUTABLE, ...args], {
      cwd: root,
      env,
      encoding: "utf8",
      maxBuffer: Infinity,
      ...options,
    });
  const run = (...args) => runWith({}, ...args);
  const text = (...args) => {
    const { status, stdout, stderr } = run(...args);
    if (status !== 0) throw new Error(`portolan ${args.join(" ")} ended with ${status}: ${stderr}`);
    return stdout;
  };
  const open = async () => {
    const repository = await openRepository(root, { cacheFolder: cache });
    onTestFinished(() => repository.close());
    return repository;
  };
  return { root, cache, config, env, run, runWith, text, json: (...args) => JSON.parse(text(...args, "--json")), open };
}
