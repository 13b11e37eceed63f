import type { BuildSystem } from "../../build-system.ts";

export const bundler: BuildSystem = {
  name: "bundler",
  isManifest: (path) => path.endsWith(".gemspec"),
  // A gemspec is Ruby, so its syntax errors are reported as those of any source file.
  check: () => [],
};
