import type { Diagnostic } from "../graph/model.ts";
import type { RepoPath } from "../graph/paths.ts";
import type { Project } from "./project.ts";

/** One family of manifests. Its folder also exports the readers that languages call to find their modules. */
export interface BuildSystem {
  readonly name: string;
  isManifest(path: RepoPath): boolean;
  /** What is wrong with a manifest, for the user to see. Readers never throw: they give what they could read. */
  check(project: Project, manifest: RepoPath): readonly Diagnostic[];
}
