/** The forms that most languages share. */
import type { SyntaxNode } from "../parse/node.ts";
import type { Op, OpKind } from "./program.ts";
import type { Form, Part, ProgramReader } from "./reader.ts";

export const name: Form = (node, read) => read.name(node);
export const string: Form = (node, read) => read.string(node);
export const operation: Form = (node, read) => read.operation(node);
export const constant: Form = (node, read) => read.op("constant", node, [], node.text.toLowerCase());
export const nil: Form = (node, read) => read.op("constant", node, [], "null");
export const self: Form = (node, read) => read.op("self", node);
export const superclass: Form = (node, read) => read.op("self", node, [], "super");
/** For what does nothing when it runs, and for annotations, which the extractor has noted. */
export const ignored: Form = (node, read) => read.op("nothing", node);
/** Parentheses, a cast or `await`. */
export const firstChild: Form = (node, read) => read.part(node.children[0]);
export const lastChild: Form = (node, read) => read.part(node.children.at(-1));

export const collection = ofChildren("collection");
export const spread = ofChildren("spread");
export const returning = ofChildren("return");
export const sequence = ofChildren("block");
export const scope = ofChildren("block", "scope");

export function ofChildren(kind: OpKind, text = ""): Form {
  return (node, read) => read.op(kind, node, node.children, text);
}

export function ofFields(kind: OpKind, ...fields: readonly string[]): Form {
  return (node, read) =>
    read.op(
      kind,
      node,
      fields.map((field) => node.field(field)),
    );
}

export function field(name: string): Form {
  return (node, read) => read.part(node.field(name));
}

export function member(receiver: string, name: string): Form {
  return (node, read) => read.member(node, node.field(receiver), node.field(name));
}

/** An `if` whose further clauses stand side by side. `body` is the field that holds the code of each. */
export function clauses(body: string): Form {
  return (node, read) =>
    [node, ...node.fields("alternative")].reduceRight((otherwise: Op, clause) => {
      if (clause.type === "else_clause") return read.part(clause);
      return read.op("if", clause, [clause.field("condition"), clause.field(body), otherwise]);
    }, read.part(undefined));
}

/** A `switch`, as a chain of conditions. An arm without tests is the default, and one with several may always be taken. */
export function cases(read: ProgramReader, subject: Part, arms: readonly Arm[]): Op {
  const otherwise = read.part(arms.find(({ tests }) => tests.length === 0)?.body);
  return arms.reduceRight((rest, { node, tests, body }) => {
    if (tests.length === 0) return rest;
    const test =
      subject && tests.length === 1 ? read.op("operation", node, [subject, ...tests], "==") : read.other(node, tests);
    return read.op("if", node, [test, body, rest]);
  }, otherwise);
}

export interface Arm {
  readonly node: SyntaxNode;
  readonly tests: readonly Part[];
  readonly body: Part;
}

/** One form for several types of node, given with spaces between them. */
export function forEach(types: string, form: Form): Record<string, Form> {
  return Object.fromEntries(types.split(" ").map((type) => [type, form]));
}
