import type { BuildSystem } from "../build-system.ts";

export const gradle: BuildSystem = { name: "gradle", isManifest: () => false };
