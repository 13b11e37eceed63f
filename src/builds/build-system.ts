import type { RepoPath } from "../base/paths.ts";
import type { BuildMap } from "../graph/build-map.ts";
import type { Graph } from "../graph/graph.ts";
import type { Diagnostic } from "../graph/model.ts";
import type { Project } from "./manifests/project.ts";

/** One family of manifests. Its folder also exports the readers that languages call to find their modules. */
export interface BuildSystem {
  readonly name: string;
  isManifest(path: RepoPath): boolean;
  /**
   * What is wrong with a manifest that linking depends on, for the user to see. Readers never throw: they give what
   * they could read.
   */
  check?(project: Project, manifest: RepoPath): readonly Diagnostic[];
  /** Its part of the build map, in any order. It imports its code late, since indexing needs none of it. */
  map?(context: MapContext): Promise<BuildMap>;
}

export interface MapContext {
  /** The indexed files that `isManifest` accepts, sorted, without those of vendored code and test fixtures. */
  readonly manifests: readonly RepoPath[];
  readonly project: Project;
  readonly graph: Graph;
  /** Absent when the files are not on disk as they are here, as for an earlier revision. */
  readonly tools?: ToolAccess;
}

export interface ToolAccess {
  /** The user asked for the real build tool to be run, which runs the repository's code. */
  readonly configure: boolean;
  /** An existing build tree that the user named, as an absolute path. */
  readonly buildFolder?: string;
  /** This checkout's own folder in the cache, where a configured tree and its result are kept. It may not exist yet. */
  readonly cacheFolder: string;
  readonly timeLimitSeconds: number;
  readonly signal?: AbortSignal;
}
