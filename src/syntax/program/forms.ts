/** The forms that most languages share. */
import type { OpKind } from "./program.ts";
import type { Form } from "./reader.ts";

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

/** One form for several types of node, given with spaces between them. */
export function forEach(types: string, form: Form): Record<string, Form> {
  return Object.fromEntries(types.split(" ").map((type) => [type, form]));
}
