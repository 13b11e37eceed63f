/** Sizes on disk, in megabytes of a million bytes. */
import { existsSync, lstatSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

export function megabytesOf(files) {
  return [...new Set(files)].reduce((sum, file) => sum + lstatSync(file).size, 0) / 1e6;
}

export function filesUnder(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
}

/** The folders of the package that a file loads by `name`, and of all the installed packages that it needs. */
export function packageFolders(name, fromFile, found = new Set()) {
  const places = createRequire(fromFile).resolve.paths(`${name}/`);
  const folder = places.map((place) => join(place, name)).find(existsSync);
  if (!folder || found.has(realpathSync(folder))) return found;
  found.add(realpathSync(folder));
  const manifest = join(realpathSync(folder), "package.json");
  const { dependencies, optionalDependencies } = JSON.parse(readFileSync(manifest, "utf8"));
  for (const needed of Object.keys({ ...dependencies, ...optionalDependencies }))
    packageFolders(needed, manifest, found);
  return found;
}
