/** Narrows the types of locals and of their properties by `instanceof` and by calls of type guards. */
import { type Expression, first, instance, intersection } from "../../syntax/facts/expressions.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { castComment } from "./jsdoc.ts";
import { argumentsOf, calledName, dottedNames } from "./nodes.ts";
import { BOOLEAN, guardedBy, oneOf } from "./values.ts";
import type { Walk } from "./walk.ts";

export interface Narrowing {
  readonly name: string;
  readonly value: Expression;
}

export interface Condition {
  readonly value: Expression;
  readonly whenTrue: readonly Narrowing[];
  readonly whenFalse: readonly Narrowing[];
}

const NONE: readonly Narrowing[] = [];
const MAX_NARROWINGS = 6;
const ASSERTION_NAME = /^(?:assert|check|ensure|validate)/;
const GUARD_NAME = /^(?:is|has)[A-Z]/;
const EXITS = new Set(["return_statement", "throw_statement", "break_statement", "continue_statement"]);

/** The operators that `visitCondition` takes apart. */
export const CONDITION_OPERATORS: ReadonlySet<string> = new Set(["&&", "||", "??", "instanceof"]);

/** Visits an expression, and says what its outcome tells of the locals in it. */
export function visitCondition(walk: Walk, node: SyntaxNode | undefined, expected?: Expression): Condition {
  if (node?.type === "parenthesized_expression" && !castComment(walk, node)) {
    return visitCondition(walk, node.children[0], expected);
  }
  const operator = node?.field("operator")?.type;
  if (node && operator === "!") {
    const { whenTrue, whenFalse } = visitCondition(walk, node.field("argument"));
    return { value: BOOLEAN, whenTrue: whenFalse, whenFalse: whenTrue };
  }
  if (node && operator && CONDITION_OPERATORS.has(operator)) return visitOperation(walk, node, operator, expected);
  const value = walk.expression(node, expected);
  const subject = node?.type === "call_expression" ? subjectOf(node) : undefined;
  return { value, whenTrue: subject ? narrowing(walk, subject, guardedBy(value)) : NONE, whenFalse: NONE };
}

/** An assertion such as `assertCat(pet)` holds for the rest of its block. */
export function visitCallStatement(walk: Walk, call: SyntaxNode): void {
  const { whenTrue } = visitCondition(walk, call);
  // Any call may assert, but to rebind the argument of every one would swell the facts.
  if (ASSERTION_NAME.test(calledName(call))) narrow(walk, whenTrue);
}

export function assuming<T>(walk: Walk, narrowings: readonly Narrowing[], visit: () => T): T {
  if (narrowings.length === 0) return visit();
  return walk.facts.block(() => {
    narrow(walk, narrowings);
    return visit();
  });
}

/** Applies to the rest of the innermost scope. */
export function narrow({ facts }: Walk, narrowings: readonly Narrowing[]): void {
  for (const { name, value } of narrowings) facts.variable(name, { value });
}

/** The value of `a.b` where a member is taken from it, with what a condition around it has shown. */
export function narrowedProperty(walk: Walk, node: SyntaxNode | undefined, value: Expression): Expression {
  const names = walk.narrowedPaths.size > 0 && node?.type === "member_expression" ? dottedNames(node) : undefined;
  if (!names) return value;
  const path = names.join(".");
  const narrowed = walk.facts.localNamed(path);
  const isSameObject = narrowed && walk.narrowedPaths.get(path) === bindingOfRoot(walk, names);
  // The plain value comes second so that what it was made from can still be traced.
  return isSameObject ? first(intersection([narrowed, value]), value) : value;
}

/** Whether the code after a statement cannot be reached through it. */
export function exits(statement: SyntaxNode | undefined): boolean {
  if (statement?.type === "statement_block") return exits(statement.children.at(-1));
  return statement !== undefined && EXITS.has(statement.type);
}

function visitOperation(walk: Walk, node: SyntaxNode, operator: string, expected?: Expression): Condition {
  const [leftNode, rightNode] = [node.field("left"), node.field("right")];
  const left = visitCondition(walk, leftNode, expected);
  if (operator === "instanceof") {
    return {
      value: BOOLEAN,
      whenTrue: narrowing(walk, leftNode, instance(walk.expression(rightNode))),
      whenFalse: NONE,
    };
  }
  if (operator === "&&") {
    const right = assuming(walk, left.whenTrue, () => visitCondition(walk, rightNode, expected));
    return { value: right.value, whenTrue: [...left.whenTrue, ...right.whenTrue], whenFalse: NONE };
  }
  const right = assuming(walk, left.whenFalse, () => visitCondition(walk, rightNode, expected));
  const value = oneOf([left.value, right.value]);
  return { value, whenTrue: NONE, whenFalse: [...left.whenFalse, ...right.whenFalse] };
}

/** What a call vouches for if it is a guard. Properties are passed to so many calls that the name must suggest one. */
function subjectOf(call: SyntaxNode): SyntaxNode | undefined {
  const [subject] = argumentsOf(call);
  if (subject?.type !== "member_expression") return subject;
  const name = calledName(call);
  return GUARD_NAME.test(name) || ASSERTION_NAME.test(name) ? subject : undefined;
}

/** A path is bound like a local, under a name that no local can have. */
function narrowingOfPath(walk: Walk, subject: SyntaxNode, value: Expression): readonly Narrowing[] {
  const names = dottedNames(subject);
  if (!names) return NONE;
  const name = names.join(".");
  walk.narrowedPaths.set(name, bindingOfRoot(walk, names));
  return [{ name, value }];
}

function bindingOfRoot({ facts, frame }: Walk, [root = ""]: readonly string[]): Expression | undefined {
  return root === "this" ? frame.receiver : facts.localNamed(root);
}

/** The local keeps the members it had, since a guard may say less than its declaration did. */
function narrowing(walk: Walk, subject: SyntaxNode | undefined, value: Expression): readonly Narrowing[] {
  if (subject?.type === "member_expression") return narrowingOfPath(walk, subject, value);
  if (subject?.type !== "identifier") return NONE;
  const local = walk.facts.localNamed(subject.text);
  if (local?.kind !== "variable" && local?.kind !== "member") return NONE;
  const earlier = local.kind === "variable" && local.value?.kind === "intersection" ? local.value.parts : [local];
  // The last part is the local as it was declared.
  const kept = earlier.length > MAX_NARROWINGS ? earlier.toSpliced(-2, 1) : earlier;
  return [{ name: subject.text, value: intersection([value, ...kept]) }];
}
