import { baseName } from "../../../base/paths.ts";
import type { BuildSystem } from "../../build-system.ts";
import { readToml } from "../../manifests/toml.ts";
import { MANIFEST_NAME } from "./package.ts";

export const cargo: BuildSystem = {
  name: "cargo",
  isManifest: (path) => baseName(path) === MANIFEST_NAME,
  check: (project, manifest) => readToml(project, manifest).diagnostics,
  map: async (context) => (await import("./map.ts")).mapCargo(context),
};
