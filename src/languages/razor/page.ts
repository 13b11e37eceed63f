/** The class that a Razor file declares. Its real name comes from the file's path, which facts do not know. */
import type { RepoPath } from "../../base/paths.ts";
import { type Expression, instance, member } from "../../syntax/facts/expressions.ts";
import { fileAt } from "../implied.ts";

export const PAGE_CLASS = "<page>";

/** The request for the rest of that class: its code-behind, and what the files of imports above it give. */
export const REST_STYLE = "rest of page";
/** The specifier is the name in a tag. */
export const COMPONENT_STYLE = "component";
/** These keep directives where other files can read them. The specifier is `Name`, or `Alias=Name`. */
export const USING_STYLE = "using";
export const NAMESPACE_STYLE = "namespace";

export function pageIn(path: RepoPath): Expression {
  return instance(member(fileAt(path), PAGE_CLASS, "type"));
}
