/** Lowers types and signatures. A pointer is read as the type that it points to, since both have the same members. */
import {
  type Expression,
  first,
  generic,
  instance,
  intersection,
  type Parameter,
  type RecordMember,
  record,
  type Signature,
  signature,
  type TypeParameter,
  tuple,
  UNKNOWN,
} from "../../syntax/facts/expressions.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { channelOf, mapOf, sliceOf } from "./containers.ts";
import type { Walk } from "./walk.ts";

export interface FunctionType extends Pick<Signature, "parameters" | "type"> {
  readonly results: readonly Parameter[];
}

/** Gives nothing for a node that is not a type. */
export function lowerType(walk: Walk, node: SyntaxNode): Expression | undefined {
  const { facts, visit } = walk;
  switch (node.type) {
    case "type_identifier":
      // The grammar cannot tell `table[key](x)` from a conversion to a generic type, so this may be a local.
      return facts.name(node, facts.localNamed(node.text) ? "value" : "type");
    case "qualified_type": {
      const [qualifier, name] = [node.field("package"), node.field("name")];
      const user = node.parent?.type;
      if (user === "pointer_type" || user === "composite_literal") walk.concreteTypes.add(node.text);
      return qualifier && name ? facts.member(facts.silentName(qualifier, "type"), name, "type") : UNKNOWN;
    }
    case "generic_type":
      return generic(visit(node.field("type")), node.field("type_arguments")?.children.map(visit) ?? []);
    case "pointer_type":
    case "parenthesized_type":
    case "negated_type":
      return visit(node.children[0]);
    case "type_elem":
    case "type_constraint": {
      const alternatives = node.children.map(visit);
      return alternatives.length === 1 ? first(...alternatives) : UNKNOWN;
    }
    case "slice_type":
    case "array_type":
    case "implicit_length_array_type":
      visit(node.field("length"));
      return sliceOf(visit(node.field("element")));
    case "map_type":
      return mapOf(visit(node.field("key")), visit(node.field("value")));
    case "channel_type":
      return channelOf(visit(node.field("value")));
    case "function_type":
      return signatureOf(lowerFunctionType(walk, node));
    case "struct_type":
      return lowerAnonymousStruct(walk, node);
    case "interface_type":
      return lowerAnonymousInterface(walk, node);
    default:
      return undefined;
  }
}

/** Reads the `parameters` and `result` of any function-like node. Several results make a tuple. */
export function lowerFunctionType(walk: Walk, node: SyntaxNode): FunctionType {
  const parameters = lowerParameters(walk, node.field("parameters"));
  const result = node.field("result");
  if (result?.type !== "parameter_list") return { parameters, results: [], type: result && walk.visit(result) };
  const results = lowerParameters(walk, result);
  const types = results.map(({ type }) => type ?? UNKNOWN);
  return { parameters, results, type: types.length > 1 ? tuple(types) : types[0] };
}

export function signatureOf({ parameters, type }: FunctionType): Signature {
  return signature({ parameters, type });
}

export function bindTypeParameters(walk: Walk, node: SyntaxNode): TypeParameter[] | undefined {
  const groups = node.field("type_parameters")?.children.map((group) => ({
    constraint: group.field("type"),
    parameters: group.fields("name").map((name) => walk.facts.typeParameter(name.text)),
  }));
  return groups?.flatMap(({ constraint, parameters }) => {
    const bound = walk.visit(constraint);
    if (bound !== UNKNOWN) for (const parameter of parameters) parameter.bounds = [bound];
    return parameters;
  });
}

export function fieldsOf(struct: SyntaxNode): SyntaxNode[] {
  return struct.child("field_declaration_list")?.childrenOfType("field_declaration") ?? [];
}

/** The `T` of `*pkg.T[A]`, which names an embedded field or a receiver. */
export function baseNameOf(type: SyntaxNode | undefined): SyntaxNode | undefined {
  if (!type || type.type === "type_identifier") return type;
  return baseNameOf(type.field("name") ?? type.field("type") ?? type.children[0]);
}

function lowerParameters(walk: Walk, list: SyntaxNode | undefined): Parameter[] {
  return (list?.children ?? []).flatMap((group) => {
    const type = walk.visit(group.field("type"));
    const variadic = group.type === "variadic_parameter_declaration" || undefined;
    const names = group.fields("name").map((name) => name.text);
    return (names.length > 0 ? names : [""]).map((name) => ({ name, type, variadic }));
  });
}

function lowerAnonymousStruct(walk: Walk, node: SyntaxNode): Expression {
  const members: RecordMember[] = [];
  const embedded: Expression[] = [];
  for (const field of fieldsOf(node)) {
    const type = walk.visit(field.field("type"));
    const names = field.fields("name");
    const implied = names.length === 0 ? baseNameOf(field.field("type")) : undefined;
    if (implied) embedded.push(type);
    for (const name of implied ? [implied] : names) members.push({ name: name.text, value: instance(type) });
  }
  return intersection([record(members), ...embedded]);
}

function lowerAnonymousInterface(walk: Walk, node: SyntaxNode): Expression {
  const methods = node.childrenOfType("method_elem").map((method) => ({
    name: method.field("name")?.text ?? "",
    value: signatureOf(lowerFunctionType(walk, method)),
  }));
  return intersection([record(methods), ...node.childrenOfType("type_elem").map(walk.visit)]);
}
