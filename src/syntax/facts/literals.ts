/**
 * Values as the source spells them: what a route, a job or a template is known by.
 *
 * Invariant: literals lie beside expressions, never inside one. So no type depends on a string, and a string in a
 * function body is no part of its file's interface.
 */
import type { Call, Expression } from "./expressions.ts";
import type { Declaration } from "./facts.ts";

export type Literal =
  /** Unmasked. Before an answer shows one, it must find the text on its masked `line`. */
  | { readonly kind: "string"; readonly text: string; readonly line: number }
  | { readonly kind: "boolean"; readonly value: boolean }
  /** A sum of strings or an interpolation, flattened. */
  | { readonly kind: "concatenation"; readonly parts: readonly Literal[] }
  /** A list, or with names a dictionary, an object or a struct. */
  | { readonly kind: "collection"; readonly entries: readonly Entry[] }
  /** Anything else. Its value is unknown for a string that is too long or may be a secret. */
  | { readonly kind: "hole"; readonly value: Expression };

/** An argument, an option or an item of a list. */
export interface Entry {
  readonly name?: string;
  readonly value: Literal;
}

/** An annotation, attribute or decorator. */
export interface Annotation {
  readonly on: Declaration;
  /** The parameter of `on` that it marks, if it does not mark `on` itself. */
  readonly parameter?: string;
  /** The last word of its name as written: `route` for `@app.route("/")`. Only `type` tells namesakes apart. */
  readonly name: string;
  /** The annotation's type or the decorator's function. */
  readonly type: Expression;
  readonly args: readonly Entry[];
}

/** The initial value of a field or variable. It may be assigned again. */
export interface Initializer {
  readonly of: Declaration;
  readonly value: Literal;
}

/** Only for a call whose arguments say more than `Call.args` does. */
export interface Arguments {
  readonly of: Call;
  readonly args: readonly Entry[];
}
