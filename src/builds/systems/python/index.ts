import { baseName } from "../../../base/paths.ts";
import type { BuildSystem } from "../../build-system.ts";
import { readToml } from "../../manifests/toml.ts";
import { readIni } from "./ini.ts";
import { LAYOUT_READERS } from "./layouts.ts";
import { isRequirementsFile } from "./requirement-files.ts";

export const python: BuildSystem = {
  name: "python",
  isManifest: (path) => LAYOUT_READERS.has(baseName(path)) || isRequirementsFile(path),
  check(project, manifest) {
    if (manifest.endsWith(".toml")) return readToml(project, manifest).diagnostics;
    return manifest.endsWith(".cfg") ? readIni(project, manifest).diagnostics : [];
  },
  map: async (context) => (await import("./map.ts")).mapPython(context),
};
