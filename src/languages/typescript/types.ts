/** Type expressions. Those that only a type checker can work out are approximated by what gives the same members. */
import {
  call,
  declared,
  type Expression,
  first,
  generic,
  instance,
  intersection,
  parameterOf,
  type RecordMember,
  record,
  self,
  signature,
  tuple,
  typeOf,
  UNKNOWN,
  union,
} from "../../syntax/facts/expressions.ts";
import { CALL_MEMBER, INDEX_MEMBER } from "../../syntax/facts/facts.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { declareFunction, visitLambda } from "./functions.ts";
import { loadedModule, moduleBehind } from "./imports.ts";
import { entryType } from "./keys.ts";
import { keyOf, stringValue } from "./nodes.ts";
import { declareUnbound } from "./symbols.ts";
import {
  arrayType,
  awaited,
  BOOLEAN_TYPE,
  dictionaryType,
  guardType,
  indexed,
  NUMBER_TYPE,
  opaqueType,
  PRIMITIVE_TYPES,
  propertyOf,
  STRING_TYPE,
} from "./values.ts";
import type { Walk } from "./walk.ts";

const LITERAL_TYPES = new Map([
  ["string", STRING_TYPE],
  ["number", NUMBER_TYPE],
  ["true", BOOLEAN_TYPE],
  ["false", BOOLEAN_TYPE],
]);

/** Utility types that the standard library defines with `infer`, as operations on a value of their argument. */
const INFERRING_TYPES = new Map<string, (value: Expression) => Expression>([
  ["ReturnType", (value) => call(value)],
  ["InstanceType", (value) => call(value)],
  ["Awaited", awaited],
  ["Parameters", (value) => tuple([0, 1, 2].map((index) => parameterOf(value, index)))],
]);

export function visitType(walk: Walk, node: SyntaxNode): Expression {
  const { facts } = walk;
  switch (node.type) {
    case "type_identifier":
      return facts.name(node, "type");
    case "identifier":
      return moduleBehind(walk, node) ?? facts.name(node, "type");
    case "nested_type_identifier":
    case "nested_identifier":
    case "member_expression": {
      const owner = walk.type(node.children[0]);
      const name = node.field("name") ?? node.field("property");
      return name ? facts.member(owner, name, "type") : UNKNOWN;
    }
    case "call_expression":
      return loadedModule(walk, node) ?? UNKNOWN;
    case "predefined_type":
      return PRIMITIVE_TYPES.get(node.text) ?? UNKNOWN;
    case "literal_type":
      return LITERAL_TYPES.get(node.children[0]?.type ?? "") ?? UNKNOWN;
    case "this_type":
      return self(facts.enclosingType);
    case "generic_type":
      return visitGeneric(walk, node);
    case "array_type":
      return arrayType(walk.type(node.children[0]));
    case "tuple_type":
      return tuple(visitTypes(walk, node));
    case "union_type":
      return union(flatParts(walk, node));
    case "intersection_type":
      return intersection(flatParts(walk, node).sort((a, b) => Number(isSubset(a)) - Number(isSubset(b))));
    case "function_type":
    case "constructor_type":
      return visitLambda(walk, node);
    case "object_type":
      return visitObjectType(walk, node);
    case "type_query":
      return typeOf(visitQueried(walk, node.children[0]));
    case "lookup_type":
      return visitLookup(walk, node);
    case "conditional_type":
      return facts.block(() => visitConditional(walk, node));
    case "infer_type": {
      const [name, bound] = node.children;
      const parameter = facts.typeParameter(name?.text ?? "");
      if (bound) parameter.bounds = [walk.type(bound)];
      return parameter;
    }
    case "type_predicate":
      return guardType(walk.type(node.field("type")));
    case "asserts":
      return node.has("type_predicate") ? walk.type(node.child("type_predicate")) : UNKNOWN;
    case "required_parameter":
    case "optional_parameter":
      return walk.type(node.field("type"));
    case "index_type_query":
    case "template_literal_type":
      return first(STRING_TYPE, opaqueType(visitTypes(walk, node)));
    default: {
      const parts = visitTypes(walk, node);
      return parts.length === 1 && parts[0] ? parts[0] : opaqueType(parts);
    }
  }
}

/** The types directly inside a node, such as a list of type arguments. */
export function visitTypes(walk: Walk, node: SyntaxNode | undefined): Expression[] {
  return node?.children.map((child) => walk.type(child)) ?? [];
}

export function isMappedType(node: SyntaxNode): boolean {
  return node.children[0]?.has("mapped_type_clause") === true;
}

/** The type of the values under an index signature. */
export function visitIndexSignature(walk: Walk, node: SyntaxNode): Expression {
  const key = opaqueType([walk.type(node.field("index_type"))]);
  return first(walk.type(node.field("type")), key);
}

