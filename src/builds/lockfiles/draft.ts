/** What every reader of versions works with. */
import { unique } from "../../base/collections.ts";
import { baseName, type RepoPath } from "../../base/paths.ts";
import type { Graph } from "../../graph/graph.ts";
import type { Evidence } from "../../graph/model.ts";
import type { Project } from "../manifests/project.ts";
import type { Ecosystem, Installed, Inventory, Need, Resolution, Scope } from "./resolution.ts";

/** Readers add to its lists. */
export interface Survey extends Inventory {
  readonly project: Project;
  readonly graph: Graph;
  /** The repository's own files, with those that are too large to be indexed. */
  readonly paths: readonly RepoPath[];
  /** The folder in which the trees that Maven and Gradle have resolved are kept. */
  readonly treeCache: string | undefined;
}

export type Version = Pick<Installed, "version" | "doubt">;

/** A resolution in the making. */
export class Draft implements Resolution {
  readonly ecosystem: Ecosystem;
  readonly folder: RepoPath;
  readonly packages = new Map<string, Installed>();
  readonly needs: Need[] = [];

  constructor(ecosystem: Ecosystem, folder: RepoPath) {
    this.ecosystem = ecosystem;
    this.folder = folder;
  }

  /** A dependency of which only its manifest tells. `name` is the published one, where the need has an alias. */
  declare(need: Omit<Need, "to">, version: Version, name = need.name): void {
    const to = `declared ${name} ${version.version ?? version.doubt}`;
    if (!this.packages.has(to)) this.packages.set(to, { name, ...version, evidence: need.evidence, dependsOn: [] });
    this.needs.push({ ...need, to });
  }

  /** A version that is set for whatever needs the package, where no lockfile tells whether anything does. */
  pin(name: string, version: string, evidence: Evidence, scope?: Scope): void {
    const key = `declared ${name} ${version}`;
    if (!this.packages.has(key)) this.packages.set(key, { name, version, evidence, dependsOn: [], scope });
  }

  /** A dependency that is locked as these packages. With none, the lockfile is behind its manifest. */
  link(need: Omit<Need, "to">, keys: readonly string[], lockfile: RepoPath): void {
    if (keys.length === 0) this.declare(need, doubted(`it is not in ${baseName(lockfile)}, which may be out of date`));
    for (const to of keys) this.needs.push({ ...need, to });
  }
}

export function doubted(doubt: string): Version {
  return { version: undefined, doubt };
}

/** What is fetched from elsewhere may differ from the published version of the same number. */
export function fetchedFrom(source: string): Version {
  return doubted(`it comes from ${source}, not from the public registry`);
}

export function locked(version: string | undefined): Version {
  return version ? { version } : doubted("the lockfile gives it no version");
}

/** The next install may follow either file, so neither tells the version. */
export function outdated(asked: string, found: readonly Pick<Installed, "version">[], lockfile: RepoPath): Version {
  const versions = unique(found.flatMap(({ version }) => version ?? [])).join(" and ");
  return doubted(`${baseName(lockfile)} is out of date: it has ${versions}, where ${asked} is asked for`);
}

export function unpinned(asked: string | undefined): Version {
  return doubted(`${asked ? `${asked} is not an exact version` : "it has no version"}, and no lockfile settles it`);
}

export function noteTransitiveGap(survey: Survey, { path, line }: Evidence, cause: string): void {
  survey.gaps.push({ path, line, reason: `transitive dependencies are not visible: ${cause}` });
}

export function filesNamed({ paths }: Survey, ...names: readonly string[]): RepoPath[] {
  return paths.filter((path) => names.includes(baseName(path)));
}
