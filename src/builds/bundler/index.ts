import type { BuildSystem } from "../build-system.ts";

export const bundler: BuildSystem = { name: "bundler", isManifest: () => false, check: () => [] };
