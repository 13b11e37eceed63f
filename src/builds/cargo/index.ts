import type { BuildSystem } from "../build-system.ts";

export const cargo: BuildSystem = { name: "cargo", isManifest: () => false, check: () => [] };
