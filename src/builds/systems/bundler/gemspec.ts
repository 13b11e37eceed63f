/** What a gemspec says of its own gem. */
import { baseName, folderOf, joinPath, type RepoPath } from "../../../base/paths.ts";
import type { Evidence } from "../../../graph/model.ts";
import type { Project } from "../../manifests/project.ts";
import { type Gemfile, readGemfile } from "./gemfile.ts";
import { textsOf } from "./literals.ts";
import { requirePathsOf } from "./load-paths.ts";
import { attributeIn, scriptAt } from "./script.ts";

export interface Gemspec {
  readonly name: string;
  /** Of its name. */
  readonly evidence: Evidence;
  readonly declared: Gemfile;
  readonly requirePaths: readonly RepoPath[];
  /** Those that it names are listed whether or not they exist. */
  readonly executables: readonly RepoPath[];
  /** The folders of its native extensions. */
  readonly extensions: readonly RepoPath[];
}

export async function readGemspec(project: Project, path: RepoPath): Promise<Gemspec> {
  const { calls } = await scriptAt(project, path);
  const folder = folderOf(path);
  const naming =
    calls.find(({ name }) => name === "name=") ??
    calls.find(({ name, receiver }) => name === "new" && receiver?.endsWith("Specification"));
  const listed = (...names: string[]) => names.flatMap((name) => attributeIn(calls, name) ?? []);
  const bindir = joinPath(folder, listed("bindir")[0] ?? "bin") ?? folder;
  // A list that is computed is nearly always all that the folder holds.
  const executables = listed("executables", "executable").flatMap((name) =>
    name === undefined || name.includes("*") ? project.filesIn(bindir) : (joinPath(bindir, name) ?? []),
  );
  return {
    name: naming?.args[0] || baseName(path).slice(0, -".gemspec".length) || baseName(folder) || path,
    evidence: naming?.evidence ?? { path, line: 1 },
    declared: await readGemfile(project, path),
    requirePaths: requirePathsOf(project, path),
    executables,
    extensions: textsOf(listed("extensions")).flatMap(
      (script) => joinPath(folder, script.replace(/\*.*/, "*"), "..") ?? [],
    ),
  };
}
