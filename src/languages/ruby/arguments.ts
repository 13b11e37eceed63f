/**
 * Gives an untyped parameter what its callers pass: the same class's calls within the file, and `new` anywhere.
 *
 * A caller of `new` publishes each argument as the result of a hidden function that is named after the class. The
 * result is an instance of the class with the argument as its type argument, so the constructor can tell what was
 * meant for it from what was meant for a namesake.
 */
import {
  call,
  declared,
  type Expression,
  generic,
  global,
  instance,
  typeArgument,
  typeOf,
  UNKNOWN,
  type Variable,
} from "../../syntax/facts/expressions.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import { holding, mayAlsoHold } from "../../syntax/facts/flow.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { isConstant, literalName, memberKey, type Side, type Walk } from "./walk.ts";

/** A parameter's position, or its name when it is a keyword. */
export type Slot = number | string;

export function passedTo(walk: Walk, method: Declaration, slot: Slot): Expression {
  const { parent, name } = method;
  if (!parent || method.local) return UNKNOWN;
  if (method.kind !== "constructor") return receivedBy(walk, parent, method.static ? "static" : "instance", name, slot);
  return typeArgument(call(global(publishedName(parent.name, slot))), 0, declared(parent));
}

/** `values` are those of the call's arguments. */
export function pass(
  walk: Walk,
  node: SyntaxNode,
  receiver: Expression | undefined,
  values: readonly Expression[],
): void {
  const { facts, place } = walk;
  const method = node.field("method")?.text ?? "";
  const className = constructedBy(walk, node, method);
  for (const [index, argument] of (node.field("arguments")?.children ?? []).entries()) {
    if (argument.type === "splat_argument") return;
    const slot = argument.type === "pair" ? literalName(argument.field("key")) : index;
    const value = values[index] ?? UNKNOWN;
    if (slot === undefined || !isTelling(value)) continue;
    if (className && receiver) {
      const name = publishedName(className, slot);
      const published = facts.declare({ kind: "function", name, parent: facts.file, node: argument, hidden: true });
      published.value = instance(generic(receiver, [typeOf(value)]));
    } else if (!receiver) {
      mayAlsoHold(receivedBy(walk, place.owner ?? facts.file, place.side, method, slot), value);
    }
  }
}

/** What tests pass is often a stand-in, so only the ordinary methods of a class count. */
function constructedBy({ place }: Walk, node: SyntaxNode, method: string): string | undefined {
  const receiver = node.field("receiver");
  if (method !== "new" || !isConstant(receiver) || !place.owner || !place.method) return undefined;
  return /^(?:test_|setup$)/.test(place.method.name) ? undefined : (receiver?.field("name") ?? receiver)?.text;
}

/** That one caller passes a literal does not make the parameter a string. */
function isTelling(value: Expression): boolean {
  return value !== UNKNOWN && value.kind !== "null" && !(value.kind === "instance" && value.type.kind === "global");
}

function receivedBy({ passed }: Walk, owner: Declaration, side: Side, method: string, slot: Slot): Variable {
  const slots = passed.get(owner) ?? new Map<string, Variable>();
  const key = `${memberKey(side, method)} ${slot}`;
  const variable = slots.get(key) ?? holding(UNKNOWN);
  passed.set(owner, slots.set(key, variable));
  return variable;
}

function publishedName(className: string, slot: Slot): string {
  return `<new ${className} ${slot}>`;
}
