/** Preloaded into a run of the executable, it saves the bytecode of the chunks when that ends. */
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import v8 from "node:v8";
import { EXECUTABLE } from "./paths.js";

// Bytecode is valid only under the flags that it was saved with, and a command starts with the default ones.
v8.setFlagsFromString = () => {};

const { scripts } = await import(pathToFileURL(EXECUTABLE).href);
process.on("exit", () => {
  for (const [file, script] of scripts) writeFileSync(file, script.createCachedData());
});
