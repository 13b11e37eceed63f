/** The text of declarations, for what the graph does not keep of test classes. */
import type { RepoPath } from "../../base/paths.ts";
import type { SymbolNode } from "../../graph/model.ts";
import type { Project } from "../manifests/project.ts";

export function headerOf(project: Project, { path, signature }: SymbolNode): string {
  return project
    .cached(linesOf, path)
    .slice(signature.startLine - 1, signature.endLine)
    .join("\n");
}

export function linesOf(project: Project, path: RepoPath): readonly string[] {
  return (project.text(path) ?? "").split("\n");
}
