import { baseName } from "../../../base/paths.ts";
import type { BuildSystem } from "../../build-system.ts";
import { goManifest } from "./manifest.ts";

export const go: BuildSystem = {
  name: "go",
  isManifest: (path) => ["go.mod", "go.work"].includes(baseName(path)),
  check: (project, manifest) => goManifest(project, manifest).diagnostics,
  map: async (context) => (await import("./map.ts")).mapGo(context),
};
