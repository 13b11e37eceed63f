import type { BuildSystem } from "../build-system.ts";

export const python: BuildSystem = { name: "python", isManifest: () => false, check: () => [] };
