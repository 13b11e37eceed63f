/**
 * What each variable holds at the point being visited.
 *
 * A PHP variable lives in its whole function and takes any type, so scopes say nothing here: the walk follows the
 * flow instead, and a variable holds the union of what the branches before it left there.
 */

import { type Expression, intersection, UNKNOWN, union } from "../../syntax/facts/expressions.ts";
import { isDamagedLocal } from "../../syntax/facts/flow.ts";

interface Local {
  readonly value: Expression;
  /** What an `instanceof` has shown it to be as well. */
  readonly narrowed?: Expression;
}

/** What one way through a branch did. */
export interface Outcome {
  readonly changes: ReadonlyMap<string, Local>;
  readonly exits: boolean;
}

export class Locals {
  /** What a closure or arrow function can see of the function around it. */
  private readonly outer: Locals | undefined;
  /** One layer for each branch that is open, the innermost last. */
  private readonly layers = [{ changes: new Map<string, Local>(), exits: false }];

  constructor(outer?: Locals) {
    this.outer = outer;
  }

  /** `fallback` is the value of what was never assigned, such as a property that has only been narrowed. */
  read(name: string, fallback = UNKNOWN): Expression {
    const local = this.find(name);
    const value = local && local.value !== UNKNOWN ? local.value : fallback;
    return local?.narrowed ? intersection([local.narrowed, value]) : value;
  }

  assign(name: string, value: Expression): void {
    // As a variable, the value is worked out once however often it is read.
    this.set(name, { value: value === UNKNOWN ? value : { kind: "variable", value } });
  }

  narrow(name: string, narrowed: Expression): void {
    this.set(name, { value: this.find(name)?.value ?? UNKNOWN, narrowed });
  }

  /** The code after this point, to the end of the branch, is not reached. */
  exit(): void {
    const layer = this.layers.at(-1);
    if (layer) layer.exits = true;
  }

  /** Visits code that may not run. Its changes are undone, until `join` is given them. */
  branch(visit: () => void): Outcome {
    const layer = { changes: new Map<string, Local>(), exits: false };
    this.layers.push(layer);
    visit();
    this.layers.pop();
    return layer;
  }

  /** Goes on after branches of which exactly one has run. */
  join(outcomes: readonly Outcome[]): void {
    const open = outcomes.filter(({ exits }) => !exits);
    if (open.length === 0) this.exit();
    for (const name of new Set(open.flatMap(({ changes }) => [...changes.keys()]))) {
      const before = this.find(name);
      this.set(name, merge(open.flatMap(({ changes }) => changes.get(name) ?? before ?? { value: UNKNOWN })));
    }
  }

  /** Visits code that runs any number of times, or not at all. */
  maybe(visit: () => void): void {
    this.join([this.branch(visit), this.branch(() => {})]);
  }

  private find(name: string): Local | undefined {
    return this.layers.findLast(({ changes }) => changes.has(name))?.changes.get(name) ?? this.outer?.find(name);
  }

  private set(name: string, local: Local): void {
    this.layers.at(-1)?.changes.set(name, isDamagedLocal(name) ? { value: UNKNOWN } : local);
  }
}

function merge(locals: readonly Local[]): Local {
  const narrowings = locals.flatMap(({ narrowed }) => narrowed ?? []);
  return {
    value: union(locals.map(({ value }) => value)),
    narrowed: narrowings.length === locals.length ? union(narrowings) : undefined,
  };
}
