/** A move of some copies of a method to the parent of their classes. */

import type { Project } from "../../builds/manifests/project.ts";
import type { Graph } from "../../graph/graph.ts";
import type { DeclaringFile, SemanticModel } from "../../link/index.ts";
import type { Declaration, Use } from "../../syntax/facts/facts.ts";
import type { Wording } from "../../syntax/fingerprints/fingerprints.ts";
import type { CloneSuggestion } from "./result.ts";

export interface Move {
  readonly model: SemanticModel;
  readonly project: Project;
  readonly graph: Graph;
  readonly parent: Declaration;
  readonly methods: readonly Moved[];
  /** The subclasses that have no copy and inherit none. */
  readonly others: readonly Declaration[];
}

export interface Moved {
  readonly method: Declaration;
  readonly owner: Declaration;
  readonly file: DeclaringFile;
  readonly language: string;
  readonly uses: readonly Use["expression"][];
  readonly wording: Wording;
}

export type MoveReport = Pick<CloneSuggestion, "hooks" | "imports" | "blockers">;

/** A declaration is inside itself. */
export function isInside(inner: Declaration | undefined, outer: Declaration): boolean {
  return inner !== undefined && (inner === outer || isInside(inner.parent, outer));
}
