/** A manager or queryset is generic in its model, though source seldom says so. The field that holds one binds it. */
import { denoted, firstArgument } from "../../languages/python/relations.ts";
import { dottedWords, plainNameOf, type Walk } from "../../languages/python/walk.ts";
import { type Expression, generic, instance, intersection, self, typeOf } from "../../syntax/facts/expressions.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";

const MANAGER_NAME = /(?:Manager|Query[Ss]et)$/;

export function makeGenericInModel(walk: Walk, declaration: Declaration, bases: readonly SyntaxNode[]): void {
  const isOpen = (type: Expression): boolean => "name" in type && MANAGER_NAME.test(type.name);
  const written = declaration.supertypes ?? [];
  const combined = bases.flatMap((base) => combinedBy(walk, base) ?? []);
  if (combined.length === 0 && !written.some(({ type }) => isOpen(type))) return;
  if (declaration.typeParameters || !usesDjango(walk)) return;
  const model = walk.facts.typeParameter("<model>");
  declaration.typeParameters = [model];
  declaration.supertypes = [
    ...combined.map((type) => generic(type, [model])),
    ...written.map(({ type }) => (isOpen(type) ? generic(type, [model]) : type)),
  ].map((type) => ({ relation: "inherits", type }));
}

/** For a call in the body of a model. */
export function managerMadeBy(walk: Walk, call: SyntaxNode): Expression | undefined {
  const classes = classesCalled(walk, call.field("function"));
  const ofModel = (type: Expression): Expression => instance(generic(typeOf(type), [self(walk.frame.owner)]));
  return classes && intersection(classes.map(ofModel));
}

/** `Manager.from_queryset(Q)`, kept in a variable, is taken for `Q`. */
export function managerClassMadeBy(walk: Walk, call: SyntaxNode): Expression | undefined {
  const classes = combinedBy(walk, call);
  return classes?.length === 1 ? classes[0] : undefined;
}

function classesCalled(walk: Walk, callee: SyntaxNode | undefined): Expression[] | undefined {
  if (callee?.type === "call") return combinedBy(walk, callee);
  if (callee?.field("attribute")?.text === "as_manager") return [denoted(walk, callee.field("object"))];
  const isManager = MANAGER_NAME.test(plainNameOf(walk, dottedWords(callee))) && usesDjango(walk);
  return isManager ? [denoted(walk, callee)] : undefined;
}

/** The classes whose methods `M.from_queryset(Q)` has. Django's own manager adds none. */
function combinedBy(walk: Walk, call: SyntaxNode): Expression[] | undefined {
  const callee = call.type === "call" ? call.field("function") : undefined;
  if (callee?.field("attribute")?.text !== "from_queryset") return undefined;
  const manager = callee.field("object");
  const queryset = denoted(walk, firstArgument(call, "queryset_class"));
  return plainNameOf(walk, dottedWords(manager)) === "Manager" ? [queryset] : [denoted(walk, manager), queryset];
}

function usesDjango({ origins }: Walk): boolean {
  return [...origins.values()].some((origin) => origin.startsWith("django."));
}
