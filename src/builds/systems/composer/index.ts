import { baseName } from "../../../base/paths.ts";
import type { BuildSystem } from "../../build-system.ts";
import { COMPOSER_JSON, composerManifest } from "./manifest.ts";

export const composer: BuildSystem = {
  name: "composer",
  isManifest: (path) => baseName(path) === COMPOSER_JSON,
  check: (project, path) => composerManifest(project, path).diagnostics,
  map: async (context) => (await import("./map.ts")).mapComposer(context),
};
