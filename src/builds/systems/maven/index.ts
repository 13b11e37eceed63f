import { baseName } from "../../../base/paths.ts";
import type { BuildSystem } from "../../build-system.ts";

export const maven: BuildSystem = {
  name: "maven",
  isManifest: (path) => baseName(path) === "pom.xml",
  map: async (context) => (await import("./map.ts")).mapMaven(context),
};
