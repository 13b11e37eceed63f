/** The folders that the gems of a repository put on Ruby's load path. */
import { folderOf, joinPath, type RepoPath } from "../../../base/paths.ts";
import type { Project } from "../../manifests/project.ts";

const REQUIRE_PATHS = /\.require_paths?\s*(=|<<|\+=)\s*(%[wW][[(][^\])]*|\[[^\]]*|["'][^\n]*)/;

/** Those of every gem, since gems kept together are bundled together. */
export function gemLoadPaths(project: Project): readonly RepoPath[] {
  return project.filesWithExtension(".gemspec").flatMap((gemspec) => requirePathsOf(project, gemspec));
}

export function requirePathsOf(project: Project, gemspec: RepoPath): RepoPath[] {
  return requirePathsIn(project.text(gemspec) ?? "").flatMap((path) => joinPath(folderOf(gemspec), path) ?? []);
}

/** A gemspec is a program, which is never run, so only folders that it gives as literals are seen. */
function requirePathsIn(gemspec: string): string[] {
  const [, operator, list = ""] = REQUIRE_PATHS.exec(gemspec.replace(/#.*/g, "")) ?? [];
  const paths = list.startsWith("%")
    ? (list.slice(3).match(/\S+/g) ?? [])
    : [...list.matchAll(/["']([^"']+)["']/g)].map(([, path = ""]) => path);
  return operator === "=" && paths.length > 0 ? paths : ["lib", ...paths];
}
