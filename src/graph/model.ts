/** The nodes and edges of a repository's graph. Lines start at 1 and ranges are inclusive. */
import type { RepoPath } from "../base/paths.ts";

export const FILE_ROLES = ["source", "test", "generated", "vendored", "doc", "config"] as const;
export type FileRole = (typeof FILE_ROLES)[number];

export const TYPE_KINDS = ["class", "interface", "enum", "type"] as const;
const CALLABLE_KINDS = ["function", "method", "constructor", "macro"] as const;
export const SYMBOL_KINDS = ["module", ...TYPE_KINDS, ...CALLABLE_KINDS, "field", "variable", "route"] as const;
export type SymbolKind = (typeof SYMBOL_KINDS)[number];

/** The index stores a kind as its place in this list. `edge-kinds.ts` says what each means. */
export const EDGE_KINDS = [
  "imports",
  "inherits",
  "implements",
  "field",
  "parameter",
  "returns",
  "calls",
  "overrides",
  "references",
  "handles",
  "guards",
  "requests",
  "triggers",
  "renders",
] as const;
export type EdgeKind = (typeof EDGE_KINDS)[number];

/**
 * Who may use a declaration. `private` is the code of its own type, or of its own file where it has no type;
 * `protected` adds subtypes; `package` is its namespace; `internal` is its module, crate or assembly.
 */
export type Visibility = "public" | "protected" | "internal" | "package" | "private";

/** `none` is abstract or only declared; `empty` has nothing but comments. */
export const BODY_KINDS = ["none", "empty", "code"] as const;
export type BodyKind = (typeof BODY_KINDS)[number];

export const OUTCOMES = ["unresolved", "external", "presumed"] as const;

/**
 * Where a word stands that is bound to nothing. `code` is what an extractor passed over, and `markup` what the parser
 * was not shown. A `member` or `name` is a use that the linker could not resolve, other than a call.
 */
export const WORD_KINDS = ["string", "key", "import", "code", "markup", "member", "name"] as const;
export type WordKind = (typeof WORD_KINDS)[number];

export interface UnboundWord {
  readonly line: number;
  readonly kind: WordKind;
}

export interface LineRange {
  readonly startLine: number;
  readonly endLine: number;
}

export interface Evidence {
  readonly path: RepoPath;
  readonly line: number;
}

/** Something wrong in a file that did not stop the rest of it from being read. */
export interface Diagnostic {
  readonly line: number;
  readonly message: string;
}

/** Starts the diagnostic of a file that a fault left without symbols or edges. */
export const NOT_LINKED = "not linked";

export interface FileNode {
  readonly kind: "file";
  /** The same as `path`. */
  readonly id: string;
  readonly name: string;
  readonly path: RepoPath;
  readonly line: 1;
  readonly role: FileRole;
  /** Absent for a file that is only searchable as text. */
  readonly language?: string;
  readonly lineCount: number;
  readonly hash: string;
}

/** The range takes in a leading doc comment and decorators. */
export interface SymbolNode extends LineRange {
  readonly kind: SymbolKind;
  /** Such as `src/Shop.java#Shop.order(String,int)`. */
  readonly id: string;
  readonly name: string;
  readonly path: RepoPath;
  /** The line of the name. */
  readonly line: number;
  /** The id of the symbol or file that contains this one. */
  readonly parent: string;
  /** From the end of the doc comment to the start of the body. */
  readonly signature: LineRange;
  readonly doc?: LineRange;
  /** Where the brace that opens the body stands on the signature's last line, from 0, as the parser saw that line. */
  readonly bodyColumn?: number;
  readonly bodyKind: BodyKind;
  /** How many parameters it has, without the receiver. */
  readonly arity: number;
  readonly visibility: Visibility;
  /** A test runner calls it. */
  readonly isTest: boolean;
  /** Its source says that it overrides a method, which may lie outside the repository. */
  readonly isOverride: boolean;
  /** A method that is read like a field. */
  readonly isAccessor: boolean;
  /** See `Declaration.fixture`. */
  readonly fixture?: string;
}

export type GraphNode = FileNode | SymbolNode;

export interface Edge {
  readonly kind: EdgeKind;
  readonly from: string;
  readonly to: string;
  readonly evidence: readonly Evidence[];
  /** Every one of these calls goes through `super`, so none can run an override. */
  readonly callsUp?: true;
  /** Every one of these calls is on the object on which the caller runs. */
  readonly onSelf?: true;
  /** The ids of the types that they are called on, where each is known and is not the method's own. */
  readonly receivers?: readonly string[];
  /** The framework whose wiring made it. */
  readonly via?: string;
}

/** An HTTP endpoint or an RPC method. Its handler is the target of its node's `handles` edge. */
export interface Route {
  /** Named like `GET /api/items/{id}`. It is no member of its file, and `symbolsIn` leaves it out. */
  readonly node: SymbolNode;
  /** In upper case; `ANY` where the framework allows all. */
  readonly method: string;
  /** Each parameter is `{name}`, and what could not be worked out is `{?name}`. */
  readonly path: string;
  readonly framework: string;
  /** What code may call it by, as in `reverse("items:detail")`. */
  readonly names: readonly string[];
  /** Outermost first. One that lies outside the repository has no id. */
  readonly guards: readonly { readonly name: string; readonly id?: string }[];
}

/** How many edges of one kind lead from anywhere in one node to anywhere in another. */
export interface Coupling {
  readonly kind: EdgeKind;
  readonly from: string;
  readonly to: string;
  readonly count: number;
}

/** Each of the importers imports each of the files, as all who import one Go package do. Both lists are by path. */
export interface ImportGroup {
  readonly importers: readonly RepoPath[];
  readonly files: readonly RepoPath[];
}

/** An import, call, request or supertype whose target is no node of the graph. */
export interface UnboundReference {
  readonly kind: "imports" | "calls" | "inherits" | "implements" | "references" | "requests";
  /**
   * `external` is known to lie outside the repository; `unresolved` could be anywhere. `presumed` names a package that
   * a call or reference may come from. It is no part of the graph, and only `externalUses` gives it.
   */
  readonly outcome: (typeof OUTCOMES)[number];
  readonly from: string;
  /** The qualified name when external; otherwise the name or specifier as written. */
  readonly name: string;
  /** For an external import of a third-party package: its ecosystem and name, such as `npm/react`. */
  readonly package?: string;
  readonly evidence: readonly Evidence[];
}

export function isTypeKind(kind: string): boolean {
  return (TYPE_KINDS as readonly string[]).includes(kind);
}

export function isCallableKind(kind: string): boolean {
  return (CALLABLE_KINDS as readonly string[]).includes(kind);
}
