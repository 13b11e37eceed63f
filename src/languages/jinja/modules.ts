/** Finds the template that a name stands for. */

import { baseName, isWithin, nearest, type RepoPath } from "../../base/paths.ts";
import type { Project } from "../../builds/manifests/project.ts";
import type { ModuleRequest } from "../../syntax/facts/expressions.ts";
import type { ModuleTarget } from "../language.ts";
import { filesEndingWith } from "../search-paths.ts";

/** The specifier is a library of tags and filters, which the template's framework finds. */
export const LIBRARY_STYLE = "tag library";

/** The name under which a library offers a tag or a filter. */
export function registeredName(kind: "tag" | "filter", name: string): string {
  return `<${kind} ${name}>`;
}

/** The member of a library that holds all that it offers. */
export const REGISTRY = "<registry>";

export function resolveModule({ specifier, style }: ModuleRequest, from: RepoPath, project: Project): ModuleTarget {
  if (style === LIBRARY_STYLE) return { kind: "namespace", name: specifier, files: [] };
  const path = templateNamed(specifier, from, project);
  return path ? { kind: "file", path } : { kind: "unresolved" };
}

/** Loaders search folders that are called `templates`. Any other is taken for one only if it holds `from` too. */
export function templateNamed(name: string, from: RepoPath, project: Project): RepoPath | undefined {
  const ending = `/${name.replace(/^\.?\//, "")}`;
  const rootOf = (path: RepoPath) => path.slice(0, Math.max(0, path.length - ending.length)) as RepoPath;
  // A template that names itself means the one that it overrides.
  const files = filesEndingWith(ending.slice(1), from, project);
  const inRoots = files.filter((path) => /^_?templates$|^jinja2$/.test(baseName(rootOf(path))));
  const candidates = inRoots.length > 0 ? inRoots : files.filter((path) => isWithin(from, rootOf(path)));
  const [path, rival] = nearest(from, candidates, (each) => each);
  return rival ? undefined : path;
}
