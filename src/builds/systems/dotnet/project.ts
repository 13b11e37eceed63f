/** All that the map needs to know of one project, over the ways in which it is built. */
import { firstOfEach, unique } from "../../../base/collections.ts";
import { folderOf, type RepoPath } from "../../../base/paths.ts";
import { buildNodeId, type Invocation } from "../../../graph/build-map.ts";
import type { Evidence } from "../../../graph/model.ts";
import type { Project } from "../../manifests/project.ts";
import { attributeOf, select } from "../../manifests/xml.ts";
import { commandsIn } from "../../map/cross-system/invocations.ts";
import type { Gap } from "../../map/gaps.ts";
import { type Evaluations, evaluationsOf } from "./evaluations.ts";
import type { Evaluation } from "./msbuild/evaluate.ts";
import { itemsOf } from "./msbuild/items.ts";
import { describeFile, isFalse, isKnown, known, pathAt, relativeText } from "./msbuild/values.ts";
import { frameworkOf } from "./outputs.ts";
import { type DeclaredPackages, packagesConfigOf, packagesIn } from "./packages.ts";
import type { ProjectLink } from "./solutions.ts";

export interface DotnetProject {
  /** That of its component. */
  readonly id: string;
  readonly name: string;
  readonly path: RepoPath;
  /** Its own file cannot be read. */
  readonly isBroken: boolean;
  /** It names no SDK, so it lists its files, and only the MSBuild of Visual Studio or Mono is sure to build it. */
  readonly isOldStyle: boolean;
  readonly evaluations: Evaluations;
  /** Those of a plain build. */
  readonly frameworks: readonly string[];
  /** The project's own file, then the others that its settings come from. */
  readonly evidence: readonly [Evidence, ...Evidence[]];
  /** What `$(SolutionDir)` is taken to mean, if its files mention that. */
  readonly solutionFolder: RepoPath | undefined;
  readonly references: readonly ProjectReference[];
  readonly declared: DeclaredPackages;
  readonly runs: readonly Invocation[];
  readonly gaps: readonly Gap[];
}

export interface ProjectReference extends ProjectLink {
  /** An analyzer, or a project that is only built first. */
  readonly isTool: boolean;
  readonly isCertain: boolean;
}

export const SYSTEM = "dotnet";

/** What other SDKs do to a project is unknown, since they are packages. */
const KNOWN_SDK = /^(Microsoft\.NET\.Sdk|MSTest\.Sdk|Aspire\.AppHost\.Sdk)\b/i;

export function readProject(project: Project, path: RepoPath): DotnetProject {
  const evaluations = evaluationsOf(project, path);
  const { plain, all } = evaluations;
  const [main] = plain;
  const declared = packagesIn(evaluations);
  const references = firstOfEach(all.flatMap(referencesIn), (each) => each.path ?? each.name);
  const others = unique([...all.flatMap(({ files }) => [...files]), packagesConfigOf(main) ?? path]);
  const own = { path, line: 1 };
  const gaps = (what: string, places: readonly Evidence[]): Gap[] => places.map((evidence) => ({ what, evidence }));
  const placesOf = (things: readonly { evidence: Evidence }[]): Evidence[] => things.map(({ evidence }) => evidence);
  const added = select(select(main.targets, "ItemGroup"), "ProjectReference").filter((each) =>
    attributeOf(each, "Include"),
  );
  const { name } = describeFile(path);
  const isBroken = main.problems.some((problem) => problem.path === path);
  return {
    id: buildNodeId("component", SYSTEM, folderOf(path), name),
    name,
    path,
    isBroken,
    isOldStyle: !main.isSdkStyle && !isBroken,
    evaluations,
    frameworks: plain.flatMap((evaluation) => known(frameworkOf(evaluation)) ?? []),
    evidence: [own, ...others.flatMap((file) => (file === path ? [] : { path: file, line: 1 }))],
    solutionFolder: others.some((file) => project.cached(mentionsSolution, file)) ? main.solutionFolder() : undefined,
    references: references.filter(({ name }) => isKnown(name)),
    declared,
    runs: invocationsOf(main),
    gaps: [
      ...gaps("what SDKs from NuGet add is left out", main.sdks.every((sdk) => KNOWN_SDK.test(sdk)) ? [] : [own]),
      ...gaps("imports and packages that cannot be found are left out", declared.unknown),
      ...gaps("computed versions are left out", placesOf(declared.packages.filter(({ version }) => !version))),
      ...gaps(
        "computed references are left out",
        placesOf([...references.filter(({ name }) => !isKnown(name)), ...added]),
      ),
      ...gaps(
        "references under unknown conditions are kept",
        placesOf(references.filter(({ isCertain }) => !isCertain)),
      ),
    ],
  };
}

function mentionsSolution(project: Project, path: RepoPath): boolean {
  return /\$\(SolutionDir\b/i.test(project.text(path) ?? "");
}

function referencesIn(evaluation: Evaluation): ProjectReference[] {
  return itemsOf(evaluation, "ProjectReference").map(({ name, path, metadata, evidence, isCertain }) => {
    const isAnalyzer = metadata.get("outputitemtype")?.value.toLowerCase() === "analyzer";
    const isTool = isAnalyzer || isFalse(metadata.get("referenceoutputassembly")?.value);
    return { name: relativeText(name, folderOf(evaluation.path)), path, evidence, isTool, isCertain };
  });
}

/** The conditions of targets are not decided, since they are often about files that a build makes. */
function invocationsOf(evaluation: Evaluation): Invocation[] {
  return select(evaluation.targets, "Exec").flatMap((task) => {
    const value = (name: string): string => evaluation.expand(attributeOf(task, name) ?? "", task);
    const folder = pathAt(folderOf(evaluation.path), value("WorkingDirectory"));
    if (folder === undefined || !isKnown(value("Command"))) return [];
    return commandsIn(relativeText(value("Command"), folder).replaceAll("\\", "/"), folder, task.evidence);
  });
}
