/**
 * The read-only view that every question is answered from.
 *
 * Invariant: lists come in an order that depends on the repository alone, never on the history of the index.
 */

import type { RepoPath } from "../base/paths.ts";
import type { DamagedFile } from "./damage.ts";
import type {
  Coupling,
  Diagnostic,
  Edge,
  EdgeKind,
  Evidence,
  FileNode,
  GraphNode,
  ImportGroup,
  Route,
  SymbolNode,
  UnboundReference,
  UnboundWord,
} from "./model.ts";

export interface Graph {
  /** By path. */
  files(): readonly FileNode[];
  file(path: string): FileNode | undefined;
  node(id: string): GraphNode | undefined;
  /** In source order, owners before their members. */
  symbolsIn(path: RepoPath): readonly SymbolNode[];
  /** By id. The name must match exactly. */
  symbolsNamed(name: string): readonly SymbolNode[];
  /** Every distinct symbol name, sorted. */
  symbolNames(): readonly string[];
  /** The files whose code declares or uses a name, whatever it means there. By path; a few may not. */
  filesMentioning(name: string): readonly RepoPath[];
  /** What a file or symbol directly contains, in whichever file that is declared. */
  members(id: string): readonly SymbolNode[];
  edgesFrom(id: string, kinds?: readonly EdgeKind[]): readonly Edge[];
  edgesTo(id: string, kinds?: readonly EdgeKind[]): readonly Edge[];
  /** Only those that lines of these files prove, which spares linking any other. Imports are not among them. */
  edgesToFrom(id: string, kinds: readonly EdgeKind[], paths: readonly RepoPath[]): readonly Edge[];
  /** The edges that lines of this file prove. */
  edgesIn(path: RepoPath, kinds?: readonly EdgeKind[]): readonly Edge[];
  /** The whole file layer, without evidence: each import is in one group. The groups are in no particular order. */
  importGroups(): readonly ImportGroup[];
  unboundReferencesFrom(id: string): readonly UnboundReference[];
  unboundReferencesIn(path: RepoPath): readonly UnboundReference[];
  unresolvedCallsNamed(name: string): readonly UnboundReference[];
  /** Those of a type's or module's member, or without one, of the module itself. The owner may be just its last parts. */
  externalCallsOf(owner: string, member?: string): readonly UnboundReference[];
  /** Where a name stands in a parsed file and is bound to nothing, unresolved calls aside. A few may be of other names. */
  unboundWordsIn(path: RepoPath, name: string): readonly UnboundWord[];
  unresolvedImports(): readonly UnboundReference[];
  /** By place. */
  routes(): readonly Route[];
  /** Requests that may be for a route, but match none. Each is named by its method and path, or by a route's name. */
  unmatchedRequests(): readonly UnboundReference[];
  /** The places where routes may have been missed. */
  wiringGaps(): readonly (Diagnostic & Evidence)[];
  /** The external and presumed unbound references of the whole repository whose names pass the test. */
  externalUses(isWanted: (name: string) => boolean): readonly UnboundReference[];
  /** The files that a fault left without symbols or edges, by path: all, or those that may use one name. */
  filesNotLinked(mentioning?: string): readonly RepoPath[];
  /** The files that are not valid UTF-8, by path. */
  damagedFiles(): readonly DamagedFile[];
  /** Those of them whose edges are in doubt, and that may mention one of these names of a language. By path. */
  damagedFilesMentioning(names: readonly string[], language: string): readonly RepoPath[];
  /** For each symbol that other source files use, how many of them do. By id. */
  usage(): readonly { readonly id: string; readonly path: RepoPath; readonly users: number }[];
  /** The types that lie in no other type or function. By id. */
  outermostTypes(): readonly SymbolNode[];
  /** All edges but imports, counted between the files or the outermost types that hold their ends. In no particular order. */
  couplings(between: "files" | "types"): readonly Coupling[];
  /** Each call counts once for each line and each target or name. */
  callCounts(languages: readonly string[]): {
    readonly bound: number;
    readonly external: number;
    readonly unresolved: number;
  };
  size(): { readonly symbols: number; readonly edges: number };
}
