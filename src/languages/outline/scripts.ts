/** Finds the file that a script loads by its path. */
import { baseName, folderOf, foldersAbove, joinPath, type RepoPath } from "../../base/paths.ts";
import type { Project } from "../../builds/manifests/project.ts";
import type { ModuleRequest } from "../../syntax/facts/expressions.ts";
import type { ModuleTarget } from "../language.ts";
import { filesEndingWith } from "../search-paths.ts";

/** For a language whose paths start at the importing file. */
export function resolveBeside({ specifier }: ModuleRequest, from: RepoPath, project: Project): ModuleTarget {
  const path = joinPath(folderOf(from), specifier);
  return path !== undefined && project.hasFile(path) ? { kind: "file", path } : { kind: "unresolved" };
}

/** The path starts at the working folder or at a variable, so the folders above are tried, and then the only file that fits. */
export function resolveScript({ specifier }: ModuleRequest, from: RepoPath, project: Project): ModuleTarget {
  const above = foldersAbove(from).flatMap((folder) => joinPath(folder, specifier) ?? []);
  const near = above.find((path) => path !== from && project.hasFile(path));
  const [path, rival] = near === undefined ? filesEndingWith(specifier, from, project) : [near];
  if (path !== undefined && rival === undefined) return { kind: "file", path };
  const isOutside = project.filesNamed(baseName(specifier)).length === 0;
  return isOutside ? { kind: "external", name: specifier } : { kind: "unresolved" };
}

/** What is written out at the end of a path: `lib/log.sh` of `"$(dirname "$0")/lib/log.sh"`. It is empty if no name is, or the path starts in a home folder. */
export function literalTailOf(path: string): string {
  const bare = path.replace(/["']/g, "").replaceAll("\\", "/");
  if (/^(~|\$\{?(env:)?(HOME|XDG_\w+|USERPROFILE)\b)/i.test(bare)) return "";
  return /[$)}]/.test(bare) ? (/\/([^$(){}]+)$/.exec(bare.slice(-500))?.[1] ?? "") : bare;
}
