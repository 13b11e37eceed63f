/** Where things lie in the cache folder. All that is kept for one checkout is named `<checkout>.<something>`. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join, resolve } from "node:path";
import envPaths from "env-paths";
import { hashOf } from "../scan/text.ts";

const INDEX_SUFFIX = /(?<=-[\w-]{22}\.)[\da-f]{16}\.sqlite$/;

let stamp: string | undefined;

export function defaultCacheFolder(): string {
  return resolve(process.env.PORTOLAN_CACHE_DIR || envPaths("portolan", { suffix: "" }).cache);
}

/** A hash of the code that has a say in what an index holds. */
export function indexerStamp(): string {
  stamp ??= readFileSync(createRequire(import.meta.url).resolve("#assets/stamp"), "utf8");
  return stamp;
}

/**
 * The name is there for people who look in the folder, and the hash tells checkouts apart. The stamp keeps two
 * versions of Portolan that run side by side, as in an editor and a terminal, from rebuilding each other's index.
 */
export function indexLocation(cacheFolder: string, root: string): string {
  const name = basename(root).replace(/[^\w.-]/g, "_");
  return join(cacheFolder, `${name.slice(0, 40)}-${hashOf(root)}.${indexerStamp()}.sqlite`);
}

export function isIndexLocation(path: string): boolean {
  return INDEX_SUFFIX.test(path);
}

/** Where something else that is kept for the same checkout goes. */
export function besideIndex(location: string, suffix: string): string {
  return location.replace(INDEX_SUFFIX, suffix);
}

/** How the paths of all that is kept for the same checkout begin. */
export function stemOf(location: string): string {
  return besideIndex(location, "");
}
