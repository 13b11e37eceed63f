/** Tests that check Portolan against a real build tool. */
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { isAbsolute } from "node:path";
import { test } from "vitest";

const TIME_LIMIT = 180_000;

/** Skipped by name where a tool is absent. In CI, which installs them all, that is a failure. */
export function testWithTool(tools, name, body) {
  const missing = [tools].flat().filter((tool) => !isInstalled(tool));
  if (missing.length === 0) return test(name, body, TIME_LIMIT);
  const title = `${name} (needs ${missing.join(" and ")})`;
  if (!process.env.CI) return test.skip(title, body);
  return test(title, () => {
    throw new Error(`${missing.join(" and ")} is not on the PATH; .ci/run installs it`);
  });
}

/** A program on the PATH, or a library at an absolute path. */
function isInstalled(tool) {
  if (isAbsolute(tool)) return existsSync(tool);
  const [program, ...args] = process.platform === "win32" ? ["where", tool] : ["sh", "-c", 'command -v "$0"', tool];
  return spawnSync(program, args).status === 0;
}
