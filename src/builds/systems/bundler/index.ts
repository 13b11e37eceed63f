import { baseName } from "../../../base/paths.ts";
import type { BuildSystem } from "../../build-system.ts";

/** It has no `check`: its manifests are Ruby, so their syntax errors are reported as those of any source file. */
export const bundler: BuildSystem = {
  name: "bundler",
  // A library may well have a module called `gems`.
  isManifest: (path) => path.endsWith(".gemspec") || path === "gems.rb" || baseName(path) === "Gemfile",
  map: async (context) => (await import("./map.ts")).mapBundler(context),
};
