/** Lowers assignments, some of which declare types: aliases, `TypeVar`s and classes made by a call. */
import { type Expression, instance, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { type Annotation, readAnnotation } from "./annotations.ts";
import { bindTarget } from "./targets.ts";
import { declareTypeParameters, visitType, writtenType } from "./types.ts";
import { dottedWords, originOf, plainNameOf, type Walk } from "./walk.ts";

const CLASS_FACTORIES = new Set(["namedtuple", "NamedTuple", "TypedDict", "NewType"]);
const BUILTIN_GENERICS = new Set(["list", "dict", "set", "frozenset", "tuple", "type"]);
const CLASS_NAME = /^_*\p{Lu}.*\p{Ll}/u;

export function visitAssignment(walk: Walk, node: SyntaxNode): Expression {
  const left = node.field("left");
  const right = node.field("right");
  const statement = node.parent?.type === "expression_statement" ? node.parent : node;
  if (left?.type === "identifier" && right && declaresType(walk, left, node.field("type"), right, statement)) {
    return UNKNOWN;
  }
  const type = writtenType(walk, node.field("type"));
  const value =
    right?.type === "assignment" ? visitAssignment(walk, right) : walk.expression(right, instance(type ?? UNKNOWN));
  bindTarget(walk, left, { value, type, statement });
  const member = left?.type === "identifier" ? walk.frame.members.get(left.text) : undefined;
  if (right && (member?.kind === "field" || member?.kind === "variable"))
    for (const hook of walk.hooks) hook.afterAssignment?.(walk, member, right);
  return value;
}

/** `type Name[T] = …` */
export function visitTypeStatement(walk: Walk, node: SyntaxNode): void {
  const left = node.field("left")?.children[0];
  const name = left?.type === "generic_type" ? left.children[0] : left;
  // The grammar also reads `type(x).attribute = …` this way.
  if (name?.type !== "identifier") {
    for (const side of node.children) walk.expression(side);
    return;
  }
  const alias = declareType(walk, "type", name, node);
  walk.facts.within(alias, () => {
    declareTypeParameters(walk, left?.child("type_parameter"));
    alias.type = visitType(walk, node.field("right"));
  });
}

function declaresType(
  walk: Walk,
  name: SyntaxNode,
  annotation: SyntaxNode | undefined,
  value: SyntaxNode,
  statement: SyntaxNode,
): boolean {
  const { frame } = walk;
  if (frame.kind !== "module" || frame.members.has(name.text) || frame.imported.has(name.text)) return false;
  if (annotation ? /\bTypeAlias\b/.test(annotation.text) : isAlias(walk, name, value)) {
    const alias = declareType(walk, "type", name, statement);
    alias.type = walk.facts.within(alias, () => visitType(walk, value));
    return true;
  }
  const factory = value.type === "call" ? plainNameOf(walk, dottedWords(value.field("function"))) : "";
  const [, ...args] = value.field("arguments")?.children ?? [];
  if (factory === "TypeVar") {
    const bound = args.find((argument) => argument.field("name")?.text === "bound");
    const variable = declareType(walk, "type", name, statement);
    // Files that import the variable see its bound.
    variable.type = writtenType(walk, bound?.field("value"));
    walk.typeVariables.set(name.text, variable.type ? [variable.type] : []);
    return true;
  }
  if (!CLASS_FACTORIES.has(factory)) return false;
  const made = declareType(walk, "class", name, statement);
  walk.facts.within(made, () => {
    if (factory === "NewType") made.supertypes = [{ relation: "inherits", type: visitType(walk, args[0]) }];
    else walk.expression(value);
  });
  return true;
}

/** Nothing marks an old-style alias, so this goes by the shape of the value and by naming convention. */
function isAlias(walk: Walk, name: SyntaxNode, value: SyntaxNode): boolean {
  const isType = (annotation: Annotation): boolean => {
    if (annotation.kind === "union") return annotation.parts.every((part) => part.kind !== "other");
    if (annotation.kind !== "named") return false;
    const origin = originOf(walk, annotation.words);
    return BUILTIN_GENERICS.has(origin) || CLASS_NAME.test(plainNameOf(walk, annotation.words));
  };
  const annotation = readAnnotation(value);
  const applied = annotation.kind === "named" && annotation.args;
  if (applied && originOf(walk, annotation.words).startsWith("typing.")) return true;
  return CLASS_NAME.test(name.text) && isType(annotation);
}

function declareType({ facts, frame }: Walk, kind: "type" | "class", name: SyntaxNode, node: SyntaxNode): Declaration {
  const local = frame.kind === "function" || undefined;
  const declaration = facts.declare({ kind, name: name.text, node, nameNode: name, local });
  frame.members.set(name.text, declaration);
  return declaration;
}
