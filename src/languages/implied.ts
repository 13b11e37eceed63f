/** Values that a file is given because of where it lies, which its facts cannot know. */
import type { RepoPath } from "../base/paths.ts";
import type { Expression } from "../syntax/facts/expressions.ts";
import type { ImpliedValue } from "./language.ts";

/** The specifier is a path from the root of the repository. */
export const ROOTED_STYLE = "rooted";

/** A file as a module, for an expression that is built while linking. */
export function fileAt(path: RepoPath): Expression {
  return { kind: "module", specifier: path, style: ROOTED_STYLE };
}

export function implied(value: Expression): ImpliedValue {
  return { kind: "value", value };
}
