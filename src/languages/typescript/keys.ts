/** Strings that decide a call's types, as in `config.get("port")` or `emitter.on("close", …)`. */
import { type Expression, type Parameter, type TypeParameter, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { maySpellSecret, partsOfString } from "../../syntax/program/strings.ts";
import { calledName, stringValue } from "./nodes.ts";
import type { Walk } from "./walk.ts";

const KEY = /^[A-Za-z_$][\w$:.-]{0,63}$/;

/** Facts are stored, so what may be a secret is left out. */
export function keyOfCall(call: SyntaxNode, argument: SyntaxNode | undefined): string | undefined {
  const text = stringValue(argument);
  if (!argument || text === undefined || !KEY.test(text)) return undefined;
  return partsOfString(argument) && !maySpellSecret(calledName(call), text) ? text : undefined;
}

/** The strings in a type such as `"open" | "close"`; nothing for a type that admits anything else. */
export function keysOfType(node: SyntaxNode | undefined): string[] | undefined {
  if (node?.type === "union_type") {
    const parts = node.children.map(keysOfType);
    return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
  }
  const text = node?.type === "literal_type" ? stringValue(node.children[0]) : undefined;
  return text === undefined ? undefined : [text];
}

/** Set if a function's first parameter has one of the function's own type parameters for its type. */
export function keyedBy(parameter: Parameter | undefined, typeParameters: TypeParameter[] | undefined): Walk["keyed"] {
  const type = parameter?.type;
  const key = type?.kind === "name" ? typeParameters?.find(({ name }) => name === type.name) : undefined;
  return key && typeParameters && { key, typeParameters };
}

/** Each call decides `T[K]` anew, so it becomes one more type parameter of the function that takes `K`. */
export function entryType(walk: Walk, [container, key]: readonly Expression[], anyEntry: Expression): Expression {
  const { keyed, facts } = walk;
  if (!keyed || !container || key?.kind !== "name" || facts.localNamed(key.name, "type") !== keyed.key) return UNKNOWN;
  const entry: TypeParameter = {
    kind: "typeParameter",
    name: "",
    bounds: [anyEntry],
    default: anyEntry,
    entryOf: container,
  };
  keyed.typeParameters.push(entry);
  return entry;
}
