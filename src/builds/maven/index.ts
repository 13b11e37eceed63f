import type { BuildSystem } from "../build-system.ts";

export const maven: BuildSystem = { name: "maven", isManifest: () => false };
