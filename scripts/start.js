/** Runs Portolan from a checkout, first installing and building if need be. Only Portolan writes to stdout. */
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { CALLER_FOLDER, EXECUTABLE, ROOT } from "./paths.js";

if (isStale()) {
  const { installIfNeeded } = await import("./install.js");
  installIfNeeded();
  const { bundle } = await import("./bundle.js");
  await bundle();
}
process.chdir(CALLER_FOLDER);
process.argv[1] = EXECUTABLE;
await import(pathToFileURL(EXECUTABLE).href);

function isStale() {
  const built = statSync(EXECUTABLE, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const sources = ["src", "scripts"].flatMap((folder) => [
    folder,
    ...readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(folder, name)),
  ]);
  return ["package.json", "package-lock.json", ...sources].some(
    (path) => statSync(join(ROOT, path), { throwIfNoEntry: false })?.mtimeMs > built,
  );
}
