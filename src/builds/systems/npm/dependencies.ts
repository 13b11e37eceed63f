/** Sorts what a `package.json` asks for into packages of the repository and outside ones. */

import { joinPath, type RepoPath } from "../../../base/paths.ts";
import type { BuildProblem } from "../../../graph/build-map.ts";
import type { Field } from "../../manifests/field.ts";
import type { Project } from "../../manifests/project.ts";
import { missingFolder, type Needs, noNeeds } from "../../map/parts.ts";
import { LINKED_FOLDER, localPackage } from "./workspaces.ts";

export const DEPENDENCY_SCOPES = [
  ["dependencies", "runtime"],
  ["peerDependencies", "runtime"],
  ["optionalDependencies", "runtime"],
  ["devDependencies", "test"],
] as const;

/** `ids` are those of the mapped packages, by folder. */
export function needsOf(project: Project, manifest: Field, pnpm: Field, ids: ReadonlyMap<RepoPath, string>): Needs {
  const needs = noNeeds();
  for (const [field, scope] of DEPENDENCY_SCOPES) {
    for (const [name, entry] of manifest.at(field).entries()) {
      const { evidence, text = "" } = entry;
      const local = localPackage(project, manifest.folder, name);
      const to = local && ids.get(local.folder);
      const problem = local ? undefined : missingLink(project, name, entry);
      if (problem) needs.problems.push(problem);
      else if (to && local.folder !== manifest.folder)
        (scope === "test" ? needs.testEdges : needs.edges).push({ to, evidence });
      else if (!local)
        needs.packages.push({
          manager: "npm",
          name,
          version: rangeInCatalog([pnpm], name, text) || undefined,
          scope,
          evidence,
        });
    }
  }
  return needs;
}

function missingLink(project: Project, name: string, { text = "", evidence, folder }: Field): BuildProblem | undefined {
  const written = LINKED_FOLDER.exec(text)?.[1];
  if (written !== undefined) {
    const target = joinPath(folder, written);
    const isArchive = target !== undefined && project.hasFile(target);
    return isArchive ? undefined : missingFolder(evidence, written, target, "package.json");
  }
  if (!text.startsWith("workspace:")) return undefined;
  const message = `the workspace has no package named ${name}`;
  return {
    ...evidence,
    category: "broken_dependency",
    message,
    suggestion: "Correct the name, or list the package as a member.",
  };
}

/**
 * The range itself, or the one that `catalog:` stands for, if it is found. `settings` are the files at the top of a
 * workspace that may hold catalogs.
 */
export function rangeInCatalog(settings: readonly Field[], name: string, written: string): string | undefined {
  if (!written.startsWith("catalog:")) return written;
  const catalog = written.slice("catalog:".length) || "default";
  const entries = [...settings, ...settings.map((each) => each.at("workspaces"))].flatMap((each) => [
    each.at("catalogs", catalog, name),
    ...(catalog === "default" ? [each.at("catalog", name)] : []),
  ]);
  return entries.find(({ exists }) => exists)?.text;
}
