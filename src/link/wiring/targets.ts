/** Finds the code that a handler or a guard stands for. */
import type { Target } from "../../frameworks/wiring/rules.ts";
import { type Site, Value } from "../../frameworks/wiring/value.ts";
import { lastSegment } from "../../graph/ids.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import { keyOf, nodeFor } from "../nodes.ts";
import { definitionsOf } from "../parts.ts";
import { fileOf } from "../source-file.ts";
import type { Machine } from "./machine.ts";

export interface Code {
  readonly name: string;
  readonly node?: number;
  /** The lines of a function that is no node. */
  readonly inline?: Site;
}

const MAX_STEPS = 40;

/** A call stands for the function that it wraps if it is a handler, and for its callee if it is a guard. */
export function codeOf(machine: Machine, target: Target, role: "handler" | "guard"): Code[] {
  if (typeof target === "string") return [{ name: target }];
  return target instanceof Value ? follow(machine, target, role, MAX_STEPS) : [declared(machine, target)];
}

function follow(machine: Machine, start: Value, role: "handler" | "guard", steps: number): Code[] {
  let [value, holder]: [Value, Declaration | undefined] = [start, undefined];
  const inner = (next: Value): Code[] => (steps > 0 ? follow(machine, next, role, steps - 4) : []);
  const orHolder = (found: Code[]): Code[] =>
    holder && !found.some(({ node }) => node !== undefined) && declared(machine, holder).node
      ? [declared(machine, holder)]
      : found;
  for (let left = steps; left > 0; left--) {
    const { variable, call } = value.source;
    if (variable?.wrapsCode) return [declared(machine, variable)];
    holder = variable ?? holder;
    if (call) {
      const isCode = (code: Code): boolean => code.node !== undefined || code.inline !== undefined;
      const wrapped = role === "handler" ? call.args.filter(mayBeCode).flatMap(inner).findLast(isCode) : undefined;
      const callee = wrapped ? [wrapped] : inner(call.callee);
      const own =
        call.word === "bind" || (role === "handler" && !callee.some(isCode)) ? inner(call.receiver).filter(isCode) : [];
      return orHolder(own.length > 0 ? own : callee);
    }
    const next = value.step();
    if (!next) break;
    value = next;
  }
  const { shape } = start;
  const name = start.source.label ?? "";
  switch (shape.kind) {
    case "function":
      return orHolder([
        { ...(shape.declaration ? declared(machine, shape.declaration) : { name }), inline: shape.site },
      ]);
    case "class":
      return [declared(machine, shape.declaration)];
    case "object":
      return shape.declaration
        ? [declared(machine, shape.declaration)]
        : orHolder([{ name: name || lastSegment(shape.name) }]);
    case "text":
      return [{ name: shape.text }];
    case "either":
    case "collection":
      return (shape.kind === "either" ? start.options() : start.items()).flatMap(inner);
    case "constant":
      return [];
    default:
      return orHolder([{ name }]);
  }
}

/** Arguments such as a database or settings are given to a handler's factory, not wrapped by it. */
function mayBeCode(value: Value): boolean {
  if (value.source.call)
    return (
      value.source.call.args.some(mayBeCode) ||
      value.peek()?.kind === "function" ||
      value.source.call.receiver.peek()?.kind === "class"
    );
  for (let each: Value | undefined = value; each && !each.source.call; each = each.step())
    if (each.source.variable?.wrapsCode) return true;
  return value.peek()?.kind === "function";
}

export function declared({ binder }: Machine, declaration: Declaration): Code {
  const [definition] = declaration.prototype ? definitionsOf(binder, declaration, fileOf(declaration)) : [];
  const node = nodeFor(binder, definition ?? declaration);
  const name = declaration.kind === "constructor" ? (declaration.parent?.name ?? "") : declaration.name;
  return { name, node: node && keyOf(binder, node) };
}
