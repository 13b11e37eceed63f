/** The parameter lists of Kotlin's functions and constructors. */
import { instance, type Parameter, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { localTypeOf } from "../java/parameters.ts";
import { visitAnnotations } from "./annotations.ts";
import { visitExpression } from "./expressions.ts";
import { erasedName, visitDeclaredType } from "./types.ts";
import { childAfter, nameOf, type Walk } from "./walk.ts";

export interface WrittenParameter {
  readonly node: SyntaxNode;
  readonly modifiers: SyntaxNode | undefined;
  readonly fallback: SyntaxNode | undefined;
}

/** A constructor's parameter holds its modifiers and default value; a function's has them as siblings. */
export function parametersIn(list: SyntaxNode | undefined): WrittenParameter[] {
  return (list?.children ?? []).flatMap((node, index, siblings) => {
    if (node.type === "class_parameter") {
      return [{ node, modifiers: node.child("modifiers"), fallback: childAfter(node, "=") }];
    }
    if (node.type !== "parameter") return [];
    const [before, after] = [siblings[index - 1], siblings[index + 1]];
    const modifiers = before?.type === "parameter_modifiers" ? before : undefined;
    return [{ node, modifiers, fallback: after?.type.startsWith("parameter") ? undefined : after }];
  });
}

/** Binds each parameter as a local, for the default values after it and for the body. */
export function visitParameters(list: SyntaxNode | undefined, walk: Walk): Parameter[] {
  return parametersIn(list).map((written) => {
    visitAnnotations(written.modifiers, walk, written.node);
    const type = visitDeclaredType(written.node, walk);
    visitExpression(written.fallback, walk, instance(type ?? UNKNOWN));
    const name = nameOf(written.node.child("identifier"));
    const parameter = { name, type, optional: written.fallback !== undefined, variadic: isVariadic(written) };
    walk.facts.variable(name, { type: localTypeOf(parameter) });
    return parameter;
  });
}

/** Such as `(String,Int...)`. */
export function overloadTag(list: SyntaxNode | undefined): string {
  const names = parametersIn(list).map(
    (written) => erasedName(childAfter(written.node, ":")) + (isVariadic(written) ? "..." : ""),
  );
  return `(${names.join(",")})`;
}

export function isVariadic({ modifiers }: WrittenParameter): boolean {
  return modifiers?.children.some((modifier) => modifier.has("vararg")) ?? false;
}
