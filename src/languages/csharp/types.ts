/** Lowers written types, type parameters and attributes. */
import {
  type Expression,
  generic,
  global,
  instance,
  signature,
  type TypeParameter,
  UNKNOWN,
} from "../../syntax/facts/expressions.ts";
import type { FactsBuilder, Word } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { arrayOf, gridOf, keywordType, tupleOf, VOID } from "./builtins.ts";
import { operandsOf, type Walk, wordOf } from "./walk.ts";

/** `var` and `dynamic` are unknown. A nullable type is read as the type without its `?`. */
export function lowerType(facts: FactsBuilder, node: SyntaxNode | undefined): Expression {
  switch (node?.type) {
    case "predefined_type":
      return keywordType(node.text);
    case "identifier":
    case "generic_name":
    case "qualified_name":
    case "alias_qualified_name":
      return lowerTypeName(facts, node, wordOf);
    case "nullable_type":
    case "pointer_type":
    case "ref_type":
    case "scoped_type":
      return lowerType(facts, node.field("type"));
    case "array_type": {
      const element = lowerType(facts, node.field("type"));
      return node.field("rank")?.has(",") ? gridOf(element) : arrayOf(element);
    }
    case "tuple_type":
      return tupleOf(
        node.children.map((element) => ({
          name: element.field("name")?.text,
          value: instance(lowerType(facts, element.field("type"))),
        })),
      );
    default:
      return UNKNOWN;
  }
}

/** The identifier of a simple name, with or without type arguments. */
export function identifierOf(name: SyntaxNode | undefined): SyntaxNode | undefined {
  return name?.type === "generic_name" ? name.child("identifier") : name;
}

export function typeArgumentsOf(facts: FactsBuilder, name: SyntaxNode | undefined): Expression[] {
  const list = name?.child("type_argument_list");
  if (!list) return [];
  // `Pair<,>` names a generic type by the number of its parameters alone.
  if (list.children.length === 0) return list.parts.slice(1).map(() => UNKNOWN);
  return list.children.map((argument) => lowerType(facts, argument));
}

/** Reads the `type_parameter_list` and the `where` clauses of a declaration. */
export function bindTypeParameters(facts: FactsBuilder, node: SyntaxNode): TypeParameter[] | undefined {
  const parameters = typeParameterNames(node).map((name) => facts.typeParameter(name));
  for (const clause of node.childrenOfType("type_parameter_constraints_clause")) {
    const bounds = clause
      .childrenOfType("type_parameter_constraint")
      .map((each) => lowerType(facts, each.field("type")));
    const parameter = parameters.find(({ name }) => name === clause.child("identifier")?.text);
    if (parameter) parameter.bounds = bounds.filter((bound) => bound !== UNKNOWN);
  }
  return parameters.length > 0 ? parameters : undefined;
}

export function typeParameterNames(node: SyntaxNode): string[] {
  return node.child("type_parameter_list")?.children.map((parameter) => parameter.field("name")?.text ?? "") ?? [];
}

/** A type as it appears in an id: without namespaces or spaces, as in `Func<Order,int>`. */
export function typeLabel(node: SyntaxNode | undefined): string {
  return node?.text.replace(/\w+(\.|::)|\/\*.*?\*\/|(?<=[\w>\]?]) \w+(?=[,)])|[\s@]/g, "") ?? "";
}

/** `[Route]` names the class `RouteAttribute`. */
export function visitAttribute(walk: Walk, node: SyntaxNode): void {
  const name = node.field("name");
  const type = name ? lowerTypeName(walk.facts, name, attributeClassName) : UNKNOWN;
  const args = node.child("attribute_argument_list")?.children ?? [];
  walk.facts.annotate(node.parent?.parent, { name, type, args });
  for (const argument of args) walk.visit(operandsOf(argument).at(-1));
}

function attributeClassName(identifier: SyntaxNode): Word {
  const { text, line } = wordOf(identifier);
  return { text: text.endsWith("Attribute") ? text : `${text}Attribute`, line };
}

function lowerTypeName(facts: FactsBuilder, node: SyntaxNode, spell: (identifier: SyntaxNode) => Word): Expression {
  const simpleName = node.field("name") ?? node;
  const identifier = identifierOf(simpleName);
  if (!identifier) return UNKNOWN;
  const word = spell(identifier);
  const args = typeArgumentsOf(facts, simpleName);
  if (node.type === "alias_qualified_name") return generic(global(word.text), args);
  const qualifier = node.field("qualifier");
  if (qualifier) return generic(facts.member(lowerType(facts, qualifier), word, "type"), args);
  if (word.text === "dynamic") return UNKNOWN;
  return standardDelegate(word.text, args) ?? generic(facts.name(word, "type"), args);
}

/** `Func` and `Action` come in seventeen lengths each, so they are read as the function types that they are. */
function standardDelegate(name: string, args: readonly Expression[]): Expression | undefined {
  const parametersOf = (types: readonly Expression[]) => types.map((type) => ({ name: "", type }));
  if (args.length === 0) return undefined;
  if (name === "Func")
    return signature({ parameters: parametersOf(args.slice(0, -1)), type: args.at(-1), givesValue: true });
  if (name === "Action") return signature({ parameters: parametersOf(args), type: VOID });
  return name === "Expression" && args[0]?.kind === "signature" ? args[0] : undefined;
}
