/** Finds what `{% load name %}` loads: a module in the `templatetags` package of any application. */

import { baseName, nearest, type RepoPath } from "../../base/paths.ts";
import type { Project } from "../../builds/manifests/project.ts";
import { filesNamedInReach } from "../../builds/siblings/reach.ts";
import { LIBRARY_STYLE } from "../../languages/jinja/modules.ts";
import type { LocalModule } from "../../languages/language.ts";
import type { ModuleRequest } from "../../syntax/facts/expressions.ts";

export function libraryNamed(request: ModuleRequest, from: RepoPath, project: Project): LocalModule | undefined {
  if (request.style !== LIBRARY_STYLE) return undefined;
  const ending = `/templatetags/${request.specifier.replaceAll(".", "/")}.py`;
  const files = filesNamedInReach(project, from, baseName(ending)).filter((path) => `/${path}`.endsWith(ending));
  const [path, rival] = nearest(from, files, (each) => each);
  return path && !rival ? { kind: "file", path } : undefined;
}
