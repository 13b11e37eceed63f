/**
 * What an expression holds when the code runs, as far as the source tells.
 *
 * Invariant: a value is worked out when it is first looked at. Looking may read other files, so rules look only at what they need.
 */
import { unique } from "../../base/collections.ts";
import type { RepoPath } from "../../base/paths.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { Call } from "./call.ts";

export interface Site {
  readonly path: RepoPath;
  readonly line: number;
  readonly endLine: number;
}

export type Shape =
  | { readonly kind: "unknown" }
  /** What is not known stands in it as `{?name}`. `at` is where its last known part was written. */
  | { readonly kind: "text"; readonly text: string; readonly at?: Site; readonly isSymbol?: boolean }
  | { readonly kind: "constant"; readonly value: boolean | number | null }
  /** A list or a record. */
  | { readonly kind: "collection"; readonly entries: Entry[] }
  /** One of several, by conditions that are not known. */
  | { readonly kind: "either"; readonly options: readonly Value[] }
  | FunctionShape
  | { readonly kind: "class"; readonly declaration: Declaration }
  | { readonly kind: "module"; member(name: string): Value }
  | ObjectShape;

export interface FunctionShape {
  readonly kind: "function";
  /** Absent for an anonymous one. */
  readonly declaration?: Declaration;
  readonly site: Site;
  readonly self?: Value;
}

/** An instance of a class of the repository, or anything at all from outside it. */
export interface ObjectShape {
  readonly kind: "object";
  /** The same in every file that comes by this object. */
  readonly id: string;
  readonly declaration?: Declaration;
  /** The way to it from a package, without the calls: `express.Router.get`. Empty if it has a declaration. */
  readonly name: string;
  readonly fields: Map<string, Value>;
  /** What it is a member of. */
  readonly owner?: Value;
  /** The call that gave it. */
  readonly origin?: Call;
  /** A rule has made it. */
  isMade?: boolean;
}

export interface Entry {
  readonly name?: string;
  readonly value: Value;
  /** What gives the name, where that is computed. */
  readonly key?: Value;
  /** It stands for all the entries of its value. */
  readonly isSpread?: boolean;
}

/** Where something comes from, as far as declarations and imports tell. */
export interface Origin {
  /** The way to it without the calls, from a package, an import or a declaration: `gen/shop.NewClient.Order`. */
  readonly name: string;
  /** Where the way starts, if that is in the repository. */
  readonly declaration?: Declaration;
  /** It should be in the repository and is not, as code that the build generates. */
  readonly isMissing?: boolean;
}

/** What is known of a value before it is worked out. */
export interface Source {
  /** The name that it was written as. */
  readonly label?: string;
  /** The variable or field that holds it. */
  readonly variable?: Declaration;
  /** The call that gives it. */
  readonly call?: Call;
  /** What it is read from, if it is written as a member. */
  readonly receiver?: Value;
  /** What its type says, for when nothing else is known. */
  readonly typed?: () => Value;
  /** For a name or a member. It runs no code. */
  readonly origin?: () => Origin | undefined;
  /** Whether working it out is sure to be quick. By default it is. */
  readonly isCheap?: () => boolean;
}

export const HOLE = /\{\?[^{}]*\}/g;
const MAX_TEXTS = 64;
const UNKNOWN_SHAPE: Shape = { kind: "unknown" };

export class Value {
  readonly source: Source;
  #shape: Shape | undefined;
  #next: Value | undefined;
  #compute: (() => Value) | undefined;
  #isBusy = false;

  constructor(content: Shape | (() => Value), source: Source = {}) {
    if (typeof content === "function") this.#compute = content;
    else this.#shape = content;
    this.source = source;
  }

  /** The value that this one stands for, one step nearer to its shape. */
  step(): Value | undefined {
    const compute = this.#compute;
    this.#compute = undefined;
    if (compute) this.#next = compute();
    return this.#next;
  }

  get shape(): Shape {
    this.#shape ??= this.#follow((next) => next.shape);
    return this.#shape ?? UNKNOWN_SHAPE;
  }

  /** The shape, if that is quick to get. */
  peek(): Shape | undefined {
    this.#shape ??= this.#follow((next) => next.peek(), this.source.isCheap);
    return this.#shape;
  }

  /** False for a missing argument and for null. */
  get isGiven(): boolean {
    const { shape } = this;
    return shape.kind !== "constant" || shape.value !== null;
  }

  /** Nothing when it cannot be told. */
  get isTrue(): boolean | undefined {
    return truthOf(this.shape);
  }

  /** That of something outside the repository; else empty. */
  get name(): string {
    return this.object?.name ?? "";
  }

  get object(): ObjectShape | undefined {
    return this.options().flatMap(({ shape }) => (shape.kind === "object" ? shape : []))[0];
  }

