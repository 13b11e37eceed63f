/** Lowers annotations, with the special forms of `typing`, to types. */
import {
  type Expression,
  generic,
  global,
  instance,
  self,
  signature,
  type TypeParameter,
  tuple,
  typeOf,
  UNKNOWN,
  union,
} from "../../syntax/facts/expressions.ts";
import type { Word } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { type Annotation, readAnnotation, unquote } from "./annotations.ts";
import { DICT, LIST, SET, STR, TUPLE } from "./protocols.ts";
import { originOf, plainNameOf, useName, type Walk } from "./walk.ts";

const RENAMED = new Map([
  ["typing.List", LIST],
  ["typing.Dict", DICT],
  ["typing.Set", SET],
  ["typing.AbstractSet", SET],
  ["typing.MutableSet", SET],
  ["typing.FrozenSet", global("builtins.frozenset")],
  ["typing.Tuple", TUPLE],
  ["typing.Text", STR],
  ["typing.LiteralString", STR],
  ["typing.Deque", global("collections.deque")],
  ["typing.DefaultDict", global("collections.defaultdict")],
  ["typing.OrderedDict", global("collections.OrderedDict")],
  ["typing.ContextManager", global("contextlib.AbstractContextManager")],
  ["typing.AsyncContextManager", global("contextlib.AbstractAsyncContextManager")],
  ["typing.Any", UNKNOWN],
  ["typing.Final", UNKNOWN],
  ["typing.ClassVar", UNKNOWN],
  ["None", UNKNOWN],
]);

export function visitType(walk: Walk, node: SyntaxNode | undefined): Expression {
  if (!node) return UNKNOWN;
  const type = lower(walk, readAnnotation(node));
  // A program reads an alias as a value, for what `Annotated` holds.
  return node.type === "type" ? walk.facts.lowered(node, type) : type;
}

/** For the `type` of a declaration or parameter, which is absent when nothing useful is written. */
export function writtenType(walk: Walk, node: SyntaxNode | undefined): Expression | undefined {
  const type = visitType(walk, node);
  return type === UNKNOWN ? undefined : type;
}

/** The `[T: Bound]` list of the declaration being visited. */
export function declareTypeParameters(walk: Walk, list: SyntaxNode | undefined): void {
  for (const entry of list?.children ?? []) {
    const written = entry.children[0];
    const name = /[\p{ID_Continue}]+/u.exec(entry.text)?.[0];
    if (!name) continue;
    const parameter = addTypeParameter(walk, name);
    if (written?.type === "constrained_type") parameter.bounds = [visitType(walk, written.children.at(-1))];
  }
}

function lower(walk: Walk, annotation: Annotation | undefined): Expression {
  switch (annotation?.kind) {
    case "named":
      return annotation.args
        ? lowerApplied(walk, annotation.words, annotation.args)
        : lowerName(walk, annotation.words);
    case "union":
    case "list":
      return union(annotation.parts.map((part) => lower(walk, part)));
    case "quoted":
      return lower(walk, unquote(annotation.node));
    case "other":
      walk.expression(annotation.node);
      return UNKNOWN;
    default:
      return UNKNOWN;
  }
}

function lowerApplied(walk: Walk, words: readonly Word[], args: readonly Annotation[]): Expression {
  const lowerAll = (parts: readonly Annotation[]): Expression[] => parts.map((part) => lower(walk, part));
  const [head, ...rest] = args;
  switch (plainNameOf(walk, words)) {
    case "Optional":
    case "Union":
    case "ClassVar":
    case "Final":
    case "Required":
    case "NotRequired":
    case "ReadOnly":
    case "InitVar":
      return union(lowerAll(args));
    case "Annotated":
      for (const remark of rest) visitAsValue(walk, remark);
      return lower(walk, head);
    case "Literal":
      for (const value of args) visitAsValue(walk, value);
      return head?.kind === "quoted" ? STR : UNKNOWN;
    case "type":
    case "Type":
      return typeOf(typeOf(instance(lower(walk, head))));
    case "tuple":
    case "Tuple":
      return rest[0]?.kind === "ellipsis" ? generic(TUPLE, [lower(walk, head)]) : tuple(lowerAll(args));
    case "Callable": {
      const parameters =
        head?.kind === "list"
          ? lowerAll(head.parts).map((type) => ({ name: "", type }))
          : [{ name: "", variadic: true }];
      return signature({ parameters, type: lower(walk, rest[0]) });
    }
    default:
      return generic(lowerName(walk, words), lowerAll(args));
  }
}

function lowerName(walk: Walk, words: readonly Word[]): Expression {
  const origin = originOf(walk, words);
  const renamed = RENAMED.get(origin);
  if (renamed) return renamed;
  if (plainNameOf(walk, words) === "Self") return self(walk.facts.enclosingType);
  if (origin.startsWith("typing.")) return global(origin);
  const variable = typeVariable(walk, origin);
  const [word] = words;
  // It stands for a type parameter here, and is still a use of its `TypeVar`.
  if (variable && word && walk.typeVariables.has(origin)) walk.facts.topLevelName(word, "type");
  return variable ?? useDotted(walk, words, "type");
}

/** A `TypeVar` is a parameter of the outermost class or function that mentions it. */
function typeVariable(walk: Walk, name: string): Expression | undefined {
  const { facts } = walk;
  const bound = facts.localNamed(name, "type");
  if (bound) return bound.kind === "typeParameter" || bound.kind === "self" ? bound : undefined;
  const bounds = walk.typeVariables.get(name);
  if (!bounds || facts.current === facts.file) return undefined;
  const parameter = addTypeParameter(walk, name);
  parameter.bounds = bounds;
  return parameter;
}

function addTypeParameter({ facts }: Walk, name: string): TypeParameter {
  const parameter = facts.typeParameter(name);
  facts.current.typeParameters = [...(facts.current.typeParameters ?? []), parameter];
  return parameter;
}

function visitAsValue(walk: Walk, annotation: Annotation): void {
  if (annotation.kind === "other") walk.expression(annotation.node);
  else if (annotation.kind === "named" && annotation.words.length > 1) useDotted(walk, annotation.words, "value");
}

export function useDotted(walk: Walk, words: readonly Word[], space: "type" | "value"): Expression {
  let result = UNKNOWN;
  for (const [index, word] of words.entries()) {
    const wordSpace = index === words.length - 1 ? space : "value";
    result = index === 0 ? useName(walk, word, wordSpace) : walk.facts.member(result, word, wordSpace);
  }
  return result;
}
