/** A move of some copies of a method to the parent of their classes, in the linker's terms. */
import type { Graph } from "../../graph/graph.ts";
import type { Binder } from "../../link/binder.ts";
import { ownInstance } from "../../link/evaluate.ts";
import { linearizationOf } from "../../link/linearization.ts";
import { fileOf, type SourceFile } from "../../link/source-file.ts";
import type { Declaration, Use } from "../../syntax/facts/facts.ts";
import type { Wording } from "../../syntax/fingerprints/fingerprints.ts";
import type { CloneSuggestion } from "./result.ts";

export interface Move {
  readonly binder: Binder;
  readonly graph: Graph;
  readonly parent: Declaration;
  readonly methods: readonly Moved[];
  /** The subclasses that have no copy and inherit none. */
  readonly others: readonly Declaration[];
}

export interface Moved {
  readonly method: Declaration;
  readonly owner: Declaration;
  readonly file: SourceFile;
  readonly uses: readonly Use["expression"][];
  readonly wording: Wording;
}

export type MoveReport = Pick<CloneSuggestion, "hooks" | "imports" | "blockers">;

/** A declaration is inside itself. */
export function isInside(inner: Declaration | undefined, outer: Declaration): boolean {
  return inner !== undefined && (inner === outer || isInside(inner.parent, outer));
}

/** The type, its other parts and all that it inherits from. */
export function layersOf(binder: Binder, type: Declaration): Set<Declaration> {
  const { layers } = linearizationOf(binder, ownInstance(type), fileOf(type));
  return new Set(layers.map(({ declaration }) => declaration));
}
