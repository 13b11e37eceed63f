/** The stubs of languages and frameworks, as the build has extracted them: one file for each family of languages. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { getOrMake } from "../base/collections.ts";
import type { RepoPath } from "../base/paths.ts";
import { dialectOf } from "../languages/table.ts";
import type { ExtractedStub } from "../link/index.ts";

const byFamily = new Map<string, readonly ExtractedStub[]>();

export function stubsOf(family: string): readonly ExtractedStub[] {
  return getOrMake(byFamily, family, () => {
    const file = createRequire(import.meta.url).resolve(`#assets/stubs/${family}.json`);
    return JSON.parse(readFileSync(file, "utf8"));
  });
}

/** Code that runs from source, as in tests, may be newer than the build, so it extracts the stubs for these files itself. */
export async function extractStubsIfUnbuilt(paths: Iterable<RepoPath>): Promise<void> {
  if (!import.meta.url.endsWith(".ts")) return;
  const { extractStubs } = await import("./extract-stubs.ts");
  const sources = fileURLToPath(new URL("..", import.meta.url));
  for (const path of paths) {
    const family = dialectOf(path)?.language.rules.family;
    if (family && !byFamily.has(family)) byFamily.set(family, await extractStubs(sources, family));
  }
}
