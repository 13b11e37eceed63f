/** What linking one file gives. Nodes go by the keys that the corpus gives them. */
import type { Diagnostic, EdgeKind, SymbolKind, UnboundReference } from "../graph/model.ts";
import type { Declaration, Position } from "../syntax/facts/facts.ts";

export interface LinkedFile {
  readonly symbols: readonly LinkedSymbol[];
  readonly edges: readonly LinkedEdge[];
  readonly unboundReferences: readonly LinkedUnboundReference[];
  readonly diagnostics: readonly Diagnostic[];
  /** What is wrong with the file as a manifest. */
  readonly warnings: readonly Diagnostic[];
  readonly lookups: Uint32Array;
}

export interface LinkedSymbol {
  readonly key: number;
  readonly parent: number;
  readonly kind: SymbolKind;
  readonly name: string;
  readonly qualifiedName: string;
  readonly position: Position;
  readonly declaration: Declaration;
}

export interface LinkedEdge {
  readonly kind: EdgeKind;
  readonly from: number;
  readonly to: number;
  readonly lines: number[];
  callsUp: boolean;
}

export interface LinkedUnboundReference extends Omit<UnboundReference, "from" | "evidence"> {
  readonly from: number;
  readonly lines: number[];
}
