/** Follows the flow of control through statements. */
import { type Expression, instance, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { assign } from "./assignments.ts";
import { assume } from "./conditions.ts";
import { tagsAbove, tagsNamed } from "./doc-comments.ts";
import { documentedVariables } from "./doc-types.ts";
import type { Outcome } from "./locals.ts";
import { elementOf, keyOf } from "./standard.ts";
import { visitType } from "./types.ts";
import { visitChildren, type Walk } from "./walk.ts";

export const STATEMENTS = new Map<string, (walk: Walk, node: SyntaxNode) => void>([
  ["expression_statement", visitDocumented],
  ["function_static_declaration", visitDocumented],
  ["global_declaration", visitDocumented],
  ["echo_statement", visitDocumented],
  ["return_statement", visitReturn],
  ["continue_statement", (walk) => walk.locals.exit()],
  ["exit_statement", visitExit],
  ["if_statement", visitIf],
  ["while_statement", visitWhile],
  ["for_statement", (walk, node) => walk.locals.maybe(() => visitChildren(walk, node))],
  ["foreach_statement", visitForeach],
  ["switch_statement", visitSwitch],
  ["try_statement", visitTry],
  ["goto_statement", () => {}],
  ["named_label_statement", () => {}],
]);

/** A `@var` above a statement holds both within it and after it, so it outranks what the statement assigns. */
function visitDocumented(walk: Walk, node: SyntaxNode): void {
  const types = applyVarTags(walk, node);
  visitChildren(walk, node);
  const assigned = node.children[0]?.type === "assignment_expression" ? node.children[0].field("left") : undefined;
  for (const [name, type] of types) walk.locals.assign(name || (assigned?.text ?? ""), instance(type));
}

function applyVarTags(walk: Walk, node: SyntaxNode): [string, Expression][] {
  const types = [...documentedVariables(walk, tagsNamed(tagsAbove(node), /^var$/))].filter(
    ([, type]) => type !== UNKNOWN,
  );
  for (const [name, type] of types) if (name) walk.locals.assign(name, instance(type));
  return types;
}

function visitReturn(walk: Walk, node: SyntaxNode): void {
  applyVarTags(walk, node);
  walk.returned.push(walk.visit(node.children[0]));
  walk.locals.exit();
}

function visitExit(walk: Walk, node: SyntaxNode): void {
  visitChildren(walk, node);
  walk.locals.exit();
}

function visitIf(walk: Walk, node: SyntaxNode): void {
  applyVarTags(walk, node);
  visitClauses(walk, [node, ...node.fields("alternative")], 0);
}

/** Past this many `elseif`s, the rest are visited without nesting, so that the stack stays shallow. */
const MAX_CLAUSES = 50;

function visitClauses(walk: Walk, clauses: readonly SyntaxNode[], index: number): void {
  const { locals } = walk;
  const clause = clauses[index];
  const condition = clause?.field("condition");
  if (!clause || !condition || index > MAX_CLAUSES) {
    for (const rest of clauses.slice(index)) visitChildren(walk, rest);
    return;
  }
  walk.visit(condition);
  const taken = locals.branch(() => {
    assume(walk, condition, true);
    walk.visit(clause.field("body"));
    // `break` leaves only its loop, but within one turn of it what follows the `if` is skipped all the same.
    if (endsInBreak(clause.field("body"))) assume(walk, condition, false);
  });
  const passed = locals.branch(() => {
    assume(walk, condition, false);
    visitClauses(walk, clauses, index + 1);
  });
  locals.join([taken, passed]);
}

function endsInBreak(body: SyntaxNode | undefined): boolean {
  return (body?.children.at(-1) ?? body)?.type === "break_statement";
}

function visitWhile(walk: Walk, node: SyntaxNode): void {
  const condition = node.field("condition");
  walk.visit(condition);
  walk.locals.maybe(() => {
    assume(walk, condition, true);
    walk.visit(node.field("body"));
  });
}

function visitForeach(walk: Walk, node: SyntaxNode): void {
  const types = applyVarTags(walk, node);
  const [source, target, ...body] = node.children;
  const iterable = walk.visit(source);
  walk.locals.maybe(() => {
    if (target?.type === "pair") assign(walk, target.children[0], keyOf(iterable));
    assign(walk, target?.type === "pair" ? target.children[1] : target, elementOf(iterable));
    for (const [name, type] of types) walk.locals.assign(name, instance(type));
    for (const statement of body) walk.visit(statement);
  });
}

function visitSwitch(walk: Walk, node: SyntaxNode): void {
  walk.visit(node.field("condition"));
  const outcomes: Outcome[] = [walk.locals.branch(() => {})];
  for (const clause of node.field("body")?.children ?? []) {
    const isFallenInto = clause.previous?.type === "case_statement" && clause.previous.children.length === 1;
    outcomes.push(
      walk.locals.branch(() => {
        if (!isFallenInto) assume(walk, clause.field("value"), true);
        visitChildren(walk, clause);
      }),
    );
  }
  walk.locals.join(outcomes);
}

/** What the `try` block assigns is taken to hold in its handlers too. */
function visitTry(walk: Walk, node: SyntaxNode): void {
  const { locals } = walk;
  const tried = locals.branch(() => walk.visit(node.field("body")));
  locals.join([{ changes: tried.changes, exits: false }]);
  const handled = node.childrenOfType("catch_clause").map((clause) =>
    locals.branch(() => {
      assign(walk, clause.field("name"), instance(visitType(walk, clause.field("type"))));
      walk.visit(clause.field("body"));
    }),
  );
  locals.join([tried, ...handled]);
  walk.visit(node.child("finally_clause"));
}
