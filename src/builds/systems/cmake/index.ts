/** CMake, and the compilation databases that it and other build tools write. */
import { baseName, extensionOf } from "../../../base/paths.ts";
import type { BuildSystem } from "../../build-system.ts";
import { readJson } from "../../manifests/json.ts";
import { DATABASE_FILE } from "./compile-commands.ts";
import { LISTS_FILE, readScript } from "./evaluate.ts";

export const cmake: BuildSystem = {
  name: "cmake",
  isManifest: (path) => [LISTS_FILE, DATABASE_FILE].includes(baseName(path)) || extensionOf(path) === ".cmake",
  check: (project, path) => (baseName(path) === DATABASE_FILE ? readJson : readScript)(project, path).diagnostics,
  map: async (context) => (await import("./map.ts")).mapCMake(context),
};
