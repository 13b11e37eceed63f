#!/usr/bin/env node
/** The executable. Node's compile cache serves only modules that are loaded after it is switched on. */
import module from "node:module";

// Node 20 has none, so its types do not name it.
(module as { enableCompileCache?(): unknown }).enableCompileCache?.();
// The build writes `main.ts` there.
module.createRequire(import.meta.url)("./cli/main.cjs");
