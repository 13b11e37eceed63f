import { baseName } from "../../graph/paths.ts";
import type { BuildSystem } from "../build-system.ts";
import { readToml } from "../manifest.ts";
import { readIni } from "./ini.ts";
import { LAYOUT_READERS } from "./layouts.ts";

export const python: BuildSystem = {
  name: "python",
  isManifest: (path) => LAYOUT_READERS.has(baseName(path)),
  check(project, manifest) {
    if (manifest.endsWith(".toml")) return readToml(project, manifest).diagnostics;
    return manifest.endsWith(".cfg") ? readIni(project, manifest).diagnostics : [];
  },
};
