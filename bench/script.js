/** What the scripts of this folder share: their arguments, a scratch folder, and how they end. */
import { mkdtempSync, realpathSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { InvalidArgumentError } from "commander";
import { CALLER_FOLDER } from "../scripts/paths.js";

/** Runs `main` with a folder that is removed at the end, also after Ctrl-C. An error gives status 2. */
export async function withScratch(main) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "portolan-bench-")));
  const remove = () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  process.on("exit", remove);
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(130));
  try {
    await main(scratch);
  } catch (error) {
    console.error(`error: ${error.message}`);
    process.exitCode = 2;
  }
}

export function parseCount(text) {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("It must be a whole number above 0.");
  return Number(text);
}

export function parseFile(text) {
  const path = resolve(CALLER_FOLDER, text);
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) throw new InvalidArgumentError("There is no such file.");
  return path;
}

export function parseFiles(text, earlier = []) {
  return [...earlier, parseFile(text)];
}

export function parseFolder(text) {
  const path = resolve(CALLER_FOLDER, text);
  const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory();
  if (!isFolder) throw new InvalidArgumentError("There is no such folder.");
  return realpathSync(path);
}

export function parseFolders(text, earlier = []) {
  return [...earlier, parseFolder(text)];
}
