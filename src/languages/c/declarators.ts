/** Reads declarators, which wrap a name in what it is: `*name[4]`, `(*name)(int)`, `name(int) const`. */
import {
  type Expression,
  generic,
  global,
  intersection,
  type Parameter,
  signature,
  UNKNOWN,
} from "../../syntax/facts/expressions.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { pointerTo } from "./primitives.ts";
import { readType, simpleTypeName } from "./types.ts";
import type { Walker } from "./walker.ts";

const POINTER = global("std.__pointer");

export interface Declarator {
  readonly name?: SyntaxNode;
  /** From the outside in, without `function`. */
  readonly wrappers: readonly SyntaxNode[];
  /** The part with the parameters, when a function is declared. */
  readonly function?: SyntaxNode;
  readonly initializer?: SyntaxNode;
}

export function unwrap(node: SyntaxNode | undefined): Declarator {
  const wrappers: SyntaxNode[] = [];
  let name = node;
  while (name?.type.endsWith("_declarator") && name.type !== "structured_binding_declarator") {
    if (!/^(?:init|attributed|variadic|(?:abstract_)?parenthesized)_/.test(name.type)) wrappers.push(name);
    name = name.field("declarator") ?? name.children.find(isDeclaratorOrName);
  }
  const conversion = conversionIn(name);
  if (conversion) return { ...unwrap(conversion.field("declarator")), name };
  const isFunction = wrappers.at(-1)?.type.endsWith("function_declarator");
  return { name, function: isFunction ? wrappers.pop() : undefined, wrappers, initializer: node?.field("value") };
}

/** The `operator T` that a name ends with. */
export function conversionIn(name: SyntaxNode | undefined): SyntaxNode | undefined {
  if (name?.type === "qualified_identifier") return conversionIn(name.fields("name").at(-1));
  return name?.type === "operator_cast" ? name : undefined;
}

/** The type of a variable, or the result of a function. */
export function applyWrappers(walker: Walker, base: Expression, wrappers: readonly SyntaxNode[]): Expression {
  return wrappers.reduce((type, wrapper) => {
    if (wrapper.type.endsWith("function_declarator")) return functionType(walker, type, wrapper);
    walker.expression(wrapper.field("size"));
    return isIndirection(wrapper) ? pointerTo(type) : type;
  }, base);
}

/** The whole type, even when it is that of a function. */
export function declaredType(walker: Walker, base: Expression, declarator: Declarator): Expression {
  const type = applyWrappers(walker, base, declarator.wrappers);
  return declarator.function ? functionType(walker, type, declarator.function) : type;
}

/** The type of a variable. If it is a pointer, `*`, `->` and `[]` must not find the operators of its class. */
export function storedType({ source }: Walker, type: Expression, { wrappers }: Declarator): Expression {
  const isClass = type.kind === "name" || type.kind === "member" || type.kind === "generic";
  return source.isCpp && isClass && wrappers.some(isIndirection)
    ? intersection([generic(POINTER, [type]), type])
    : type;
}

function isIndirection(wrapper: SyntaxNode): boolean {
  return wrapper.type.includes("pointer") || wrapper.type.includes("array");
}

/** Binds each parameter in the current scope. */
export function readParameters(walker: Walker, declarator: SyntaxNode | undefined): Parameter[] {
  return parameterNodes(declarator).map((node) => {
    const own = unwrap(node.field("declarator"));
    const type = declaredType(walker, readType(walker, node.field("type")), own);
    const fallback = node.field("default_value");
    walker.expression(fallback);
    bindVariable(walker, own, type);
    return {
      name: own.name?.text ?? "",
      type: type === UNKNOWN ? undefined : type,
      optional: fallback ? true : undefined,
      variadic: isVariadic(node) || undefined,
    };
  });
}

export function bindVariable(walker: Walker, declarator: Declarator, type: Expression, value?: Expression): void {
  const known = type === UNKNOWN ? { value } : { type: storedType(walker, type, declarator) };
  if (!declarator.name) return;
  const variable = walker.facts.variable(declarator.name.text, known);
  let declaration = declarator.name.parent;
  while (declaration?.type.endsWith("_declarator")) declaration = declaration.parent;
  // `auto&` takes its constness from a value, which is not tracked.
  if (isConst(declaration) || type !== UNKNOWN || declarator.wrappers.length === 0)
    walker.constness.set(variable, isConst(declaration));
}

/** Such as `(string,Node*)const`. */
export function overloadTag(declarator: SyntaxNode): string {
  const types = parameterNodes(declarator).map((node) => {
    const { wrappers } = unwrap(node.field("declarator"));
    const marks = wrappers.map((wrapper) => (isIndirection(wrapper) ? "*" : wrapper.has("&&") ? "&&" : ""));
    return `${simpleTypeName(node.field("type"))}${marks.join("")}${isVariadic(node) ? "..." : ""}`;
  });

  return `(${types.join(",")})${isConst(declarator) ? "const" : ""}${declarator.child("ref_qualifier")?.text ?? ""}`;
}

export function isConst(node: SyntaxNode | undefined): boolean {
  return node?.children.some(({ type, text }) => type === "type_qualifier" && text === "const") ?? false;
}

export function hasSpecifier(declaration: SyntaxNode, keyword: string): boolean {
  for (const part of declaration.parts) {
    // This is asked for each declarator, and there may be thousands.
    if (part.type === ",") break;
    if (part.type === keyword || (part.type.startsWith("storage") && part.text === keyword)) return true;
  }
  return false;
}

function functionType(walker: Walker, result: Expression, declarator: SyntaxNode): Expression {
  return signature({ parameters: walker.facts.block(() => readParameters(walker, declarator)), type: result });
}

function parameterNodes(declarator: SyntaxNode | undefined): SyntaxNode[] {
  const parts = declarator?.field("parameters")?.parts ?? [];
  return parts.filter((part) => part.text !== "void" && /parameter|^identifier$|^\.{3}$/.test(part.type));
}

function isVariadic(parameter: SyntaxNode): boolean {
  return parameter.type === "..." || parameter.type.startsWith("variadic");
}

function isDeclaratorOrName(node: SyntaxNode): boolean {
  return (
    node.fieldName === undefined && /(?:declarator|identifier|_name|primitive_type|template_function)$/.test(node.type)
  );
}
