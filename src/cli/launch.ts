#!/usr/bin/env node
/**
 * The executable. It loads the chunks of `main.ts` together with the bytecode that the build kept of them.
 *
 * A fifth of a refresh would go to compiling functions on their first call. Node's own cache is taken before any has
 * run, so it holds none of them. The bytecode serves only the Node that built it, under its default flags.
 */
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { Script } from "node:vm";

const FOLDER = join(import.meta.dirname, "cli");
const MAIN = "./main.cjs";
const ENGINE = `${process.versions.v8}-${process.platform}-${process.arch}`;

const requireOutside = createRequire(join(FOLDER, MAIN));
const modules = new Map<string, { exports: unknown }>();

/** What has been loaded, by the file for its bytecode. The build saves them. */
export const scripts = new Map<string, Script>();

function load(specifier: string): unknown {
  if (!specifier.startsWith("./")) return requireOutside(specifier);
  const loaded = modules.get(specifier);
  if (loaded) return loaded.exports;

  const filename = join(FOLDER, specifier);
  const bytecode = `${filename}.${ENGINE}.bytecode`;
  const script = new Script(`(function(exports,require,module,__filename,__dirname){${readFileSync(filename)}\n})`, {
    // The bytecode holds this name, so it must not depend on where the package was built.
    filename: specifier,
    cachedData: existsSync(bytecode) ? readFileSync(bytecode) : undefined,
  });
  const module = { exports: {} };
  scripts.set(bytecode, script);
  modules.set(specifier, module);
  script.runInThisContext()(module.exports, load, module, filename, FOLDER);
  return module.exports;
}

load(MAIN);
