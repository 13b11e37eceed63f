/** What an expression turns out to be. A type is represented by a value of that type. */
import type { LocalModule } from "../languages/language.ts";
import type { Parameter, RecordMember, Signature, TypeParameter } from "../syntax/facts/expressions.ts";
import type { Declaration } from "../syntax/facts/facts.ts";
import type { SourceFile } from "./source-file.ts";

export type Value =
  | { readonly kind: "unknown" | "null" }
  /** The declarations that a name denotes. Only these give edges; reading them gives one of the other kinds. */
  | { readonly kind: "found"; readonly found: readonly Found[] }
  | { readonly kind: "functions"; readonly found: readonly Found[] }
  | Owner
  | Instance
  | Foreign
  /** What the instance inherits, without its own members. */
  | { readonly kind: "super"; readonly of: Value }
  | Path
  | { readonly kind: "package"; readonly module: Extract<LocalModule, { kind: "namespace" }> }
  | TypeVariable
  | { readonly kind: "union" | "intersection" | "tuple"; readonly parts: readonly Value[] }
  | Lazy<"signature", Signature>
  | Lazy<"record", readonly RecordMember[]>;

/** A type, module or file itself, as opposed to an instance of it. */
export interface Owner {
  readonly kind: "owner";
  readonly declaration: Declaration;
  readonly args: readonly Value[];
}

export interface Instance {
  readonly kind: "instance";
  readonly declaration: Declaration;
  readonly args: readonly Value[];
  /** Set when this is `self` of a type or extension, and so stands for whichever subtype is the receiver. */
  readonly selfOf?: Declaration;
  /** Its type arguments grew too large to keep. */
  readonly isAbridged?: boolean;
}

/** An instance of a type that is declared neither in the repository nor in a library that we know. */
export interface Foreign {
  readonly kind: "foreign";
  readonly name: string;
  readonly args: readonly Value[];
}

/** A dotted name that no declaration has: a namespace, or something outside the repository. */
export interface Path {
  readonly kind: "path";
  readonly name: string;
  /** The value that it is taken to be a member of, since nothing declares it. */
  readonly holder?: Value;
  /** For a name without a holder: it is a third-party module, or a plain name that nothing binds. */
  readonly root?: "package" | "unbound";
}

export interface TypeVariable {
  readonly kind: "variable";
  readonly parameter: TypeParameter;
  readonly file: SourceFile;
  /** It stands for a type that could not be inferred, of which only the bounds are known. */
  readonly isUninferred?: boolean;
}

/** Evaluated on demand, since such types are often recursive. */
interface Lazy<Kind, Shape> {
  readonly kind: Kind;
  readonly shape: Shape;
  readonly file: SourceFile;
  readonly bindings: Bindings;
}

/** Values for type parameters, and for the `self` of types and extensions. */
export type Bindings = ReadonlyMap<TypeParameter | Declaration, Value>;

export interface Found {
  readonly declaration: Declaration;
  readonly bindings: Bindings;
  /** How far up the supertypes it is. */
  readonly rank: number;
  /** The type that it was reached through, when that was not an instance. */
  readonly owner?: Owner;
  /** A method that is read here like a field. */
  readonly isRead?: boolean;
}

/** Anything that can be called: a function, a constructor, a lambda, a function type. */
export interface Callable {
  readonly shape: Declaration | Signature;
  readonly file: SourceFile;
  readonly parameters: readonly Parameter[];
  readonly bindings: Bindings;
  /** The type parameters that a call's arguments decide. */
  readonly inferable: readonly TypeParameter[];
  readonly rank: number;
  /** Leading arguments that stand for the receiver. */
  readonly skipped: number;
  /** For a constructor: what it makes. */
  readonly constructs?: Value;
}

/** What a call turns out to run. */
export interface ResolvedCall {
  readonly outcome: "bound" | "external" | "unresolved" | "indirect";
  /** For `bound`: what is called. For `indirect`: the variable, field or type that the call goes through. */
  readonly targets: readonly Declaration[];
  readonly externalName?: string;
  /** Several, when they could not be told apart: they may still agree on a result. */
  readonly callables: readonly Callable[];
  /** The result, where no callable gives it. */
  readonly result?: Value;
}

export const UNKNOWN: Value = { kind: "unknown" };
export const NULL: Value = { kind: "null" };
export const NO_BINDINGS: Bindings = new Map();
export const NO_VALUES: readonly Value[] = [];

/**
 * Ranks fall into tiers, and a function that fits hides all of a later tier. Extensions come a tier behind the true
 * members, and rank among themselves by how closely they fit the receiver.
 */
export const TIER = 1000;

const MAX_UNION_PARTS = 40;

export function foundOf(declarations: readonly Declaration[]): Value {
  return { kind: "found", found: declarations.map((declaration) => ({ declaration, bindings: NO_BINDINGS, rank: 0 })) };
}

/** Leaves out nulls and what is unknown: a member of the rest is still a member that may be used. */
export function unionOf(values: readonly Value[]): Value {
  if (values.length === 1) return values[0] ?? UNKNOWN;
  const parts: Value[] = [];
  for (const value of values) {
    for (const part of partsOfUnion(value)) {
      if (part.kind === "unknown" || part.kind === "null" || parts.some((other) => isSame(other, part))) continue;
      if (parts.push(part) > MAX_UNION_PARTS) return UNKNOWN;
    }
  }
  if (parts.length > 1) return { kind: "union", parts };
  return parts[0] ?? (values.length > 0 && values.every((value) => value === NULL) ? NULL : UNKNOWN);
}

export function partsOfUnion(value: Value): readonly Value[] {
  return value.kind === "union" ? value.parts : [value];
}

export function isSame(left: Value, right: Value): boolean {
  if (left === right) return true;
  if (!isSameErased(left, right)) return false;
  if (left.kind === "variable" && right.kind === "variable") return left.parameter === right.parameter;
  if ("shape" in left && "shape" in right) return left.shape === right.shape;
  if ("found" in left && "found" in right) return left.found[0]?.declaration === right.found[0]?.declaration;
  const [ours, theirs] = [innerValues(left), innerValues(right)];
  return ours.length === theirs.length && ours.every((value, index) => isSame(value, theirs[index] ?? UNKNOWN));
}

/** Whether two types differ in some part that is known in both, so that no value can have both. */
export function areDisjoint(left: Value, right: Value): boolean {
  const isKnown = ({ kind }: Value): boolean => kind === "instance" || kind === "foreign" || kind === "tuple";
  if (!isKnown(left) || !isKnown(right)) return false;
  const theirs = innerValues(right);
  return (
    !isSameErased(left, right) || innerValues(left).some((ours, index) => areDisjoint(ours, theirs[index] ?? UNKNOWN))
  );
}

/** Compares as overriding does: without type arguments, and with all type variables alike. */
export function isSameErased(left: Value, right: Value): boolean {
  if (left.kind !== right.kind) return false;
  if ("declaration" in left && "declaration" in right) return left.declaration === right.declaration;
  return "name" in left && "name" in right ? left.name === right.name : true;
}

export function innerValues(value: Value): readonly Value[] {
  switch (value.kind) {
    case "instance":
    case "owner":
    case "foreign":
      return value.args;
    case "union":
    case "intersection":
    case "tuple":
      return value.parts;
    case "signature":
    case "record":
      return [...value.bindings.values()];
    default:
      return NO_VALUES;
  }
}
