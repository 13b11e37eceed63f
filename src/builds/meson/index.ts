import type { BuildSystem } from "../build-system.ts";

export const meson: BuildSystem = { name: "meson", isManifest: () => false };
