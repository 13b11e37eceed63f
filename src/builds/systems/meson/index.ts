import { baseName } from "../../../base/paths.ts";
import type { BuildSystem } from "../../build-system.ts";

export const meson: BuildSystem = {
  name: "meson",
  isManifest: (path) => baseName(path) === "meson.build",
  map: async (context) => (await import("./map.ts")).mapMeson(context),
};
