/**
 * What is known of each name, or dotted path such as `self.owner`, at the point that the walk has reached.
 *
 * Invariant: a branch costs as much as it changes, however many names the function has.
 */

import { appendTo } from "../../base/collections.ts";
import { STAND_IN } from "../../graph/damage.ts";
import { type Expression, NULL, UNKNOWN, union, type Variable } from "./expressions.ts";

/** What a branch left changed. A name maps to nothing when only its declaration speaks for it. */
export type Changes = ReadonlyMap<string, Variable | undefined>;

const MAX_ALTERNATIVES = 8;

export class Flow {
  private readonly known = new Map<string, Variable | undefined>();
  private replaced: Map<string, Variable | undefined> | undefined;

  get(name: string): Variable | undefined {
    return this.known.get(name);
  }

  set(name: string, variable: Variable | undefined): void {
    if (this.replaced && !this.replaced.has(name)) this.replaced.set(name, this.known.get(name));
    this.known.set(name, variable && isDamagedLocal(name) ? holding(UNKNOWN) : variable);
  }

  /** Visits code that may not run, and takes back what it changed. */
  branch(visit: () => void): Changes {
    const outer = this.replaced;
    const replaced = new Map<string, Variable | undefined>();
    this.replaced = replaced;
    visit();
    const changes = new Map<string, Variable | undefined>();
    for (const [name, before] of replaced) {
      changes.set(name, this.known.get(name));
      this.known.set(name, before);
    }
    this.replaced = outer;
    return changes;
  }

  /** Goes on after exactly one of the branches has run. */
  join(branches: readonly Changes[]): void {
    const changed = new Map<string, (Variable | undefined)[]>();
    for (const changes of branches) for (const [name, variable] of changes) appendTo(changed, name, variable);
    for (const [name, variables] of changed) {
      const outcomes = new Set(variables.length < branches.length ? [this.get(name), ...variables] : variables);
      const known = [...outcomes].filter((outcome) => outcome !== undefined);
      // A local that some branch leaves unbound has the value of the others; an attribute keeps its declared one.
      if (name.includes(".") && outcomes.has(undefined)) this.set(name, undefined);
      else this.set(name, known.length > 1 ? holding(sampleOf(known)) : known[0]);
    }
  }
}

/** Two locals may have decoded to this one name, so nothing is known of either. */
export function isDamagedLocal(name: string): boolean {
  return name.includes(STAND_IN);
}

/** The first few of many possible values stand for them all. */
export function sampleOf(values: readonly Expression[]): Expression {
  return union(values.filter((value) => value !== NULL && value !== UNKNOWN).slice(0, MAX_ALTERNATIVES));
}

/** Adds one more assignment to what a field or variable may hold. */
export function mayAlsoHold(holder: { value?: Expression }, value: Expression): void {
  const known = holder.value ?? UNKNOWN;
  const values = sampleOf([...(known.kind === "union" ? known.parts : [known]), value]);
  if (values !== UNKNOWN) holder.value = values;
}

export function holding(value: Expression): Variable {
  return { kind: "variable", value };
}
