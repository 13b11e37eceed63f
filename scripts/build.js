/** Builds `dist/`. With `--types` it adds the library's type declarations, which take far longer than the rest. */
import { installIfNeeded } from "./install.js";

installIfNeeded();
// Imported late, since they need what has just been installed.
const { bundle } = await import("./bundle.js");
await bundle();
if (process.argv.includes("--types")) {
  const { writeDeclarations } = await import("./declarations.js");
  writeDeclarations();
}
