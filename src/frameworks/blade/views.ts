import { foldersAbove, joinPath, type RepoPath } from "../../base/paths.ts";
import type { Run } from "../wiring/rules.ts";

/** A package's view, `mail::button`, is in the repository only where the application overrides it. */
export function viewNamed({ path, project }: Run, name: string): RepoPath | undefined {
  const relative = `${name.replace(/^([\w-]+)::/, "vendor.$1.").replaceAll(".", "/")}.blade.php`;
  return foldersAbove(path)
    .flatMap((folder) => joinPath(folder, "resources/views", relative) ?? [])
    .find((file) => project.hasFile(file));
}
