/** Opens the files in which one folder describes its Python project. */

import { pathIn, type RepoPath } from "../../../base/paths.ts";
import type { BuildProblem } from "../../../graph/build-map.ts";
import { Field } from "../../manifests/field.ts";
import type { Project } from "../../manifests/project.ts";
import { readTomlWithLines } from "../../manifests/toml.ts";
import { malformed } from "../../map/parts.ts";
import { readIni } from "./ini.ts";
import { readSetupScript } from "./setup-script.ts";

/** The field of a missing file is empty. */
export interface Manifests {
  readonly folder: RepoPath;
  readonly pyproject: Field;
  readonly setupCfg: Field;
  /** The arguments of `setup()`. */
  readonly setupScript: Field;
  readonly problems: readonly BuildProblem[];
}

export function nameFieldOf(manifests: Manifests): Field | undefined {
  return fieldOf(manifests, "name");
}

/** From the first of the places that may describe the distribution which has it. */
export function fieldOf({ pyproject, setupCfg, setupScript }: Manifests, key: string): Field | undefined {
  const tables = [pyproject.at("project"), pyproject.at("tool", "poetry"), setupCfg.at("metadata"), setupScript];
  return tables.map((table) => table.at(key)).find((field) => field.texts().length > 0);
}

export async function openManifests(project: Project, folder: RepoPath): Promise<Manifests> {
  const path = pathIn(folder, "setup.py");
  const script = hasScript(project, folder) ? await readSetupScript(project, path) : undefined;
  return manifestsWith(project, folder, () => script);
}

export function manifestsWith(
  project: Project,
  folder: RepoPath,
  readScript: (path: RepoPath) => Field | undefined,
): Manifests {
  const pathOf = (name: string): RepoPath => pathIn(folder, name);
  const [tomlPath, cfgPath, scriptPath] = [pathOf("pyproject.toml"), pathOf("setup.cfg"), pathOf("setup.py")];
  const toml = readTomlWithLines(project, tomlPath);
  const cfg = readIni(project, cfgPath);
  return {
    folder,
    pyproject: toml.top,
    setupCfg: Field.of(cfgPath, cfg.data, cfg.lines),
    setupScript: (hasScript(project, folder) && readScript(scriptPath)) || Field.of(scriptPath, undefined, []),
    problems: [...malformed(tomlPath, toml.diagnostics), ...malformed(cfgPath, cfg.diagnostics)],
  };
}

/** Within a package, `setup.py` is a module like any other. */
function hasScript(project: Project, folder: RepoPath): boolean {
  return project.hasFile(pathIn(folder, "setup.py")) && !(folder && project.hasFile(pathIn(folder, "__init__.py")));
}
