import type { BuildSystem } from "../build-system.ts";

export const npm: BuildSystem = { name: "npm", isManifest: () => false, check: () => [] };
