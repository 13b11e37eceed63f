/** Sorts the gems that a project asks for into those of the repository and outside ones. */

import { folderOf, isWithin, joinPath, nearest, type RepoPath } from "../../../base/paths.ts";
import type { BuildProblem } from "../../../graph/build-map.ts";
import type { Project } from "../../manifests/project.ts";
import { missingFolder, type Needs, noNeeds } from "../../map/parts.ts";
import { inOneCheckout } from "../../siblings/providers.ts";
import { type GemDeclaration, type Gemfile, type Inclusion, isGemspec } from "./gemfile.ts";
import type { Gemspec } from "./gemspec.ts";

export interface LocalGem {
  readonly id: string;
  readonly folder: RepoPath;
  readonly gemspec: Gemspec;
}

/** By name. */
export type LocalGems = ReadonlyMap<string, readonly LocalGem[]>;

export interface Asker {
  readonly gemspec: Gemspec | undefined;
  readonly gemfile: Gemfile | undefined;
}

export function needsOf(project: Project, { gemspec, gemfile }: Asker, local: LocalGems): Needs {
  const needs = noNeeds();
  // A gem's Gemfile is only for working on it.
  const bundled = (gemfile?.gems ?? [])
    .filter(({ evidence }) => !isGemspec(evidence.path))
    .map((gem): GemDeclaration => (gemspec ? { ...gem, scope: "test" } : gem));
  const included = (gemfile?.inclusions ?? []).flatMap(({ call, files }) =>
    [...local.values()]
      .flat()
      .filter((gem) => files.includes(gem.gemspec.evidence.path) && gem.gemspec !== gemspec)
      .map((gem) => ({ to: gem.id, evidence: call.evidence })),
  );
  (gemspec ? needs.testEdges : needs.edges).push(...included);
  needs.problems.push(...(gemfile?.inclusions ?? []).flatMap(problemOfInclusion));

  for (const gem of [...(gemspec?.declared.gems ?? []), ...bundled]) {
    const { name, constraints, scope, evidence } = gem;
    const target = providerOf(project, gem, local.get(name) ?? []);
    if (target && target.gemspec === gemspec) continue;
    if (target) (scope === "test" ? needs.testEdges : needs.edges).push({ to: target.id, evidence });
    else {
      needs.packages.push({ manager: "gem", name, version: constraints.join(", ") || undefined, scope, evidence });
      needs.problems.push(...problemOfPath(project, gem));
    }
  }
  return needs;
}

/** A gemspec cannot say where a gem comes from, and gems that are kept together are bundled together. */
function providerOf(project: Project, gem: GemDeclaration, namesakes: readonly LocalGem[]): LocalGem | undefined {
  const { source, path, evidence } = gem;
  if (source !== "folder" && !isGemspec(evidence.path)) return undefined;
  const top = path === undefined ? undefined : joinPath(folderOf(evidence.path), path);
  const candidates = namesakes.filter(({ folder }) =>
    path === undefined ? inOneCheckout(project, evidence.path, folder) : top !== undefined && isWithin(folder, top),
  );
  const [found, rival] = nearest(evidence.path, candidates, ({ folder }) => folder);
  return rival ? undefined : found;
}

/** Bundler takes a folder without a gemspec if it is told the version. */
function problemOfPath(project: Project, gem: GemDeclaration): BuildProblem[] {
  const { name, path, constraints, isConditional, evidence } = gem;
  if (path === undefined || isConditional) return [];
  const folder = joinPath(folderOf(evidence.path), path);
  const isSound =
    folder !== undefined &&
    (project.hasFile(folder) ||
      (constraints.length > 0 && project.hasFolder(folder)) ||
      project.filesWithExtension(".gemspec").some((file) => isWithin(file, folder)));
  return isSound ? [] : [missingFolder(evidence, path, folder, `gemspec for ${name}`)];
}

/** A file that is taken in under a condition is often one that each developer keeps to themselves. */
function problemOfInclusion({ call, written, files }: Inclusion): BuildProblem[] {
  if (files.length > 0 || written === undefined || written.includes("*") || call.isConditional) return [];
  const { evidence } = call;
  const target = joinPath(folderOf(evidence.path), written);
  if (call.name === "gemspec" || target === undefined) return [missingFolder(evidence, written, target, "gemspec")];
  return [{ ...evidence, category: "broken_dependency", message: `${target} is not in the repository` }];
}
