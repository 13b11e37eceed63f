/**
 * A small language of values and types that every source language is lowered to.
 *
 * The same expression is read as a value or as a type according to where it stands: `name("Shop")` is the class
 * itself as a value, and an instance of it as a type. The constructors here record no use, so they also spell out
 * what a language does implicitly: the element of a Java for-each loop is `invoke(invoke(list, "iterator"), "next")`.
 */
import type { Declaration } from "./facts.ts";

export type Expression =
  | Name
  | Member
  | Call
  | ModuleRequest
  | Variable
  | TypeParameter
  | Signature
  | { readonly kind: "unknown" }
  /** Fits any parameter that is not of a primitive type. */
  | { readonly kind: "null" }
  /** A dotted name from the top of the namespaces, whatever is in scope: `java.lang.String`, `int`. */
  | { readonly kind: "global"; readonly name: string }
  | { readonly kind: "declared"; readonly declaration: Declaration }
  /** An instance of the owner, a type or an extension. As a return type it becomes the type of the receiver. */
  | { readonly kind: "self"; readonly owner: Declaration }
  /** Members are those that the owner inherits; a call goes to a constructor of its first supertype. */
  | { readonly kind: "super"; readonly owner: Declaration }
  /** Some value of a type: a literal, a cast. */
  | { readonly kind: "instance"; readonly type: Expression }
  /** The type of a value. */
  | { readonly kind: "typeOf"; readonly value: Expression }
  | { readonly kind: "generic"; readonly base: Expression; readonly args: readonly Expression[] }
  /** `first` is the first of its parts that is known. */
  | { readonly kind: "union" | "intersection" | "tuple" | "first"; readonly parts: readonly Expression[] }
  /** An object literal or a type written like one. Its members are values either way. */
  | { readonly kind: "record"; readonly members: readonly RecordMember[] }
  /** The parts of a union that are not instances of a type. */
  | { readonly kind: "without"; readonly of: Expression; readonly type: Expression }
  /** An element of a tuple. */
  | { readonly kind: "item"; readonly of: Expression; readonly index: number }
  /** A value of the type of a parameter of some function, function type or functional interface. */
  | { readonly kind: "parameter"; readonly of: Expression; readonly index: number }
  /** A value of the type that a call expects as an argument. */
  | { readonly kind: "expected"; readonly call: Call; readonly index: number }
  /** The type argument of a value: of the named supertype when given, else of its own type. */
  | { readonly kind: "typeArgument"; readonly of: Expression; readonly index: number; readonly as?: Expression };

/**
 * What a name may stand for.
 * - `type`: a type, type parameter, module or namespace.
 * - `value`: a variable, field or function; failing those, a type.
 * - `data`: as `value`, but never a function, for languages where a method and a field can share a name.
 * - `function`: a function or method only.
 * - `macro`: a macro only.
 */
export type Space = "type" | "value" | "data" | "function" | "macro";

export interface Name {
  readonly kind: "name";
  readonly name: string;
  readonly space: Space;
  readonly line: number;
  /** Where look-up starts, when no local binds the name. */
  readonly scope: Declaration;
  /** The local, parameter or type parameter that binds the name, filled in once the whole file is read. */
  bound?: Expression;
  /** The values that `this` may be, innermost first. Their members and extensions come before what is in `scope`. */
  receivers?: readonly Expression[];
  /**
   * Set on a name that helps to define its own scope, in a supertype, alias or wildcard: how many of the scope's
   * wildcards it can see. It sees nothing that the scope inherits. Either would make the look-up circular.
   */
  wildcardsSeen?: number;
  /** How many type arguments follow it. */
  arity?: number;
}

export interface Member {
  readonly kind: "member";
  readonly of: Expression;
  readonly name: string;
  readonly space: Space;
  readonly line: number;
  /** Where it is written, which decides the extension functions in scope. */
  readonly scope?: Declaration;
  /** As for a `Name`. The extensions that they declare are in scope too. */
  receivers?: readonly Expression[];
  /** Set on a method reference: a value of the function type that its place expects. */
  target?: Expression;
  /** How many type arguments follow it. */
  arity?: number;
}

/** Calling a type constructs it. */
export interface Call extends CallDetails {
  readonly kind: "call";
  readonly callee: Expression;
  args: readonly Expression[];
  /** The line of the called name. */
  readonly line: number;
}

export interface CallDetails {
  readonly typeArguments?: readonly Expression[];
  /** For each argument, the parameter that it names, `LAST_PARAMETER`, or an empty string. */
  readonly labels?: readonly string[];
  /** Some argument stands for any number of them. */
  readonly spread?: boolean;
  /** Whether the receiver may only be read, where that is known. It decides between overloads that differ in no other way. */
  readonly readOnly?: boolean;
  /** A local that is named like the callee. It hides the functions of that name only if it can be called itself. */
  readonly local?: Expression;
  /** The first argument, if it is a string that is spelled like a name. It may choose an overload or a member. */
  readonly key?: string;
}

/** A module as the source names it. The language's `resolveModule` gives `style` its meaning. */
export interface ModuleRequest {
  readonly kind: "module";
  readonly specifier: string;
  readonly style?: string;
}

/** A local. Its `type` wins over its `value` whenever the type is known. */
export interface Variable {
  readonly kind: "variable";
  type?: Expression;
  value?: Expression;
}

