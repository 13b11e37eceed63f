/** Narrows variables and properties by what a condition shows of them. */
import { type Expression, instance, union } from "../../syntax/facts/expressions.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { isName } from "./names.ts";
import { relativeType } from "./types.ts";
import type { Walk } from "./walk.ts";

type Findings = ReadonlyMap<string, Expression>;

const NOTHING: Findings = new Map();
/** Longer conditions narrow nothing, which keeps a long chain of `&&` from taking quadratic time. */
const MAX_LENGTH = 1000;

export function assume(walk: Walk, condition: SyntaxNode | undefined, truth: boolean): void {
  if (!condition || condition.end - condition.start > MAX_LENGTH) return;
  for (const [name, value] of findings(walk, condition, truth)) walk.locals.narrow(name, value);
}

/** Narrows `subject` to the class that a name stands for. */
export function assumeInstance(walk: Walk, subject: SyntaxNode | undefined, className: SyntaxNode | undefined): void {
  for (const [name, value] of instanceFinding(walk, subject, className)) walk.locals.narrow(name, value);
}

/** Whether an operator is a logical and, a logical or, or neither. */
export function logicOf(node: SyntaxNode): "and" | "or" | undefined {
  const operator = node.field("operator")?.type;
  if (operator === "&&" || operator === "and") return "and";
  return operator === "||" || operator === "or" ? "or" : undefined;
}

function findings(walk: Walk, node: SyntaxNode | undefined, truth: boolean): Findings {
  if (!node) return NOTHING;
  if (node.type === "parenthesized_expression" || node.type === "argument")
    return findings(walk, node.children[0], truth);
  const operator = node.field("operator")?.type;
  if (operator === "!") return findings(walk, node.field("argument"), !truth);
  if (operator === "instanceof")
    return truth ? instanceFinding(walk, node.field("left"), node.field("right")) : NOTHING;
  const logic = logicOf(node);
  if (!logic) return NOTHING;
  const [left, right] = [findings(walk, node.field("left"), truth), findings(walk, node.field("right"), truth)];
  if (truth === (logic === "and")) return new Map([...left, ...right]);
  const either = new Map<string, Expression>();
  for (const [name, value] of left) {
    const other = right.get(name);
    if (other) either.set(name, union([value, other]));
  }
  return either;
}

function instanceFinding(walk: Walk, subject: SyntaxNode | undefined, className: SyntaxNode | undefined): Findings {
  const inner = subject?.type === "parenthesized_expression" ? subject.children[0] : subject;
  const place = inner?.type === "assignment_expression" ? inner.field("left") : inner;
  if (!place || !isName(className)) return NOTHING;
  const type = relativeType(walk, className.text) ?? walk.names.silentClass(className.text);
  return new Map([[place.text, instance(type)]]);
}
