/** Visits conditionals, `case` and `rescue`, following what each path through them leaves in the locals. */
import { type Expression, instance, UNKNOWN, union } from "../../syntax/facts/expressions.ts";
import { type Changes, holding, sampleOf } from "../../syntax/facts/flow.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { assign } from "./variables.ts";
import { argumentsOf, isConstant, type Walk } from "./walk.ts";

const CLASS_CHECKS = new Set(["is_a?", "kind_of?", "instance_of?"]);

type Path = () => Expression;

/** `if`, `unless`, `elsif`, their modifier forms and `?:`. */
export function visitConditional(walk: Walk, node: SyntaxNode): Expression {
  const condition = node.field("condition");
  walk.visit(condition);
  const guarded = node.field("consequence") ?? node.field("body");
  const alternative = node.field("alternative");
  const [whenTrue, whenFalse] = node.type.startsWith("unless") ? [alternative, guarded] : [guarded, alternative];
  const isCheck = condition?.type === "call" && CLASS_CHECKS.has(condition.field("method")?.text ?? "");
  return eitherOf(walk, [
    () => {
      const [checked] = isCheck ? argumentsOf(condition) : [];
      if (checked && isConstant(checked)) narrow(walk, condition?.field("receiver"), [walk.visit(checked)]);
      return walk.visit(whenTrue);
    },
    () => walk.visit(whenFalse),
  ]);
}

export function visitCase(walk: Walk, node: SyntaxNode): Expression {
  const subject = node.field("value");
  const value = walk.visit(subject);
  const paths = node.children
    .filter((clause) => clause !== subject)
    .map(
      (clause): Path =>
        () => {
          if (clause.type === "when") {
            const patterns = clause.childrenOfType("pattern").map((pattern) => pattern.children[0]);
            const values = patterns.map((pattern) => walk.visit(pattern));
            if (patterns.every(namesClass)) narrow(walk, subject, values);
          } else if (clause.type === "in_clause") {
            narrow(walk, subject, [visitPattern(walk, clause.field("pattern"), value)]);
            walk.visit(clause.field("guard"));
          }
          return walk.visit(clause.field("body") ?? (clause.type === "else" ? clause : undefined));
        },
    );
  return eitherOf(walk, node.has("else") ? paths : [...paths, () => UNKNOWN]);
}

/** Gives the class that the pattern asks for, if any. */
export function visitPattern(walk: Walk, pattern: SyntaxNode | undefined, subject: Expression): Expression {
  if (!pattern) return UNKNOWN;
  switch (pattern.type) {
    case "identifier":
      assign(walk, pattern, subject, pattern);
      return UNKNOWN;
    case "as_pattern": {
      const matched = visitPattern(walk, pattern.field("value"), subject);
      assign(walk, pattern.field("name"), matched === UNKNOWN ? subject : instance(matched), pattern);
      return matched;
    }
    case "keyword_pattern":
      if (!pattern.field("value")) walk.place.flow.set(pattern.field("key")?.text ?? "", holding(UNKNOWN));
      visitPattern(walk, pattern.field("value"), UNKNOWN);
      return UNKNOWN;
    default: {
      if (!/(?<!reference|expression)_pattern$|splat_parameter$/.test(pattern.type)) {
        const value = walk.visit(pattern);
        return namesClass(pattern) ? value : UNKNOWN;
      }
      const [head = UNKNOWN] = pattern.children.map((part) => visitPattern(walk, part, UNKNOWN));
      return pattern.field("class") ? head : UNKNOWN;
    }
  }
}

export function visitRescue(walk: Walk, node: SyntaxNode): void {
  const handle: Path = () => {
    const classes = node.field("exceptions")?.children.map((exception) => walk.visit(exception)) ?? [];
    assign(walk, node.field("variable")?.children[0], instance(union(classes)), node);
    return walk.visit(node.field("body"));
  };
  eitherOf(walk, [() => UNKNOWN, handle]);
}

function eitherOf(walk: Walk, paths: readonly Path[]): Expression {
  const { flow } = walk.place;
  const values: Expression[] = [];
  const outcomes: Changes[] = paths.map((path) => flow.branch(() => values.push(path())));
  flow.join(outcomes);
  return sampleOf(values);
}

function narrow({ place: { flow } }: Walk, subject: SyntaxNode | undefined, classes: readonly Expression[]): void {
  const value = instance(union(classes));
  if (subject?.type !== "identifier" || !flow.get(subject.text) || value === UNKNOWN) return;
  flow.set(subject.text, holding(value));
}

/** A constant in capitals holds a value to compare with. */
function namesClass(node: SyntaxNode | undefined): boolean {
  return isConstant(node) && /\p{Ll}/u.test((node?.field("name") ?? node)?.text ?? "");
}
