/** Declares methods, constructors, properties and fields. */
import { declared, instance, superOf, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { Declaration, DeclarationTraits } from "../../syntax/facts/facts.ts";
import type { DeclarationSpec, FactsBuilder } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { awaited, INDEXER } from "./builtins.ts";
import { callWith } from "./calls.ts";
import { bindParameters, parametersIn, parameterTag, visitAttributes, visitBody } from "./parameters.ts";
import { bindTypeParameters, lowerType, typeLabel, typeParameterNames } from "./types.ts";
import { hasModifier, operandAfter, type Walk, wordOf } from "./walk.ts";

/** Reads a method, constructor, finaliser, operator or local function. */
export function declareFunction(walk: Walk, node: SyntaxNode): Declaration | undefined {
  const { facts } = walk;
  const identity = identityOf(node);
  if (!identity) return undefined;
  const parameters = parametersIn(node.field("parameters"));
  const body = node.field("body");
  const declaration = facts.declare({
    ...traitsOf(facts, node, body),
    tag: interfaceTag(node) + genericTag(node) + parameterTag(parameters),
    ...identity,
    node,
    body,
  });
  facts.within(declaration, () => {
    visitAttributes(walk, node);
    declaration.typeParameters = bindTypeParameters(facts, node);
    declaration.parameters = bindParameters(walk, parameters);
    const returnType = node.field("returns") ?? node.field("type");
    declaration.type = returnType && lowerType(facts, returnType);
    visitConstructorInitializer(walk, node.child("constructor_initializer"));
    const result = instance(declaration.type ?? UNKNOWN);
    visitBody(walk, body, hasModifier(node, "async") ? awaited(result) : result);
  });

  const [receiver, ...rest] = declaration.parameters ?? [];
  if (receiver && parameters[0] && hasModifier(parameters[0].node, "this")) {
    declaration.receiver = receiver.type;
    declaration.parameters = rest;
  }
  return declaration;
}

/** Reads a property, an indexer or an event with accessors. One with code is a method, so calls can start from it. */
export function declareProperty(walk: Walk, node: SyntaxNode): Declaration | undefined {
  const { facts } = walk;
  const isIndexer = node.type === "indexer_declaration";
  const nameNode = isIndexer ? node.child("this") : node.field("name");
  if (!nameNode) return undefined;
  const accessors = node.field("accessors")?.children ?? [];
  const value = node.field("value");
  const code = value?.type === "arrow_expression_clause" ? value : accessors.find((each) => each.field("body"))?.parent;
  const parameters = parametersIn(node.field("parameters"));
  const declaration = facts.declare({
    ...traitsOf(facts, node, code),
    kind: code || isIndexer ? "method" : "field",
    name: isIndexer ? INDEXER : wordOf(nameNode).text,
    tag: interfaceTag(node) + (isIndexer ? parameterTag(parameters) : "") || undefined,
    accessor: (code && !isIndexer) || undefined,
    node,
    nameNode,
    body: code,
  });
  facts.within(declaration, () => {
    visitAttributes(walk, node);
    const type = lowerType(facts, node.field("type"));
    declaration.type = type;
    if (declaration.kind === "method") declaration.parameters = bindParameters(walk, parameters);
    visitBody(walk, value, instance(type));
    for (const accessor of accessors) {
      facts.block(() => {
        visitAttributes(walk, accessor);
        if (accessor.field("name")?.text !== "get") facts.variable("value", { type });
        visitBody(walk, accessor.field("body"), instance(type));
      });
    }
  });
  return declaration;
}

export function declareFields(walk: Walk, node: SyntaxNode): void {
  const { facts } = walk;
  const variables = node.child("variable_declaration");
  const type = lowerType(facts, variables?.field("type"));
  visitAttributes(walk, node);
  for (const declarator of variables?.childrenOfType("variable_declarator") ?? []) {
    const nameNode = declarator.field("name");
    if (!nameNode) continue;
    const body = operandAfter(declarator, "=");
    const isStatic = hasModifier(node, "static") || hasModifier(node, "const") || undefined;
    facts.declare({ kind: "field", name: wordOf(nameNode).text, node, nameNode, body, static: isStatic }).type = type;
    facts.block(() => walk.visit(body, instance(type)));
  }
}

/** Reads `extension(Order order) { … }`, whose members are all called on that receiver. */
export function declareExtensionBlock(walk: Walk, node: SyntaxNode): void {
  const { facts } = walk;
  facts.block(() => {
    const shared = bindTypeParameters(facts, node) ?? [];
    const written = node.child("receiver_parameter");
    const receiver = lowerType(facts, written?.field("type"));
    const name = written?.field("name");
    if (name) facts.variable(wordOf(name).text, { type: receiver });
    for (const member of node.child("extension_body")?.children ?? []) {
      const declaration = (member.type === "property_declaration" ? declareProperty : declareFunction)(walk, member);
      if (!declaration) continue;
      declaration.static = true;
      declaration.receiver = receiver;
      declaration.typeParameters = [...shared, ...(declaration.typeParameters ?? [])];
    }
  });
}

/** Such as `<K,V>`: declarations may differ in nothing but the number of these. */
export function genericTag(node: SyntaxNode): string {
  const names = typeParameterNames(node);
  return names.length > 0 ? `<${names.join()}>` : "";
}

function identityOf(node: SyntaxNode): Pick<DeclarationSpec, "kind" | "name" | "nameNode" | "local"> | undefined {
  const nameNode = node.field("name") ?? node.child("operator");
  if (!nameNode) return undefined;
  const name = wordOf(nameNode).text;
  switch (node.type) {
    case "local_function_statement":
      return { kind: "function", name, nameNode, local: true };
    case "constructor_declaration":
      // No code can call a static constructor, so it must not be taken for an overload of the others.
      if (hasModifier(node, "static")) return { kind: "method", name: "static", nameNode };
      return { kind: "constructor", name, nameNode };
    case "destructor_declaration":
      return { kind: "method", name: `~${name}`, nameNode };
    case "operator_declaration":
      return { kind: "method", name: `operator${node.field("operator")?.text ?? ""}`, nameNode };
    case "conversion_operator_declaration":
      return { kind: "method", name: `operator:${typeLabel(node.field("type"))}`, nameNode };
    default:
      return { kind: "method", name, nameNode };
  }
}

function traitsOf(facts: FactsBuilder, node: SyntaxNode, body: SyntaxNode | undefined): DeclarationTraits {
  return {
    static: hasModifier(node, "static") || undefined,
    abstract: hasModifier(node, "abstract") || (!body && facts.current.kind === "interface") || undefined,
    sealed: (hasModifier(node, "private") && !hasModifier(node, "protected")) || undefined,
    prototype: (!body && hasModifier(node, "partial")) || undefined,
    // An explicit implementation is reached only through its interface, so any namesake wins over it.
    inactive: node.has("explicit_interface_specifier") || undefined,
  };
}

function interfaceTag(node: SyntaxNode): string {
  const specifier = node.child("explicit_interface_specifier");
  return specifier ? `[${typeLabel(specifier.children[0])}]` : "";
}

function visitConstructorInitializer(walk: Walk, node: SyntaxNode | undefined): void {
  const owner = walk.facts.enclosingType;
  if (node && owner)
    callWith(walk, node.has("base") ? superOf(owner) : declared(owner), node, node.child("argument_list"));
}
