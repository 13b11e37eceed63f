/** The projects of a repository, and where the links to them lead. */
import { getOrMake } from "../../../base/collections.ts";
import type { RepoPath } from "../../../base/paths.ts";
import type { BuildEdge, BuildProblem } from "../../../graph/build-map.ts";
import type { Project } from "../../manifests/project.ts";
import type { Gap } from "../../map/gaps.ts";
import { missingFolder } from "../../map/parts.ts";
import { isProjectFile } from "./manifest.ts";
import { type DotnetProject, readProject } from "./project.ts";
import type { ProjectLink } from "./solutions.ts";

export interface Links {
  readonly edges: BuildEdge[];
  readonly gaps: Gap[];
  readonly problems: BuildProblem[];
}

export class ProjectGraph {
  private readonly files: Project;
  private readonly byPath = new Map<RepoPath | undefined, DotnetProject>();

  /** Reads the projects among the paths, and all that they refer to. */
  constructor(files: Project, paths: readonly RepoPath[]) {
    this.files = files;
    const wanted = new Set(paths);
    for (const path of wanted) {
      if (!isProjectFile(path) || !files.hasFile(path)) continue;
      const { references } = getOrMake(this.byPath, path, () => readProject(files, path));
      for (const reference of references) if (reference.path !== undefined) wanted.add(reference.path);
    }
  }

  all(): DotnetProject[] {
    return [...this.byPath.values()];
  }

  at(links: readonly ProjectLink[]): DotnetProject[] {
    return links.flatMap(({ path }) => this.byPath.get(path) ?? []);
  }

  /** Those whose code it can call. */
  usedBy({ references }: DotnetProject): DotnetProject[] {
    return this.at(references.filter(({ isTool }) => !isTool));
  }

  /** The project and all that it uses, nearest first. */
  closure(start: DotnetProject): DotnetProject[] {
    const found = new Set([start]);
    for (const project of found) for (const other of this.usedBy(project)) found.add(other);
    return [...found];
  }

  follow(written: readonly ProjectLink[]): Links {
    const links: Links = { edges: [], gaps: [], problems: [] };
    for (const { name, path, evidence } of written) {
      const project = this.byPath.get(path);
      if (project) links.edges.push({ to: project.id, evidence });
      else if (path === undefined || !this.files.hasFile(path))
        links.problems.push(missingFolder(evidence, name, path, "project file"));
      // The files of a shared project count for the projects that import it.
      else if (!/\.shproj$/i.test(path)) links.gaps.push({ what: "projects of other kinds are left out", evidence });
    }
    return links;
  }
}
