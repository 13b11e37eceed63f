/** What linking one file gives. Nodes go by the keys that the corpus gives them. */
import type { Diagnostic, EdgeKind, SymbolKind, UnboundReference } from "../graph/model.ts";
import type { Declaration, Position } from "../syntax/facts/facts.ts";
import type { FileSet } from "./file-sets.ts";
import type { SharedLookups } from "./memo.ts";

/** The first part, which reads the outline alone and is always up to date. */
export interface DeclaredFile extends Recorded {
  readonly symbols: readonly LinkedSymbol[];
  readonly renamings: readonly Renaming[];
  readonly ties: readonly Tie[];
  /** What is wrong with the file as a manifest. */
  readonly warnings: readonly Diagnostic[];
}

/** The second part, which waits until a question needs it. */
export interface LinkedFile extends Recorded {
  readonly edges: readonly LinkedEdge[];
  readonly setImports: readonly LinkedSetImport[];
  readonly unboundReferences: readonly LinkedUnboundReference[];
  /** The uses other than calls that could not be resolved, as a packed `WordList`. */
  readonly unresolvedWords: Uint8Array;
}

export interface Recorded {
  readonly diagnostics: readonly Diagnostic[];
  readonly lookups: Uint32Array;
  readonly shared: readonly SharedLookups[];
}

/** What has the `name` may also be used by the `other`. */
export interface Renaming {
  readonly name: string;
  readonly other: string;
}

/** The file may have an edge at this node, whatever names it mentions. */
export interface Tie {
  readonly node: number;
  readonly end: "source" | "target";
}

/** Plain data. A declaration would keep its file, and all that the linker has worked out there, in memory. */
export interface LinkedSymbol extends Pick<Declaration, "overrides" | "accessor" | "test" | "visibility" | "fixture"> {
  readonly key: number;
  readonly parent: number;
  readonly kind: SymbolKind;
  readonly name: string;
  readonly qualifiedName: string;
  readonly position: Position;
  readonly arity: number;
}

export interface LinkedEdge {
  readonly kind: EdgeKind;
  readonly from: number;
  readonly to: number;
  readonly lines: number[];
  callsUp: boolean;
  onSelf: boolean;
  receivers: readonly number[] | undefined;
}

/** Stands for an `imports` edge to each file of the set. No other import of the file leads to any of them. */
export interface LinkedSetImport {
  readonly set: FileSet;
  readonly lines: readonly number[];
}

export interface LinkedUnboundReference extends Omit<UnboundReference, "from" | "evidence"> {
  readonly from: number;
  readonly lines: number[];
}
