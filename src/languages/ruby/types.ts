/** Reads the types that YARD comments and Sorbet signatures give a method. */
import { type Expression, first, generic, global, instance, UNKNOWN, union } from "../../syntax/facts/expressions.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { ARRAY } from "./collections.ts";
import { argumentsOf, isConstant, literalName, type Walk } from "./walk.ts";

export interface WrittenTypes {
  readonly parameters: Map<string, Expression>;
  result?: Expression;
}

const YARD_TAG = /^#\s*@(param|return)\s+(?:([\p{L}\w]+):?\s+)?\[([^\]]{1,200})\](?:\s+([\p{L}\w]+))?/u;
const CONSTANT_PATH = /^(?:::)?\p{Lu}\w*(?:::\p{Lu}\w*)*$/u;
const VAGUE_TYPES = new Set(["Object", "BasicObject", "Boolean", "NilClass", "Class", "Module"]);

export function typesAbove(walk: Walk, definition: SyntaxNode): WrittenTypes {
  const types: WrittenTypes = { parameters: new Map() };
  // The comments above the first statement of a body are siblings of the body.
  const before = (node: SyntaxNode): SyntaxNode | undefined => node.previous ?? node.parent?.previous;
  for (let above = before(definition); above; above = before(above)) {
    if (above.type === "comment") readYardTag(walk, above, types);
    else if (isSignature(above)) readSignature(walk, above.field("block")?.field("body")?.children[0], types);
    else break;
  }
  return types;
}

export function isSignature(node: SyntaxNode): boolean {
  return node.type === "call" && node.field("method")?.text === "sig" && node.field("block") !== undefined;
}

/** `T.let(value, Type)` and `T.cast(value, Type)` */
export function visitCast(walk: Walk, call: SyntaxNode): Expression {
  const [value, type] = argumentsOf(call);
  return first(instance(sorbetType(walk, type)), walk.visit(value));
}

function sorbetType(walk: Walk, node: SyntaxNode | undefined): Expression {
  if (node?.type === "element_reference" && node.field("object")?.text === "T::Array") {
    return generic(ARRAY, [sorbetType(walk, node.children[1])]);
  }
  if (node?.type === "call" && /^T\.(?:nilable|any)\(/.test(node.text)) {
    return union(argumentsOf(node).map((part) => sorbetType(walk, part)));
  }
  return node && isConstant(node) && !node.text.startsWith("T::") ? namedType(walk, node.text, node.line) : UNKNOWN;
}

/** `params(order: Order).returns(Bill)` */
function readSignature(walk: Walk, chain: SyntaxNode | undefined, types: WrittenTypes): void {
  for (let link = chain; link?.type === "call"; link = link.field("receiver")) {
    const method = link.field("method")?.text;
    if (method === "returns") types.result = sorbetType(walk, argumentsOf(link)[0]);
    for (const pair of method === "params" ? argumentsOf(link) : []) {
      types.parameters.set(literalName(pair.field("key")) ?? "", sorbetType(walk, pair.field("value")));
    }
  }
}

/** A parameter's name may stand before or after its types. */
function readYardTag(walk: Walk, comment: SyntaxNode, types: WrittenTypes): void {
  const [, tag, before, list, after] = YARD_TAG.exec(comment.text) ?? [];
  if (!list) return;
  const choices = list.match(/[^\s,<({]+(?:[<({].*[>)}])?/g) ?? [];
  const type = union(
    choices.map((choice) => {
      const element = /^Array<(.+)>$/.exec(choice)?.[1];
      return element ? generic(ARRAY, [namedType(walk, element, comment.line)]) : namedType(walk, choice, comment.line);
    }),
  );
  if (tag === "return") types.result = union([type, types.result ?? UNKNOWN]);
  else types.parameters.set(before ?? after ?? "", type);
}

/** Records the use of a class that is named in text, such as `Shop::Order`. */
export function namedType({ facts }: Walk, path: string, line: number): Expression {
  if (!CONSTANT_PATH.test(path) || VAGUE_TYPES.has(path)) return UNKNOWN;
  const [head = "", ...rest] = path.split("::");
  const start = head ? facts.name({ text: head, line }, "data") : global("");
  return rest.reduce<Expression>((of, text) => facts.member(of, { text, line }, "data"), start);
}
