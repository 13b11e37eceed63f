/** Reads a function's parameters, and works out what each holds on entry. */
import {
  type Expression,
  instance,
  member,
  NULL,
  type Parameter,
  parameterOf,
  self,
  superOf,
  typeOf,
  UNKNOWN,
} from "../../syntax/facts/expressions.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { containerOf, DICT, STR, TUPLE } from "./protocols.ts";
import { writtenType } from "./types.ts";
import type { Frame, Walk } from "./walk.ts";

/** The walk is still in the frame around the function, whose names annotations and defaults see. */
export function visitParameters(
  walk: Walk,
  node: SyntaxNode,
  decorators: readonly string[],
  inner: Frame,
): Map<string, Expression> {
  const written = (node.field("parameters")?.children ?? []).filter(nameOf);
  const parameters: Parameter[] = [];
  const values = new Map<string, Expression>();
  if (walk.frame.kind === "class" && !decorators.includes("staticmethod")) takeReceiver(walk, written, inner);
  if (inner.receiver) values.set(inner.receiver.name, inner.receiver.value);
  for (const [index, parameter] of written.entries()) {
    const nameNode = nameOf(parameter);
    const name = nameNode?.text ?? "";
    const type = writtenType(walk, parameter.field("type"));
    const fallback = walk.expression(parameter.field("value"));
    const one = instance(type ?? UNKNOWN);
    const splat = nameNode?.parent?.type;
    if (splat === "list_splat_pattern" || splat === "dictionary_splat_pattern") {
      parameters.push({ name, type, variadic: true });
      values.set(
        name,
        splat === "list_splat_pattern" ? containerOf(TUPLE, one) : containerOf(DICT, instance(STR), one),
      );
      continue;
    }
    parameters.push({ name, type, optional: parameter.has("=") || undefined });
    if (type) inner.annotations.set(name, type);
    if (parameter.field("type")) values.set(name, one);
    else if (fallback !== NULL && fallback !== UNKNOWN) values.set(name, fallback);
    else {
      const [injected] = walk.hooks.flatMap((hook) => hook.argumentFor?.(walk, name, inner, decorators) ?? []);
      values.set(name, injected ?? inheritedParameter(walk.frame, inner, index));
    }
  }
  inner.owner.parameters = parameters;
  return values;
}

function takeReceiver({ facts, frame, typeVariables }: Walk, written: SyntaxNode[], inner: Frame): void {
  const name = written[0] && nameOf(written[0]);
  if (!name || name.parent?.type === "list_splat_pattern") return;
  const own = self(frame.owner);
  inner.receiver = { name: name.text, value: inner.owner.static ? typeOf(own) : own, classFrame: frame };
  // `def copy(self: T) -> T` is the older way to write `Self`.
  const annotated = written.shift()?.field("type")?.text.match(/\w+/g)?.at(-1);
  if (annotated && typeVariables.has(annotated)) facts.bind(annotated, own);
}

/** A method takes what the one that it overrides takes. */
function inheritedParameter(outer: Frame, { owner }: Frame, index: number): Expression {
  const mayOverride = owner.kind === "method" && outer.owner.supertypes && !owner.name.startsWith("__");
  return mayOverride ? parameterOf(member(superOf(outer.owner), owner.name, "function"), index) : UNKNOWN;
}

function nameOf(parameter: SyntaxNode): SyntaxNode | undefined {
  let node: SyntaxNode | undefined = parameter;
  while (node && node.type !== "identifier") node = node.children[0];
  return node;
}
