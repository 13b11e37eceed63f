/** What the expressions of a build script come to. `undefined` is a value that cannot be known without running it. */

import { joinPath, type RepoPath, ROOT } from "../../../base/paths.ts";
import type { Evidence } from "../../../graph/model.ts";
import type { GradleProject } from "./project.ts";
import type { Block } from "./syntax.ts";

export type Value = undefined | null | boolean | string | Value[] | Table | Closure | Handle | GradleProject;

/** A map, an object, or a level of a version catalog. */
export interface Table {
  readonly kind: "table";
  readonly entries: Map<string, Value>;
  /** In a catalog, `libs.junit` may be a library as well as the owner of `libs.junit.api`. */
  own?: Value;
}

export interface Closure {
  readonly kind: "closure";
  readonly body: Block;
  readonly scope: Scope;
}

/**
 * Some object of Gradle's or a plugin's, known only by the way to it. `sourceSets { main { java.srcDir "x" } }` and
 * `sourceSets["main"].java.srcDir("x")` are the same steps.
 */
export interface Handle {
  readonly kind: "handle";
  readonly project: GradleProject;
  readonly steps: readonly Step[];
}

export interface Step {
  readonly name: string;
  /** What it was called with or set to, without a block. */
  readonly args: readonly Given[];
}

export interface Given {
  readonly label?: string;
  readonly value: Value;
  readonly evidence: Evidence;
}

export interface Scope {
  readonly script: RepoPath;
  readonly variables: Map<string, Value>;
  readonly outer?: Scope;
  readonly project: GradleProject;
  /** What the enclosing block configures, unless that is the project. */
  readonly receiver?: Handle | Table;
  /** An enclosing condition that may be true or false. */
  readonly doubt?: Evidence;
}

/** Stands in a string for a part that is unknown, so that `"group:name:$unknown"` still names a package. */
export const HOLE = "\u0001";
/** A file is a string that starts with this, which stands for the root of the repository. */
const ROOT_MARK = "\0";
/** Scripts are untrusted, and a value that is doubled in each line would soon fill the memory. */
export const MAX_SIZE = 10_000;

export function table(entries: Iterable<readonly [string, Value]> = []): Table {
  return { kind: "table", entries: new Map(entries) };
}

type Kinds = Exclude<Value, undefined | null | boolean | string | Value[]>;

export function is<K extends Kinds["kind"]>(value: Value, kind: K): value is Extract<Kinds, { kind: K }> {
  return typeof value === "object" && value !== null && "kind" in value && value.kind === kind;
}

export function plain(value: Value): Value {
  return is(value, "table") && "own" in value ? value.own : value;
}

/** A string that is known in full. */
export function textOf(value: Value): string | undefined {
  const text = plain(value);
  return typeof text === "string" && !text.includes(HOLE) ? text : undefined;
}

export function isKnown(value: Value): boolean {
  return typeof value === "string" ? !value.includes(HOLE) : value !== undefined && !is(value, "handle");
}

/** By Groovy's rules, which take in Kotlin's. */
export function truthOf(value: Value): boolean | undefined {
  if (!isKnown(value)) return undefined;
  return Array.isArray(value) ? value.length > 0 : Boolean(value);
}

export function concatenate(parts: readonly Value[]): string | undefined {
  const pieces = parts.map(plain).map((part) => (typeof part === "string" ? part : HOLE));
  return pieces.reduce((size, { length }) => size + length, 0) > MAX_SIZE ? undefined : pieces.join("");
}

/** The values in any nesting of lists. */
export function flatten(value: Value): Value[] {
  const all: Value[] = [];
  const pending = [value];
  for (let steps = 0; pending.length > 0; steps++) {
    if (steps + pending.length > MAX_SIZE) return [undefined];
    const next = plain(pending.pop());
    if (Array.isArray(next)) pending.push(...next.toReversed());
    else all.push(next);
  }
  return all;
}

export function fileValue(path: RepoPath | undefined): string | undefined {
  return path === undefined ? undefined : `${ROOT_MARK}/${path}`;
}

/** Undefined when the file is unknown or lies outside the repository. */
export function pathOf(value: Value, folder: RepoPath): RepoPath | undefined {
  const text = textOf(value)?.replaceAll("\\", "/");
  if (text === undefined || text.includes(":")) return undefined;
  return text.startsWith(ROOT_MARK) ? joinPath(ROOT, `.${text.slice(1)}`) : joinPath(folder, text);
}

export function isFile(value: Value): boolean {
  return typeof value === "string" && value.startsWith(ROOT_MARK);
}

export function labelled(args: readonly Given[], label: string): Value {
  return args.find((arg) => arg.label === label)?.value;
}
