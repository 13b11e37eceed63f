/** Pastes what `impact` prints into a shell, before and after breaking the code. */
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { project } from "../../support/portolan.ts";

/** What the function under test returns. A test that expects 42 fails once it is broken. */
export const ANSWER = "41 + 1";

/**
 * The commands for a change to `path` must pass, and then fail once `ANSWER` in it is changed. A test may add a line to
 * the file named by `RAN`; `ran` has those of the run that passed.
 */
export function checkPasted(fixture, path, { env = {}, prepare = "" } = {}) {
  const repository = project(fixture);
  const { root, cache } = repository;
  const log = join(cache, "ran");
  const run = (script) => paste(script, root, { RAN: log, ...env });
  const expectPass = (script) => {
    const { status, output } = run(script);
    expect(status, output).toBe(0);
  };
  expectPass(prepare);
  const script = printedCommands(repository.text("impact", `./${path}`));
  rmSync(log, { force: true });
  expectPass(script);
  const ran = existsSync(log) ? readFileSync(log, "utf8").trim().split("\n").sort() : [];

  const file = join(root, path);
  writeFileSync(file, readFileSync(file, "utf8").replace(ANSWER, "41 + 2"));
  // Python and Maven tell an edit by the second in which it was made.
  const later = new Date(Date.now() + 1100);
  utimesSync(file, later, later);
  const { status, output } = run(script);
  expect(status, output).not.toBe(0);
  return { script, ran };
}

/** The indented paragraph without a title. */
export function printedCommands(text) {
  const block = text.split("\n\n").find((paragraph) => paragraph.startsWith("  "));
  expect(block, text).toBeDefined();
  return block.trimEnd().replace(/^ {2}/gm, "");
}

export function paste(script, cwd, env = {}) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(VITEST|TEST$|npm_(?!config_registry))/.test(name),
  );
  const { status, stdout, stderr } = spawnSync("sh", ["-c", script], {
    cwd,
    env: { ...Object.fromEntries(inherited), ...env },
    encoding: "utf8",
  });
  return { status, stdout, output: `${script}\n${stdout}${stderr}` };
}