/** An associated type is instead a declaration of kind `type`, with its bounds as supertypes. */
export interface TypeParameter {
  readonly kind: "typeParameter";
  readonly name: string;
  bounds: readonly Expression[];
  default?: Expression;
  /** Stands for `T[K]` where a function takes `K` first: the type of the member of this `T` that a call's `key` names. */
  entryOf?: Expression;
}

/** A function type, with `type` for its result, or a lambda, which may have `value` instead. */
export interface Signature {
  readonly kind: "signature";
  /** The type of `this` in a lambda of this function type. */
  readonly receiver?: Expression;
  readonly typeParameters?: readonly TypeParameter[];
  readonly parameters: readonly Parameter[];
  readonly type?: Expression;
  readonly value?: Expression;
  /** A lambda whose result cannot be thrown away, even if its type is unknown. */
  readonly givesValue?: boolean;
  /** A lambda whose result may depend on the types that its place gives to its parameters. */
  readonly needsContext?: boolean;
}

export interface Parameter {
  readonly name: string;
  /** For a variadic parameter, the type of one argument. */
  readonly type?: Expression;
  readonly optional?: boolean;
  readonly variadic?: boolean;
  /** For a variadic parameter, the type of an argument that stands for all of them. */
  readonly collection?: Expression;
  /** For a first parameter whose type is made of string literals, those strings. */
  readonly keys?: readonly string[];
}

export interface RecordMember {
  readonly name: string;
  readonly value: Expression;
}

/** The label of a trailing lambda, which passes over any parameters with defaults. */
export const LAST_PARAMETER = "<last>";
/** The name of a method reference that stands for a constructor. */
export const CONSTRUCTOR_REFERENCE = "new";
/** The index at which `parameterOf` finds the receiver of a function type. */
export const RECEIVER = -1;

export const UNKNOWN: Expression = { kind: "unknown" };
export const NULL: Expression = { kind: "null" };

export function global(name: string): Expression {
  return { kind: "global", name };
}

export function declared(declaration: Declaration): Expression {
  return { kind: "declared", declaration };
}

export function self(owner: Declaration | undefined): Expression {
  return owner ? { kind: "self", owner } : UNKNOWN;
}

export function superOf(owner: Declaration | undefined): Expression {
  return owner ? { kind: "super", owner } : UNKNOWN;
}

export function instance(type: Expression): Expression {
  return type === UNKNOWN ? UNKNOWN : { kind: "instance", type };
}

export function typeOf(value: Expression): Expression {
  return value === UNKNOWN ? UNKNOWN : { kind: "typeOf", value };
}

export function generic(base: Expression, args: readonly Expression[]): Expression {
  if (args.length === 0) return base;
  if (base.kind === "name" || base.kind === "member") base.arity = args.length;
  return { kind: "generic", base, args };
}

export function member(of: Expression, name: string, space: Space = "value"): Member {
  return { kind: "member", of, name, space, line: 0 };
}

export function call(callee: Expression, args: readonly Expression[] = []): Expression {
  return { kind: "call", callee, args, line: 0 };
}

export function invoke(receiver: Expression, method: string, args: readonly Expression[] = []): Expression {
  return receiver === UNKNOWN ? UNKNOWN : call(member(receiver, method, "function"), args);
}

export function union(parts: readonly Expression[]): Expression {
  return combine("union", parts);
}

export function intersection(parts: readonly Expression[]): Expression {
  return combine("intersection", parts);
}

export function first(...parts: readonly Expression[]): Expression {
  return combine("first", parts);
}

export function tuple(parts: readonly Expression[]): Expression {
  return { kind: "tuple", parts };
}

export function record(members: readonly RecordMember[]): Expression {
  return { kind: "record", members };
}

export function item(of: Expression, index: number): Expression {
  return of === UNKNOWN ? UNKNOWN : { kind: "item", of, index };
}

export function without(of: Expression, type: Expression): Expression {
  return of === UNKNOWN || type === UNKNOWN ? of : { kind: "without", of, type };
}

export function parameterOf(of: Expression, index: number): Expression {
  return of === UNKNOWN ? UNKNOWN : { kind: "parameter", of, index };
}

export function typeArgument(of: Expression, index: number, as?: Expression): Expression {
  return of === UNKNOWN ? UNKNOWN : { kind: "typeArgument", of, index, as };
}

export function signature(shape: Omit<Signature, "kind">): Signature {
  return { kind: "signature", ...shape };
}

/** The expression that a chain of members starts from. */
export function rootOf(expression: Expression): Expression {
  let root = expression;
  while (root.kind === "member") root = root.of;
  return root;
}

/** The names and members that make up a written type, without those that only qualify another. */
export function namesInType(type: Expression | undefined): Expression[] {
  switch (type?.kind) {
    case "name":
    case "member":
    case "global":
      return [type];
    case "generic":
      return [type.base, ...type.args].flatMap(namesInType);
    case "union":
    case "intersection":
    case "tuple":
    case "first":
      return type.parts.flatMap(namesInType);
    case "signature":
      return [type.receiver, ...type.parameters.map((parameter) => parameter.type), type.type].flatMap(namesInType);
    case "record":
      return type.members.flatMap(({ value }) => namesInType(value));
    case "instance":
      return namesInType(type.type);
    default:
      return [];
  }
}

function combine(kind: "union" | "intersection" | "first", parts: readonly Expression[]): Expression {
  const known = [...new Set(parts)].filter((part) => part !== UNKNOWN);
  return known.length > 1 ? { kind, parts: known } : (known[0] ?? UNKNOWN);
}
