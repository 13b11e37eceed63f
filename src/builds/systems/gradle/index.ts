import { baseName } from "../../../base/paths.ts";
import type { BuildSystem } from "../../build-system.ts";

export const gradle: BuildSystem = {
  name: "gradle",
  isManifest: (path) => /^(build|settings)\.gradle(\.kts)?$/.test(baseName(path)),
  map: async (context) => (await import("./map.ts")).mapGradle(context),
};
