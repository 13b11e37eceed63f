/** The variables of a running program. */
import { either, Value } from "../../frameworks/wiring/value.ts";

export class Scope {
  readonly variables = new Map<string, Value>();
  private readonly parent: Scope | undefined;

  constructor(parent?: Scope) {
    this.parent = parent;
  }

  get(name: string): Value | undefined {
    return this.holderOf(name)?.variables.get(name);
  }

  holderOf(name: string): Scope | undefined {
    return this.variables.has(name) ? this : this.parent?.holderOf(name);
  }
}

type Variables = Map<string, Value>;
type Changes = Map<Variables, Map<string, Value | undefined>>;

/** Runs both ways of a condition from the same start, and leaves each variable or field as either way left it. */
export class Branches {
  private replaced: Changes | undefined;

  set(variables: Variables, name: string, value: Value): void {
    if (this.replaced) {
      const before = this.replaced.get(variables) ?? new Map();
      if (!before.has(name)) this.replaced.set(variables, before.set(name, variables.get(name)));
    }
    variables.set(name, value);
  }

  both(condition: Value, whenTrue: () => Value, whenFalse: () => Value): Value {
    const [ours, theirs] = [this.tentatively(whenTrue), this.tentatively(whenFalse)];
    for (const variables of new Set([...ours.changes.keys(), ...theirs.changes.keys()])) {
      const [left, right] = [ours.changes.get(variables), theirs.changes.get(variables)];
      for (const name of new Set([...(left?.keys() ?? []), ...(right?.keys() ?? [])])) {
        const [one, other] = [left, right].map((changed) => changed?.get(name) ?? variables.get(name));
        const merged = one && other ? chosen(condition, one, other) : (one ?? other);
        if (merged) this.set(variables, name, merged);
      }
    }
    return chosen(condition, ours.value, theirs.value);
  }

  /** What is worked out on demand is no part of the branch that happened to ask for it. */
  apart<T>(work: () => T): T {
    const { replaced } = this;
    this.replaced = undefined;
    const result = work();
    this.replaced = replaced;
    return result;
  }

  private tentatively(run: () => Value): { value: Value; changes: Changes } {
    const outer = this.replaced;
    const changes: Changes = new Map();
    this.replaced = changes;
    const value = run();
    this.replaced = outer;
    for (const [variables, replaced] of changes) {
      for (const [name, before] of replaced) {
        replaced.set(name, variables.get(name));
        if (before) variables.set(name, before);
        else variables.delete(name);
      }
    }
    return { value, changes };
  }
}

/** A known condition picks a string. Routers and lists of routes are all kept, since a setting can be changed. */
export function chosen(condition: Value, whenTrue: Value, whenFalse: Value): Value {
  if (whenTrue === whenFalse) return whenTrue;
  const choose = (): Value => {
    const isPlain = [whenTrue, whenFalse].some(({ shape }) => shape.kind === "text" || shape.kind === "constant");
    const hasRoutes = [whenTrue, whenFalse].some(
      ({ shape }) => shape.kind === "collection" || (shape.kind === "object" && shape.isMade),
    );
    const truth = isPlain && !hasRoutes ? condition.isTrue : undefined;
    return truth === undefined ? either([whenTrue, whenFalse]) : truth ? whenTrue : whenFalse;
  };
  return new Value(choose, { isCheap: () => whenTrue.peek() !== undefined && whenFalse.peek() !== undefined });
}
