/** Only in a Rails application do examples have Rails' words. Elsewhere `get` may well be the repository's. */
import type { RepoPath } from "../../base/paths.ts";
import type { LocalModule, SourceProject } from "../../languages/language.ts";
import type { ModuleRequest } from "../../syntax/facts/expressions.ts";
import { applicationAround } from "../rails/application.ts";

/** The specifier is a namespace of the stubs. */
export const RAILS_STYLE = "in rails";

export function inRails(
  { specifier, style }: ModuleRequest,
  from: RepoPath,
  project: SourceProject,
): LocalModule | undefined {
  const applies = style === RAILS_STYLE && applicationAround(project, from) !== undefined;
  return applies ? { kind: "namespace", name: specifier, files: [] } : undefined;
}
