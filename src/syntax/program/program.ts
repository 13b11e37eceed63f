/**
 * What a file does, in a small language that every source language is lowered to. Facts say what type an expression
 * has; a program keeps enough to work out its value: strings, collections, assignments, loops and closures.
 *
 * Only wiring needs values, so a program is made only for a file that wiring asks for.
 */
import { isTypeKind } from "../../graph/model.ts";
import type { Expression } from "../facts/expressions.ts";
import type { Declaration } from "../facts/facts.ts";

export interface Op {
  readonly kind: OpKind;
  readonly text: string;
  readonly line: number;
  readonly endLine: number;
  readonly children: readonly Op[];
  /** What the extractor made of the same syntax, through which the linker resolves it. */
  expression?: Expression;
  declaration?: Declaration;
}

/** Each comment gives the `text`, then the children in brackets. */
export type OpKind =
  /** The string; [a `nothing`, if it is written as a symbol]. */
  | "text"
  /** `true`, `false`, `null` or a number. */
  | "constant"
  /** [parts]. */
  | "interpolation"
  /** `struct` if its type has methods; [values, entries and spreads]. As a target it takes a value apart. */
  | "collection"
  /** The name; [value], or [value, key] when the name is computed. */
  | "entry"
  /** [value]. */
  | "spread"
  /** The name. */
  | "name"
  /** `super` if members are to be sought above the class at hand. */
  | "self"
  /** The name; [receiver]. */
  | "member"
  /** [receiver, key]. */
  | "index"
  /** [callee, arguments]. For an annotation, the text is the parameter that it marks, if any. */
  | "call"
  /** `+`, `%`, `||`, `&&`, `==`, `!=` or `!`; [operands]. */
  | "operation"
  /** [body, parameters]. Its result is what it returns, or else the value of its body. */
  | "function"
  /** `self` for the receiver, `*` or `**` for one that gathers the rest; [target, default, written type]. */
  | "parameter"
  /** A type, or anything that is annotated: [itself, annotations]. */
  | "declaration"
  /** `let` declares, `=` assigns and `+=` adds; [target, value]. */
  | "assign"
  /** `pairs` if the target takes a key and a value; [body, target, collection]. Its value is those of its body. */
  | "loop"
  /** [condition, then, otherwise]. */
  | "if"
  /** [value]. */
  | "return"
  /**
   * `scope` if what it declares ends with it, `class` for a body whose receiver is the class itself; [statements].
   * Its value is that of the last.
   */
  | "block"
  /** Stands for a child that is left out. */
  | "nothing"
  /** Anything else: [the parts that may do something]. Only its type is known. */
  | "other";

/** Whether it has a value that is assigned to it. An alias of a type may, as in Python. */
export function isHolder({ kind, type }: Declaration): boolean {
  return kind === "variable" || kind === "field" || (kind === "type" && type !== undefined);
}

/** Whether it is a type or module with members of its own. */
export function isClass(declaration: Declaration): boolean {
  return (isTypeKind(declaration.kind) || declaration.kind === "module") && !isHolder(declaration);
}

/** The name of the variable that holds what a module is as a whole, where code assigns that. */
export const EXPORTS = "<exports>";

/** What a function of a standard library does to values. The interpreter has one of each. */
export type Builtin =
  /** Gives its first argument. */
  | "identity"
  /** Gives its first argument as a string, for a class such as `URL`, with a second as its base. */
  | "url"
  /** Gives its second argument: the default of a setting. */
  | "setting"
  /** Fills the `%s` or `{}` in its first argument with the others. */
  | "format"
  /** Joins its arguments with slashes. */
  | "joinPath"
  | "list"
  | "append"
  | "merge"
  | "keys"
  | "values"
  | "pairs"
  /** Calls the method of its own name on its first argument, as in `strings.ToLower(s)`. */
  | "method";
