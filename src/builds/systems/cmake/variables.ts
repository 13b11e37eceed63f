/** CMake's variables, and the expansion of arguments. Every value is a string; a list is one with semicolons. */
import type { Argument } from "./syntax.ts";

/** A longer value is taken as empty, so that a script that doubles one in a loop stays harmless. */
const MAX_VALUE_LENGTH = 1_000_000;
const ESCAPES = new Map([
  ["n", "\n"],
  ["t", "\t"],
  ["r", "\r"],
  ["\n", ""],
  [";", "\\;"],
]);

export class Variables {
  readonly parent: Variables | undefined;
  /** Shared by all scopes, and read when none of them sets a name. */
  readonly cache: Map<string, string>;
  private readonly own = new Map<string, string | undefined>();

  constructor(parent?: Variables, cache = parent?.cache ?? new Map<string, string>()) {
    this.parent = parent;
    this.cache = cache;
  }

  get(name: string): string | undefined {
    let scope: Variables | undefined = this;
    while (scope && !scope.own.has(name)) scope = scope.parent;
    return scope?.own.get(name) ?? this.cache.get(name);
  }

  list(name: string): string[] {
    return splitList(this.get(name) ?? "");
  }

  set(name: string, value: string | undefined): void {
    this.own.set(name, value && value.length > MAX_VALUE_LENGTH ? "" : value);
  }
}

export interface Expanded {
  readonly values: readonly string[];
  /** Whether each value stood in quotes, which keeps `if` from reading it as a variable. */
  readonly quoted: readonly boolean[];
  /** Some variable had no value. It may be one that only running CMake would set. */
  readonly hasGaps: boolean;
}

export function expandArguments(args: readonly Argument[], variables: Variables): Expanded {
  const values: string[] = [];
  const quoted: boolean[] = [];
  let hasGaps = false;
  const lookUp = (name: string): string => {
    const value = variables.get(name);
    hasGaps ||= value === undefined;
    return value ?? "";
  };
  for (const { text, quoting } of args) {
    const value = quoting === "brackets" ? text : expand(text, lookUp);
    for (const part of quoting === "none" ? splitList(value) : [value]) {
      values.push(part);
      quoted.push(quoting !== "none");
    }
  }
  return { values, quoted, hasGaps };
}

export function splitList(value: string): string[] {
  return value.split(/(?<!\\);/).filter((part) => part !== "");
}

/** The environment is never read: `$ENV{...}` is a variable that nothing sets. */
function expand(text: string, lookUp: (name: string) => string): string {
  const outer: string[] = [];
  let result = "";
  for (const [piece] of text.matchAll(/\\[\s\S]|\$(?:ENV|CACHE)?\{|[^\\$}]+|[\s\S]/g)) {
    if (result.length > MAX_VALUE_LENGTH) return "";
    if (piece.startsWith("\\")) result += ESCAPES.get(piece.slice(1)) ?? piece.slice(1);
    else if (piece.startsWith("$") && piece.endsWith("{")) {
      outer.push(result);
      result = piece === "$ENV{" ? "ENV " : "";
    } else if (piece === "}" && outer.length > 0) result = outer.pop() + lookUp(result);
    else result += piece;
  }
  return result;
}
