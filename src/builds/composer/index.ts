import type { BuildSystem } from "../build-system.ts";

export const composer: BuildSystem = { name: "composer", isManifest: () => false, check: () => [] };
