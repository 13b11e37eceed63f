/** Declares classes, structs, unions and enums. */
import { declared, type Expression, type TypeParameter, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { Declaration, Supertype } from "../../syntax/facts/facts.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { unwrap } from "./declarators.ts";
import { declare, declareStandIn, openQualifiers } from "./placement.ts";
import { pathOf, readType, wordOf } from "./types.ts";
import type { Walker } from "./walker.ts";

export function declareType(
  walker: Walker,
  node: SyntaxNode,
  readMembers: (body: SyntaxNode) => void,
  typeParameters?: readonly TypeParameter[],
): Expression {
  const { facts, source } = walker;
  const body = node.field("body");
  const isEnum = node.type === "enum_specifier";
  const name = node.field("name") ?? typedefNameOf(node);
  if (body && !name && (isEnum || !node.parent?.field("declarator"))) {
    // The members of an anonymous enum or union belong to the scope around it.
    if (isEnum) declareEnumerators(walker, body, facts.current);
    else readMembers(body);
    return UNKNOWN;
  }

  const segments = name ? pathOf(name).segments : [];
  const nameNode = segments.at(-1);
  const specialisation = nameNode?.field("arguments")?.text.replace(/\s+/g, "");
  const qualifiers = segments.slice(0, -1).map((segment) => wordOf(segment).text);
  const declaration = declare(walker, {
    kind: isEnum ? "enum" : "class",
    name: nameNode ? wordOf(nameNode).text : "",
    node: node.fieldName === "type" && node.parent ? node.parent : node,
    nameNode,
    body,
    // C has no nested scopes for the names of types.
    parent: name && !source.isCpp && facts.current.kind === "class" ? facts.file : undefined,
    qualifier: qualifiers.join(".") || undefined,
    tag: specialisation,
    inactive: specialisation ? true : undefined,
    prototype: body ? undefined : true,
    sealed: node.has("virtual_specifier") || undefined,
    hidden: !body || !name || undefined,
    ...(name ? {} : { local: true }),
  });
  if (typeParameters?.length) declaration.typeParameters = typeParameters;
  openQualifiers(walker, declaration, segments.slice(0, -1));
  if (body && isEnum) readEnum(walker, declaration, node, body);
  else if (body) {
    facts.within(declaration, () => {
      declaration.supertypes = readBases(walker, node.child("base_class_clause"));
      if (qualifiers.length > 0) facts.bind(declaration.name, declared(declaration));
      readMembers(body);
    });
  }
  return declared(declaration);
}

/** `typedef struct { ... } name;` gives the struct its name. */
export function typedefNameOf(specifier: SyntaxNode): SyntaxNode | undefined {
  if (specifier.parent?.type !== "type_definition" || specifier.field("name") || !specifier.field("body")) return;
  return specifier.parent.fields("declarator").find((declarator) => unwrap(declarator).name === declarator);
}

function readBases(walker: Walker, clause: SyntaxNode | undefined): Supertype[] | undefined {
  return clause?.children
    .filter(({ type }) => type !== "access_specifier")
    .map((base) => ({ relation: "inherits", type: readType(walker, base) }));
}

function readEnum(walker: Walker, declaration: Declaration, node: SyntaxNode, body: SyntaxNode): void {
  const isScoped = node.has("class") || node.has("struct");
  const enumerators = walker.facts.within(declaration, () => declareEnumerators(walker, body, declaration));
  if (isScoped || !declaration.parent) return;
  for (const enumerator of enumerators) declareStandIn(walker, enumerator, node, declaration.parent);
}

function declareEnumerators(walker: Walker, body: SyntaxNode, owner: Declaration): Declaration[] {
  return body.childrenOfType("enumerator").map((node) => {
    const kind = owner.kind === "enum" || owner.kind === "class" ? "field" : "variable";
    const enumerator = declare(walker, { kind, name: node.field("name")?.text ?? "", node, static: true });
    if (owner.kind === "enum") enumerator.type = declared(owner);
    walker.expression(node.field("value"));
    return enumerator;
  });
}
