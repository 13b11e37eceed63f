/** The ways in which a project is built, since its references and files may differ between them. */
import { unique } from "../../../base/collections.ts";
import type { RepoPath } from "../../../base/paths.ts";
import type { Project } from "../../manifests/project.ts";
import { listIn } from "./manifest.ts";
import { Evaluation, type Settings } from "./msbuild/evaluate.ts";

const PLAIN: Settings = { platform: "linux", globals: {} };
const OTHERS: readonly Settings[] = [
  { platform: "windows", globals: {} },
  { platform: "linux", globals: { configuration: "Release" } },
];
const MAX_FRAMEWORKS = 30;

export interface Evaluations {
  /** For each target framework of a plain `dotnet build` on Linux. */
  readonly plain: readonly [Evaluation, ...Evaluation[]];
  /** Those, then the same on Windows, and for `Release`. */
  readonly all: readonly Evaluation[];
}

export function evaluationsOf(project: Project, projectFile: RepoPath): Evaluations {
  const plain = forEachFramework(project, projectFile, PLAIN);
  return { plain, all: [...plain, ...OTHERS.flatMap((settings) => forEachFramework(project, projectFile, settings))] };
}

function forEachFramework(project: Project, path: RepoPath, settings: Settings): [Evaluation, ...Evaluation[]] {
  const outer = new Evaluation(project, path, settings);
  const frameworks = outer.property("TargetFramework") ? [] : unique(listIn(outer.property("TargetFrameworks")));
  const [first = outer, ...rest] = frameworks
    .slice(0, MAX_FRAMEWORKS)
    .map(
      (name) => new Evaluation(project, path, { ...settings, globals: { ...settings.globals, targetframework: name } }),
    );
  return [first, ...rest];
}
