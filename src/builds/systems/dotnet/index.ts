import { baseName } from "../../../base/paths.ts";
import type { BuildSystem } from "../../build-system.ts";
import { buildFile, isProjectFile, isSolutionFile } from "./manifest.ts";

const READ_FOR_LINKING = /\.csproj$|^Directory\.Build\.(props|targets)$/;

export const dotnet: BuildSystem = {
  name: "dotnet",
  isManifest: (path) => isProjectFile(path) || isSolutionFile(path) || READ_FOR_LINKING.test(baseName(path)),
  check: (project, path) => (READ_FOR_LINKING.test(baseName(path)) ? buildFile(project, path).diagnostics : []),
  map: async (context) => (await import("./map.ts")).mapDotnet(context),
};