/** The grammar nests `A | B | C` to the left. */
function flatParts(walk: Walk, node: SyntaxNode): Expression[] {
  return node.children.flatMap((child) => (child.type === node.type ? flatParts(walk, child) : [walk.type(child)]));
}

/** These are taken for the whole type, so in `Omit<A, "x"> & { x: B }` they must be searched last. */
function isSubset(type: Expression): boolean {
  return type.kind === "generic" && type.base.kind === "name" && ["Omit", "Pick"].includes(type.base.name);
}

function visitGeneric(walk: Walk, node: SyntaxNode): Expression {
  const name = node.field("name");
  const args = visitTypes(walk, node.field("type_arguments"));
  const written = generic(walk.type(name), args);
  const operation = INFERRING_TYPES.get(name?.text ?? "");
  // Where the operation fails the type is unknown, and no type of the library's.
  return operation && args[0] ? first(typeOf(operation(instance(args[0]))), opaqueType([written])) : written;
}

/** In `typeof import("m")` the module is not behind a promise. */
function visitQueried(walk: Walk, node: SyntaxNode | undefined): Expression {
  if (node?.type === "call_expression") return loadedModule(walk, node) ?? UNKNOWN;
  if (node?.type === "identifier") return moduleBehind(walk, node) ?? walk.expression(node);
  const property = node?.type === "member_expression" ? node.field("property") : undefined;
  return property ? walk.facts.member(visitQueried(walk, node?.field("object")), property) : walk.expression(node);
}

function visitLookup(walk: Walk, node: SyntaxNode): Expression {
  const parts = visitTypes(walk, node);
  const container = instance(parts[0] ?? UNKNOWN);
  const key = stringValue(node.children[1]?.children[0]);
  const type = typeOf(key === undefined ? indexed(container) : propertyOf(container, key));
  return first(entryType(walk, parts, type), type, opaqueType(parts));
}

/** The condition is not decided: a value may be of either branch. */
function visitConditional(walk: Walk, node: SyntaxNode): Expression {
  const parts = visitTypes(walk, node);
  return first(union(parts.slice(2)), opaqueType(parts.slice(0, 2)));
}

function visitObjectType(walk: Walk, node: SyntaxNode): Expression {
  const [only, other] = node.children;
  if (only && isMappedType(node)) return walk.facts.block(() => visitMapping(walk, only));
  if (only?.type === "index_signature" && !other) return dictionaryType(visitIndexSignature(walk, only));
  const members = node.children.flatMap((child) => visitTypeMember(walk, child));
  const signatures = members.filter(({ name }) => name === CALL_MEMBER).map(({ value }) => value);
  // The last member of a name is the one that is found, so it holds all the overloads.
  return record(signatures.length > 1 ? [...members, { name: CALL_MEMBER, value: intersection(signatures) }] : members);
}

function visitTypeMember(walk: Walk, node: SyntaxNode): RecordMember[] {
  if (node.type === "index_signature")
    return [{ name: INDEX_MEMBER, value: instance(visitIndexSignature(walk, node)) }];
  if (node.type === "call_signature" || node.type === "construct_signature") {
    return [{ name: CALL_MEMBER, value: visitLambda(walk, node) }];
  }
  const nameNode = node.field("name");
  if (!nameNode) return [];
  const name = keyOf(nameNode).text;
  if (node.type !== "method_signature") return [{ name, value: instance(walk.type(node.field("type"))) }];
  const spec = { kind: "method", name, node, nameNode, abstract: true, accessor: node.has("get") } as const;
  const method = declareFunction(walk, node, declareUnbound, spec);
  // The signature keeps the method's types among those written in the member that this type belongs to.
  const written = signature({ parameters: method.parameters ?? [], type: method.type });
  return [{ name, value: first(declared(method), written) }];
}

/** `{[K in keyof T]: T[K]}` and its variations have the members of `T`. Other mappings are dictionaries. */
function visitMapping(walk: Walk, node: SyntaxNode): Expression {
  const clause = node.child("mapped_type_clause");
  const keys = clause?.field("type");
  const source = keys?.type === "index_type_query" ? keys.children[0] : undefined;
  const keyType = walk.type(source ?? keys);
  const key = walk.facts.typeParameter(clause?.field("name")?.text ?? "");
  const renamed = walk.type(clause?.field("alias"));
  const valueNode = node.field("type");
  const value = walk.type(valueNode);
  const keepsMembers = source && valueNode?.text.includes(`${source.text}[${key.name}]`);
  const approximation = keepsMembers ? keyType : dictionaryType(value);
  return first(approximation, opaqueType([keyType, renamed, value]));
}
