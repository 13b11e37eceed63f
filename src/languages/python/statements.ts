/** Walks statements, following what each path through them leaves in the locals. */
import { type Expression, instance, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { Changes } from "../../syntax/facts/flow.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { visitAssignment, visitTypeStatement } from "./assignments.ts";
import { visitClass } from "./classes.ts";
import { visitFunction } from "./functions.ts";
import { visitImport, visitImportFrom } from "./imports.ts";
import { assume, narrow } from "./narrowing.ts";
import { visitPattern } from "./patterns.ts";
import { asyncElementOf, elementOf, entered, unpacked } from "./protocols.ts";
import { bindTarget } from "./targets.ts";
import { visitType } from "./types.ts";
import type { Walk } from "./walk.ts";

const EXITS = new Set(["return_statement", "raise_statement", "continue_statement"]);
const SKIPPED: Changes = new Map();

const VISITORS = new Map<string, (walk: Walk, node: SyntaxNode) => unknown>([
  ["module", visitEach],
  ["block", visitEach],
  ["expression_statement", visitEach],
  ["else_clause", visitEach],
  ["finally_clause", visitEach],
  ["ERROR", visitEach],
  ["decorated_definition", (walk, node) => walk.statement(node.field("definition"))],
  ["function_definition", visitFunction],
  ["class_definition", visitClass],
  ["import_statement", visitImport],
  ["import_from_statement", visitImportFrom],
  ["global_statement", visitGlobal],
  ["assignment", visitAssignment],
  ["type_alias_statement", visitTypeStatement],
  ["return_statement", (walk, node) => walk.frame.returned.push(walk.expression(node.children[0]))],
  ["assert_statement", visitAssert],
  ["if_statement", visitIf],
  ["for_statement", visitLoop],
  ["while_statement", visitLoop],
  ["with_statement", visitWith],
  ["try_statement", visitTry],
  ["match_statement", visitMatch],
]);

export function visitStatement(walk: Walk, node: SyntaxNode): void {
  const visit = VISITORS.get(node.type);
  if (visit) visit(walk, node);
  else if (node.type !== "future_import_statement") walk.expression(node);
}

function visitEach(walk: Walk, node: SyntaxNode): void {
  for (const child of node.children) visitStatement(walk, child);
}

function visitGlobal({ frame }: Walk, node: SyntaxNode): void {
  for (const name of node.children) frame.globals.add(name.text);
}

function visitAssert(walk: Walk, node: SyntaxNode): void {
  walk.expression(node);
  assume(walk, node.children[0], "true");
}

function visitIf(walk: Walk, node: SyntaxNode): void {
  const outcomes: Changes[] = [];
  walk.expression(node.field("condition"));
  // What a condition binds or refutes holds in all the clauses after it.
  const passOverClauses = (): void => {
    for (const clause of [node, ...node.childrenOfType("elif_clause")]) {
      const condition = clause.field("condition");
      if (clause !== node) walk.expression(condition);
      outcomes.push(...pathThrough(walk, clause.field("consequence"), () => assume(walk, condition, "true")));
      assume(walk, condition, "false");
    }
  };
  const otherwise = pathThrough(walk, node.child("else_clause")?.field("body"), passOverClauses);
  walk.frame.flow.join([...outcomes, ...otherwise]);
}

function visitLoop(walk: Walk, node: SyntaxNode): void {
  const { flow } = walk.frame;
  const condition = node.field("condition");
  walk.expression(condition);
  const iterable = walk.expression(node.field("right"));
  const value = node.has("async") ? asyncElementOf(iterable) : elementOf(iterable);
  bindTarget(walk, node.field("left"), { value });
  const changes = flow.branch(() => {
    assume(walk, condition, "true");
    walk.statement(node.field("body"));
  });
  flow.join([SKIPPED, changes]);
  walk.statement(node.field("alternative"));
}

function visitWith(walk: Walk, node: SyntaxNode): void {
  const method = node.has("async") ? "__aenter__" : "__enter__";
  const visitItem = (item: SyntaxNode): void => {
    if (item.type === "as_pattern") {
      bindTarget(walk, item.field("alias"), { value: entered(walk.expression(item.children[0]), method) });
    } else if (/^(?:with_item|parenthesized_expression|tuple)$/.test(item.type)) item.children.forEach(visitItem);
    else walk.expression(item);
  };
  node.child("with_clause")?.children.forEach(visitItem);
  walk.statement(node.field("body"));
}

function visitTry(walk: Walk, node: SyntaxNode): void {
  walk.statement(node.field("body"));
  const handled = node
    .childrenOfType("except_clause")
    .flatMap((clause) => pathThrough(walk, clause.child("block"), () => visitCaught(walk, clause)));
  walk.frame.flow.join([...pathThrough(walk, node.child("else_clause")?.field("body")), ...handled]);
  walk.statement(node.child("finally_clause"));
}

function visitCaught(walk: Walk, clause: SyntaxNode): void {
  for (const caught of clause.fields("value")) {
    if (caught.type !== "as_pattern") walk.expression(caught);
    else bindTarget(walk, caught.field("alias"), { value: instance(visitType(walk, caught.children[0])) });
  }
}

function visitMatch(walk: Walk, node: SyntaxNode): void {
  const subjects = node.fields("subject").filter((subject) => subject.isNamed);
  const values = subjects.map((subject) => walk.expression(subject));
  const visitCase = (clause: SyntaxNode): void => {
    const patterns = clause.childrenOfType("case_pattern");
    const subjectAt = (index: number): Expression =>
      patterns.length === values.length ? (values[index] ?? UNKNOWN) : unpacked(values[0] ?? UNKNOWN, index);
    for (const [index, pattern] of patterns.entries()) {
      const matched = visitPattern(walk, pattern, subjectAt(index));
      if (patterns.length === values.length) narrow(walk, subjects[index], matched);
    }
    const guard = clause.field("guard")?.children[0];
    walk.expression(guard);
    assume(walk, guard, "true");
  };
  const cases = node.field("body")?.children ?? [];
  const outcomes = cases.flatMap((clause) => pathThrough(walk, clause.field("consequence"), () => visitCase(clause)));
  walk.frame.flow.join([...outcomes, SKIPPED]);
}

/** What a block changes, unless it never reaches the code after it. */
function pathThrough(walk: Walk, block: SyntaxNode | undefined, enter?: () => void): Changes[] {
  const changes = walk.frame.flow.branch(() => {
    enter?.();
    walk.statement(block);
  });
  return EXITS.has(block?.children.at(-1)?.type ?? "") ? [] : [changes];
}
