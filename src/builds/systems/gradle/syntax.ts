/** What Groovy and Kotlin build scripts have in common. Anything else parses as `unknown`. */

export type Syntax =
  | { readonly kind: "unknown" }
  | { readonly kind: "constant"; readonly value: string | boolean | null }
  | { readonly kind: "template"; readonly parts: readonly Syntax[] }
  | Reference
  | Call
  | { readonly kind: "list"; readonly items: readonly Argument[] }
  | Block
  | { readonly kind: "operation"; readonly operator: string; readonly left: Syntax; readonly right: Syntax }
  | Conditional
  | { readonly kind: "sequence"; readonly steps: readonly Syntax[] }
  | { readonly kind: "declaration"; readonly name: string; readonly value: Syntax }
  | { readonly kind: "assignment"; readonly target: Reference; readonly value: Syntax; readonly line: number }
  | { readonly kind: "object"; readonly body: Block }
  | { readonly kind: "return"; readonly value: Syntax };

/** A name, a member or an indexed element. */
export interface Reference {
  readonly kind: "reference";
  readonly owner?: Syntax;
  readonly name: Syntax;
}

export interface Call {
  readonly kind: "call";
  readonly callee: Reference;
  /** The last word of the type arguments. */
  readonly type?: string;
  /** A trailing block is the last of them. */
  readonly args: readonly Argument[];
  readonly line: number;
}

export interface Argument {
  readonly label?: string;
  readonly value: Syntax;
  readonly line: number;
}

export interface Block {
  readonly kind: "block";
  readonly parameters: readonly string[];
  readonly statements: readonly Syntax[];
}

export interface Conditional {
  readonly kind: "conditional";
  readonly condition: Syntax;
  readonly branches: readonly [whenTrue: Syntax, whenFalse: Syntax];
  readonly line: number;
}

export const UNKNOWN: Syntax = { kind: "unknown" };

export function constant(value: string | boolean | null): Syntax {
  return { kind: "constant", value };
}

export function reference(name: string, owner?: Syntax): Reference {
  return { kind: "reference", owner, name: constant(name) };
}

export function call(callee: Reference, values: readonly Syntax[], line: number): Call {
  return { kind: "call", callee, args: values.map((value) => ({ value, line })), line };
}

export function block(statements: readonly Syntax[], parameters: readonly string[] = []): Block {
  return { kind: "block", parameters, statements };
}
