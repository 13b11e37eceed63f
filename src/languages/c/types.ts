/** Reads types and names, qualified or not. */
import { type Expression, generic, global, type Space, typeOf, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { Word } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { pointerTo, primitiveType } from "./primitives.ts";
import type { Walker } from "./walker.ts";

export const GLOBAL_NAMESPACE = global("");

/** `a::B<T>::c` has the segments `a`, `B<T>` and `c`. */
export interface Path {
  readonly isAbsolute: boolean;
  readonly segments: readonly SyntaxNode[];
}

export function readType(walker: Walker, node: SyntaxNode | undefined): Expression {
  switch (node?.type) {
    case "primitive_type":
    case "sized_type_specifier":
      return primitiveType(node.text) ?? UNKNOWN;
    case "type_identifier":
    case "qualified_identifier":
    case "template_type":
      return walker.facts.lowered(node, readName(walker, node, "type"));
    case "class_specifier":
    case "struct_specifier":
    case "union_specifier":
    case "enum_specifier":
      return node.field("body") ? walker.typeDefinition(node) : readType(walker, node.field("name"));
    case "type_descriptor": {
      const type = readType(walker, node.field("type"));
      const declarator = node.field("declarator")?.type;
      return declarator === "abstract_pointer_declarator" ? pointerTo(type) : type;
    }
    case "dependent_type":
    case "trailing_return_type":
      return readType(walker, node.children[0]);
    case "decltype":
      return typeOf(walker.expression(node.children[0]));
    default:
      return UNKNOWN;
  }
}

export function readName(walker: Walker, node: SyntaxNode, space: Space): Expression {
  return readPath(walker, pathOf(node), space);
}

export function readPath(walker: Walker, { isAbsolute, segments }: Path, space: Space): Expression {
  let result = isAbsolute ? GLOBAL_NAMESPACE : undefined;
  for (const [index, segment] of segments.entries()) {
    result = readSegment(walker, result, segment, index === segments.length - 1 ? space : "type");
  }
  return result ?? UNKNOWN;
}

export function readSegment(walker: Walker, owner: Expression | undefined, node: SyntaxNode, space: Space): Expression {
  if (node.type === "decltype") return readType(walker, node);
  const word = wordOf(node);
  const named = owner ? walker.facts.member(owner, word, space) : walker.facts.name(word, space);
  const args = node.field("arguments")?.children ?? [];
  return generic(
    named,
    args.map((argument) => readTemplateArgument(walker, argument)),
  );
}

export function pathOf(node: SyntaxNode): Path {
  return { isAbsolute: node.parts[0]?.type === "::", segments: segmentsOf(node) };
}

/** The simple name in a segment, with operators spelled one way. */
export function wordOf(segment: SyntaxNode): Word {
  const node = segment.field("arguments") ? (segment.field("name") ?? segment) : segment;
  if (node.type === "operator_cast") return { text: `operator ${simpleTypeName(node.field("type"))}`, line: node.line };
  if (node.type !== "operator_name" && node.type !== "destructor_name") return node;
  return { text: node.text.replace(/\s+/g, "").replace(/^operator(?=\w)/, "operator "), line: node.line };
}

/** Without qualifiers, template arguments or spaces. */
export function simpleTypeName(node: SyntaxNode | undefined): string {
  if (!node) return "";
  if (node.type === "decltype" || node.type === "placeholder_type_specifier") return "auto";
  if (node.type === "sized_type_specifier") return node.text.replace(/\s+int\b/, "").replace(/\s+/g, "_");
  if (node.children.length === 0) return node.text;
  return simpleTypeName(node.fields("name").at(-1) ?? node.field("type") ?? node.children.at(-1));
}

function segmentsOf(node: SyntaxNode): SyntaxNode[] {
  const isPath = ["qualified_identifier", "nested_namespace_specifier", "dependent_name"].includes(node.type);
  return isPath ? node.children.flatMap(segmentsOf) : [node];
}

function readTemplateArgument(walker: Walker, node: SyntaxNode): Expression {
  if (node.type === "type_descriptor") return readType(walker, node);
  const pattern = node.field("pattern");
  if (pattern) readTemplateArgument(walker, pattern);
  else walker.expression(node);
  return UNKNOWN;
}
