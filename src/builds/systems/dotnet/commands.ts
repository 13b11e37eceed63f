/** How the tools are started on a project or a solution. */

import { folderOf, pathFrom, type RepoPath } from "../../../base/paths.ts";
import type { Command } from "../../../graph/build-map.ts";
import { readJson } from "../../manifests/json.ts";
import { stringAt } from "../../manifests/manifest.ts";
import type { Project } from "../../manifests/project.ts";
import { asArgument } from "../../map/file-tests.ts";
import { checkoutOf } from "../../siblings/providers.ts";
import { fileAbove } from "./msbuild/values.ts";
import type { DotnetProject } from "./project.ts";

export interface Launch {
  /** That of the nearest `global.json`, since `dotnet` looks for one from where it is run. */
  readonly folder: RepoPath;
  /** Names the project or solution from there. */
  readonly target: string;
  readonly options: readonly string[];
  readonly isOldStyle: boolean;
  /** `global.json` has `dotnet test` run Microsoft.Testing.Platform, and take other arguments. */
  readonly usesTestingPlatform: boolean;
}

export interface Traits {
  readonly isOldStyle: boolean;
  readonly options?: readonly string[];
}

export function launchOf(project: Project, path: RepoPath, { isOldStyle, options = [] }: Traits): Launch {
  const settings = fileAbove(project, path, "global.json");
  const folder = settings === undefined ? checkoutOf(project, path) : folderOf(settings);
  const runner = settings && stringAt(project.cached(readJson, settings).data, "test", "runner");
  const usesTestingPlatform = runner?.toLowerCase() === "microsoft.testing.platform";
  return { folder, target: asArgument(folder, path), options, isOldStyle, usesTestingPlatform };
}

export function buildCommand({ folder, target, options, isOldStyle }: Launch): Command {
  const restoring = ["-restore", "-p:RestorePackagesConfig=true"];
  const words = isOldStyle ? ["msbuild", target, ...restoring] : ["dotnet", "build", target];
  return { folder, words: [...words, ...options] };
}

export function testCommand({ folder, target, options, usesTestingPlatform }: Launch): Command {
  const kind = /proj$/i.test(target) ? "--project" : "--solution";
  return { folder, words: ["dotnet", "test", ...(usesTestingPlatform ? [kind] : []), target, ...options] };
}

/**
 * Only the build of a solution sets `SolutionDir`. A project that is built alone gets the way from its own folder,
 * provided that it is the same for all the projects in that build which read it.
 */
export function solutionOption(built: readonly DotnetProject[]): string[] {
  const ways = built.flatMap(({ path, solutionFolder }) =>
    solutionFolder === undefined ? [] : pathFrom(folderOf(path), solutionFolder) || ".",
  );
  return new Set(ways).size === 1 ? [`-p:SolutionDir=${ways[0]}/`] : [];
}
