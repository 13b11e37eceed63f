import type { BuildSystem } from "../build-system.ts";

export const go: BuildSystem = { name: "go", isManifest: () => false, check: () => [] };