  /** That of a function, a class, or the class of an instance. */
  get declaration(): Declaration | undefined {
    return this.options().flatMap(({ shape }) => ("declaration" in shape && shape.declaration) || [])[0];
  }

  /** All that it may be. */
  options(): Value[] {
    const options = new Set<Value>([this]);
    for (const { shape } of options) if (shape.kind === "either") for (const each of shape.options) options.add(each);
    return [...options].filter(({ shape }) => shape.kind !== "either");
  }

  /** Those of a collection. A spread of anything else is left as it is. */
  entries(seen = new Set<Shape>()): Entry[] {
    return this.options().flatMap(({ shape }) => {
      if (shape.kind !== "collection" || seen.has(shape)) return [];
      seen.add(shape);
      return shape.entries.flatMap((entry) =>
        entry.isSpread && entry.value.isCollection ? entry.value.entries(seen) : entry,
      );
    });
  }

  get isCollection(): boolean {
    return this.options().some(({ shape }) => shape.kind === "collection");
  }

  /** The values of a collection; else the value itself, if it is given. */
  items(): Value[] {
    return this.isCollection ? unique(this.entries().map(({ value }) => value)) : this.isGiven ? [this] : [];
  }

  /** An entry of a record, or a field that was set on an object. */
  field(name: string): Value {
    return this.object?.fields.get(name) ?? this.entries().findLast((entry) => entry.name === name)?.value ?? ABSENT;
  }

  /** Each string that it may be or holds. Where some are known in full, those with holes are left out. */
  texts(seen = new Set<Shape>()): string[] {
    const all = this.options().flatMap((option): string[] => {
      const { shape } = option;
      if (shape.kind === "text") return [shape.text];
      if (shape.kind === "constant") return shape.value === null ? [] : [String(shape.value)];
      if (shape.kind === "collection") return option.entries(seen).flatMap(({ value }) => value.texts(seen));
      return [`{?${(this.#memberLabel() ?? this.source.label ?? "").replace(/\W/g, "")}}`];
    });
    const known = this.shape.kind === "either" ? all.filter((text) => !hasHole(text)) : [];
    return unique(known.length > 0 ? known : all).slice(0, MAX_TEXTS);
  }

  /** The first of `texts`; empty if there is none. */
  get text(): string {
    return this.texts()[0] ?? "";
  }

  /** The text, if it is given and known in full. */
  get literal(): string | undefined {
    const [text] = this.texts();
    return text === undefined || hasHole(text) ? undefined : text;
  }

  /** A field says more of a hole than the variable or parameter that it was passed through. */
  #memberLabel(): string | undefined {
    const passed = new Set<Value>([this]);
    for (const value of passed) if (value.#next) passed.add(value.#next);
    return [...passed].find(({ source }) => source.receiver)?.source.label;
  }

  /** A value that depends on itself is unknown. */
  #follow(shapeOf: (next: Value) => Shape | undefined, mayStep?: () => boolean): Shape | undefined {
    if (this.#isBusy) return undefined;
    this.#isBusy = true;
    try {
      const next = this.#compute && mayStep?.() === false ? undefined : this.step();
      const shape = next && shapeOf(next);
      const { typed } = this.source;
      return shape?.kind === "unknown" && typed ? shapeOf(typed()) : shape;
    } finally {
      this.#isBusy = false;
    }
  }
}

export const UNKNOWN = new Value(UNKNOWN_SHAPE);
export const ABSENT = constant(null);

export function constant(value: boolean | number | null): Value {
  return new Value({ kind: "constant", value });
}

export function text(text: string, at?: Site): Value {
  return new Value({ kind: "text", text, at });
}

export function list(values: readonly Value[]): Value {
  return collection(values.map((value) => ({ value })));
}

export function collection(entries: Entry[]): Value {
  return new Value({ kind: "collection", entries });
}

export function either(values: readonly Value[]): Value {
  const options = unique(values);
  return options.length > 1 ? new Value({ kind: "either", options }) : (options[0] ?? UNKNOWN);
}

/** A value and each one that it stands for, through variables and fields, as far as a call. */
export function valuesBehind(value: Value): Value[] {
  const chain = new Set([value]);
  for (const each of chain) {
    const next = each.source.call ? undefined : each.step();
    if (next) chain.add(next);
  }
  return [...chain];
}

/** The call whose result a value is, without running it. */
export function callBehind(value: Value): Call | undefined {
  return valuesBehind(value).at(-1)?.source.call;
}

export function hasHole(text: string): boolean {
  return text.search(HOLE) >= 0;
}

export function truthOf(shape: Shape | undefined): boolean | undefined {
  switch (shape?.kind) {
    case "constant":
      return Boolean(shape.value);
    case "text":
      return shape.text.replace(HOLE, "") !== "" || (shape.text === "" ? false : undefined);
    case "function":
    case "class":
    case "module":
      return true;
    case "object":
      return shape.isMade || undefined;
    default:
      return undefined;
  }
}
