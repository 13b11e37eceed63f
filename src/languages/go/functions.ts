/** Declares functions and methods, and reads function literals. */
import { type Expression, generic, self, type TypeParameter } from "../../syntax/facts/expressions.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { DeclarationSpec } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { sliceOf } from "./containers.ts";
import { baseNameOf, bindTypeParameters, type FunctionType, lowerFunctionType, signatureOf } from "./types.ts";
import type { Walk } from "./walk.ts";

/** `node` has the signature and body. `spec` says what to declare, where that is not a function of the node's name. */
export function declareFunction(walk: Walk, node: SyntaxNode, spec: Partial<DeclarationSpec> = {}): void {
  const { facts, inactive } = walk;
  const nameNode = spec.nameNode ?? node.field("name");
  if (!nameNode) return;
  const body = node.field("body");
  const declaration = facts.declare({ kind: "function", name: nameNode.text, node, nameNode, body, inactive, ...spec });
  facts.within(declaration, () => {
    declaration.typeParameters = bindTypeParameters(walk, node);
    const shape = lowerFunctionType(walk, node);
    declaration.parameters = shape.parameters;
    declaration.type = shape.type;
    const receiver = receiverOf(node)?.field("name");
    if (receiver) facts.variable(receiver.text, { value: self(declaration.parent) });
    visitBody(walk, shape, body);
  });
}

export function declareMethod(walk: Walk, node: SyntaxNode): void {
  const { facts, extensions } = walk;
  const written = receiverOf(node)?.field("type");
  const name = baseNameOf(written);
  if (!name) return;
  // Each method names the type's parameters afresh.
  const parameterNames = name.parent?.field("type_arguments")?.children.map((argument) => argument.text) ?? [];
  const key = [name.text, ...parameterNames].join();
  const extension = extensions.get(key) ?? declareExtension(walk, name, parameterNames);
  extensions.set(key, extension);
  facts.within(extension, () => {
    for (const parameter of extension.typeParameters ?? []) facts.bind(parameter.name, parameter);
    declareFunction(walk, node, { kind: "method" });
  });
}

export function lowerFunctionLiteral(walk: Walk, node: SyntaxNode): Expression {
  const shape = lowerFunctionType(walk, node);
  walk.facts.block(() => visitBody(walk, shape, node.field("body")));
  return signatureOf(shape);
}

function receiverOf(node: SyntaxNode): SyntaxNode | undefined {
  return node.field("receiver")?.child("parameter_declaration");
}

function declareExtension({ facts }: Walk, name: SyntaxNode, parameterNames: readonly string[]): Declaration {
  const extension = facts.declare({ kind: "extension", name: name.text, node: name });
  const parameters = parameterNames.map((name): TypeParameter => ({ kind: "typeParameter", name, bounds: [] }));
  if (parameters.length > 0) extension.typeParameters = parameters;
  extension.type = generic(facts.silentName(name, "type"), parameters);
  return extension;
}

/** The body shares the scope of the parameters, so `:=` there assigns to them rather than hiding them. */
function visitBody(walk: Walk, { parameters, results }: FunctionType, body: SyntaxNode | undefined): void {
  for (const { name, type, variadic } of [...parameters, ...results]) {
    if (name) walk.facts.variable(name, { type: variadic && type ? sliceOf(type) : type });
  }
  body?.children.forEach(walk.visit);
}
