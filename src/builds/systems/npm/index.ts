import { baseName } from "../../../base/paths.ts";
import type { BuildSystem } from "../../build-system.ts";
import { readJson } from "../../manifests/json.ts";
import { readYaml } from "../../manifests/yaml.ts";
import { PNPM_WORKSPACE } from "./workspaces.ts";

const JSON_MANIFEST = /^(?:package|lerna|[jt]sconfig(?:\..+)?)\.json$/;

export const npm: BuildSystem = {
  name: "npm",
  isManifest: (path) => baseName(path) === PNPM_WORKSPACE || JSON_MANIFEST.test(baseName(path)),
  check: (project, path) => (baseName(path) === PNPM_WORKSPACE ? readYaml : readJson)(project, path).diagnostics,
  map: async (context) => (await import("./map.ts")).mapNpm(context),
};
