/**
 * Types that only later code settles, as with `let mut all = Vec::new(); all.push(ship)`.
 *
 * The compiler solves these by unification. Here the first statement that puts something in the variable decides.
 */
import { type Expression, first, invoke, tuple, UNKNOWN, type Variable } from "../../syntax/facts/expressions.ts";
import type { FactsBuilder } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { FILLED_WITH } from "./standard.ts";

const EMPTY_VALUE = /^(?:None|vec.\(\)|[\w:]+::(?:new\(\)|default\(\)|with_capacity\(.*\)))$/;
const ADDING_METHODS = new Set(["push", "push_back", "push_front", "insert"]);

export class LateTypes {
  private readonly facts: FactsBuilder;
  private readonly unsettled = new Set<Expression | undefined>();

  constructor(facts: FactsBuilder) {
    this.facts = facts;
  }

  /** Call once the `let` has bound its pattern. */
  noteLet(node: SyntaxNode): void {
    const [pattern, value] = [node.field("pattern"), node.field("value")];
    if (pattern?.type !== "identifier" || node.field("type") || (value && !EMPTY_VALUE.test(value.text))) return;
    this.unsettled.add(this.facts.localNamed(pattern.text));
  }

  noteAssignment(target: SyntaxNode | undefined, value: Expression): void {
    const variable = value === UNKNOWN ? undefined : this.settle(target);
    if (variable) variable.value = first(value, variable.value ?? UNKNOWN);
  }

  noteMethodCall(receiver: SyntaxNode | undefined, method: string, args: readonly Expression[]): void {
    const variable = ADDING_METHODS.has(method) ? this.settle(receiver) : undefined;
    if (variable?.value) variable.value = filled(variable.value, args.length > 1 ? tuple(args) : (args[0] ?? UNKNOWN));
  }

  private settle(name: SyntaxNode | undefined): Variable | undefined {
    const local = name?.type === "identifier" ? this.facts.localNamed(name.text) : undefined;
    return local?.kind === "variable" && this.unsettled.delete(local) ? local : undefined;
  }
}

/** Whether a type leaves a part to be inferred, as `Vec<_>` does. */
export function hasHole(type: SyntaxNode | undefined): boolean {
  return type !== undefined && /\b_\b/.test(type.text);
}

/** A collection of the same kind that holds such elements. */
export function filled(collection: Expression, element: Expression): Expression {
  return first(invoke(collection, FILLED_WITH, [element]), collection);
}
