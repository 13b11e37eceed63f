/** The packages that a project takes in from the folders below it. */
import { isWithin, joinPath, pathIn, type RepoPath } from "../../../base/paths.ts";
import type { Evidence } from "../../../graph/model.ts";
import { globMatcher } from "../../manifests/globs.ts";
import type { Project } from "../../manifests/project.ts";
import { COMPOSER_JSON, type ComposerManifest, composerManifest } from "./manifest.ts";
import { manifestsAround, packagesAt, partsOf, providerOf } from "./packages.ts";

export interface Member {
  /** Of its manifest. */
  readonly path: RepoPath;
  /** Its code is loaded as the project's own, where a path repository only offers it. */
  readonly isPart: boolean;
  readonly evidence: Evidence;
}

export function membersOf(project: Project, manifest: ComposerManifest): readonly Member[] {
  return project.cached(findMembers, manifest.path);
}

/** A package and the projects around it that take it in, the outermost first. */
export function hostsOf(project: Project, manifest: ComposerManifest): ComposerManifest[] {
  const hosts: ComposerManifest[] = [];
  for (const around of manifestsAround(project, manifest.path)) {
    const takesIn = membersOf(project, around).some(({ path }) => hosts.some((host) => host.path === path));
    if (around === manifest || takesIn) hosts.unshift(around);
  }
  return hosts;
}

function findMembers(project: Project, path: RepoPath): Member[] {
  const manifest = composerManifest(project, path);
  const replaced = partsOf(manifest).flatMap(([name, { evidence }]) => {
    const part = providerOf(project, manifest, name);
    return part ? { path: part.path, isPart: true, evidence } : [];
  });
  const merged = ["include", "require"]
    .flatMap((key) => manifest.top.at("extra", "merge-plugin", key).items())
    .flatMap(({ text = "", evidence }) => {
      const matches = globMatcher([joinPath(manifest.folder, text) ?? ""]);
      return project
        .filesNamed(COMPOSER_JSON)
        .flatMap((file) => (matches(file) ? { path: file, isPart: true, evidence } : []));
    });
  const offered = manifest.pathRepositories.flatMap((url) =>
    packagesAt(project, manifest, [url]).folders.map((folder) => ({
      path: pathIn(folder, COMPOSER_JSON),
      isPart: false,
      evidence: url.evidence,
    })),
  );
  return [...replaced, ...merged, ...offered].filter(
    (each) => each.path !== path && isWithin(each.path, manifest.folder),
  );
}
