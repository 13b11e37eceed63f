/** Kotlin's written types. Nullability tells no two declarations apart, so it is dropped. */
import {
  type Expression,
  generic,
  global,
  type Parameter,
  signature,
  type TypeParameter,
  UNKNOWN,
} from "../../syntax/facts/expressions.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { arrayOf } from "../java/jvm.ts";
import { visitAnnotations } from "./annotations.ts";
import { FILLER } from "./repair.ts";
import { childAfter, nameOf, type Walk, wordOf } from "./walk.ts";

/** Kotlin's names for Java's primitive types and their arrays. */
const PRIMITIVE_TYPES = new Map(
  ["Boolean", "Byte", "Short", "Char", "Int", "Long", "Float", "Double"].flatMap((name) => {
    const type = global(name.toLowerCase());
    return [
      [name, type],
      [`${name}Array`, arrayOf(type)],
    ];
  }),
);

export function primitiveType(name: string): Expression | undefined {
  return PRIMITIVE_TYPES.get(name);
}

export function isType(node: SyntaxNode): boolean {
  return node.type.endsWith("_type");
}

export function visitType(node: SyntaxNode | undefined, walk: Walk): Expression {
  switch (node?.type) {
    case "user_type":
      return visitUserType(node, walk);
    case "function_type":
      return visitFunctionType(node, walk);
    case "nullable_type":
    case "non_nullable_type":
    case "parenthesized_type":
    case "type_projection":
      return visitType(node.children.find(isType), walk);
    default:
      return UNKNOWN;
  }
}

/** The type after the colon of a declaration, if it has one. */
export function visitDeclaredType(node: SyntaxNode | undefined, walk: Walk): Expression | undefined {
  const written = node && childAfter(node, ":");
  return written && visitType(written, walk);
}

/** Binds the type parameters of a declaration in the current scope. */
export function visitTypeParameters(node: SyntaxNode, walk: Walk): TypeParameter[] | undefined {
  const written = node.child("type_parameters")?.children;
  if (!written) return undefined;
  const parameters = written.map((item) => walk.facts.typeParameter(nameOf(item.child("identifier"))));
  for (const constraint of [...written, ...(node.child("type_constraints")?.children ?? [])]) {
    const bound = visitDeclaredType(constraint, walk);
    const parameter = parameters.find(({ name }) => name === nameOf(constraint.child("identifier")));
    if (parameter && bound) parameter.bounds = [...parameter.bounds, bound];
  }
  return parameters;
}

/** The type before the name of an extension. */
export function receiverNodeOf(node: SyntaxNode): SyntaxNode | undefined {
  return node.has(".") ? node.children.find(isType) : undefined;
}

/** The simple name of a type without its arguments, as ids spell it. */
export function erasedName(node: SyntaxNode | undefined): string {
  if (!node) return "";
  if (node.type === "function_type") return "Function";
  if (node.type === "user_type") return nameOf(node.childrenOfType("identifier").at(-1));
  return erasedName(node.children.find(isType));
}

function visitUserType(node: SyntaxNode, walk: Walk): Expression {
  if (node.text === FILLER) return UNKNOWN;
  let type: Expression | undefined;
  for (const part of node.children) {
    if (part.type === "identifier") {
      const word = wordOf(part);
      type = type ? walk.facts.member(type, word, "type") : (primitiveType(word.text) ?? walk.facts.name(word, "type"));
    } else if (part.type === "type_arguments") {
      const args = part.children.map((argument) => visitType(argument, walk));
      type = generic(type ?? UNKNOWN, args);
    } else visitAnnotations(part, walk);
  }
  return type ?? UNKNOWN;
}

function visitFunctionType(node: SyntaxNode, walk: Walk): Expression {
  const receiverNode = receiverNodeOf(node);
  const receiver = receiverNode && visitType(receiverNode, walk);
  const parameters = (node.child("function_type_parameters")?.children ?? []).map(
    (item): Parameter => ({ name: "", type: visitDeclaredType(item, walk) ?? visitType(item, walk) }),
  );
  return signature({ receiver, parameters, type: visitType(childAfter(node, "->"), walk) });
}
