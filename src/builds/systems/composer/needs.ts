/** Sorts what a manifest asks for into packages of the repository and outside ones, and finds what is wrong with it. */
import { isWithin, joinPath, type RepoPath } from "../../../base/paths.ts";
import type { BuildProblem } from "../../../graph/build-map.ts";
import type { Project } from "../../manifests/project.ts";
import { malformed, type Needs, noNeeds } from "../../map/parts.ts";
import { pathOfEntry } from "./autoload.ts";
import type { ComposerManifest } from "./manifest.ts";
import { packagesAt, providerOf } from "./packages.ts";
import { vendorFolderOf } from "./runner.ts";

/** `ids` has the node of each manifest. */
export function needsOf(project: Project, manifest: ComposerManifest, ids: ReadonlyMap<RepoPath, string>): Needs {
  const needs = noNeeds();
  for (const { name, constraint, scope, evidence } of manifest.requirements) {
    const provider = providerOf(project, manifest, name);
    const to = provider && ids.get(provider.path);
    if (provider === manifest || (!provider && manifest.standsFor.includes(name))) continue;
    if (to) (scope === "test" ? needs.testEdges : needs.edges).push({ to, evidence });
    else needs.packages.push({ manager: "composer", name, version: constraint, scope, evidence });
  }
  return needs;
}

export function problemsOf(project: Project, manifest: ComposerManifest): BuildProblem[] {
  const { path, top, diagnostics } = manifest;
  // What follows a syntax error may have been misread.
  if (diagnostics.length > 0) return malformed(path, diagnostics);
  const prefixes = ["autoload", "autoload-dev"].flatMap((section) => top.at(section, "psr-4").entries());
  const unended = prefixes
    .filter(([prefix]) => prefix !== "" && !prefix.endsWith("\\"))
    .map(([prefix, { evidence }]) => ({
      ...evidence,
      message: `the PSR-4 prefix ${prefix} must end with a backslash`,
    }));
  const urls = manifest.pathRepositories.filter(({ text }) => !/^[~$%]/.test(text ?? ""));
  return [
    ...malformed(path, unended),
    ...packagesAt(project, manifest, urls).problems,
    ...missingFiles(project, manifest),
  ];
}

/** A folder for a namespace may be absent, but these may not. */
function missingFiles(project: Project, manifest: ComposerManifest): BuildProblem[] {
  const vendor = joinPath(manifest.folder, vendorFolderOf(manifest));
  const entries = ["autoload", "autoload-dev"].flatMap((section) =>
    ["files", "classmap"].flatMap((key) => manifest.top.at(section, key).items()),
  );
  return [...entries, ...manifest.top.at("bin").items()].flatMap((entry) => {
    const written = pathOfEntry(entry);
    if (!written || written.includes("*") || (vendor && isWithin(written, vendor))) return [];
    const path = project.realPath(written);
    if (project.hasFile(path) || project.hasFolder(path)) return [];
    return { ...entry.evidence, category: "missing_source_file", message: `${path} is not in the repository` };
  });
}
