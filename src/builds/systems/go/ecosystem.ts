import type { Project } from "../../manifests/project.ts";
import type { Ecosystem, LocalPackage, Need } from "../../siblings/ecosystem.ts";
import { type GoManifest, goManifest } from "./manifest.ts";
import { isReplaced, modulesBuiltWith } from "./modules.ts";

/** A module's version is in no file: it is a tag. */
export const GO: Ecosystem = {
  manager: "go",
  packagesIn: (project) => project.filesNamed("go.mod").map((path) => packageOf(project, goManifest(project, path))),
};

function packageOf(project: Project, module: GoManifest): LocalPackage {
  const needs = [...modulesBuiltWith(project, module)].flatMap(([name, folder]): Need | [] => {
    const required = module.requirements.get(name);
    if (folder === undefined && (!required || isReplaced(project, module, name))) return [];
    const evidence = { path: module.path, line: required?.line ?? module.line };
    return { name, version: required?.version, folder, scope: "runtime", evidence };
  });
  return { folder: module.folder, name: module.modulePath, needs };
}
