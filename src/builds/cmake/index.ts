import type { BuildSystem } from "../build-system.ts";

export const cmake: BuildSystem = { name: "cmake", isManifest: () => false, check: () => [] };
