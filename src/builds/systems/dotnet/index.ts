import { baseName } from "../../../base/paths.ts";
import type { BuildSystem } from "../../build-system.ts";
import { buildFile } from "./manifest.ts";

export const dotnet: BuildSystem = {
  name: "dotnet",
  isManifest: (path) => /\.csproj$|^Directory\.Build\.(props|targets)$/.test(baseName(path)),
  check: (project, manifest) => buildFile(project, manifest).diagnostics,
};
