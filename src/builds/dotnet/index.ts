import type { BuildSystem } from "../build-system.ts";

export const dotnet: BuildSystem = { name: "dotnet", isManifest: () => false, check: () => [] };
