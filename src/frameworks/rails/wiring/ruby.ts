/** What the rules ask of Ruby's calls and classes. */
import { BLOCK } from "../../../languages/ruby/program.ts";
import type { Declaration } from "../../../syntax/facts/facts.ts";
import type { Call } from "../../wiring/call.ts";
import type { Run } from "../../wiring/rules.ts";
import { collection, type Value } from "../../wiring/value.ts";

export type Options = ReadonlyMap<string, Value>;

export function blockOf(call: Call): Value | undefined {
  const block = call.option(BLOCK);
  return block.isGiven ? block : undefined;
}

/** Its keywords, and those of a hash that is passed in their place. */
export function optionsOf(call: Call): Map<string, Value> {
  const last = call.args.at(-1);
  const hash = last?.peek()?.kind === "collection" ? last : collection([]);
  const entries = [...hash.entries(), ...call.all.entries()];
  return new Map(entries.flatMap(({ name, value }) => (name === undefined || name === BLOCK ? [] : [[name, value]])));
}

/** Whether it has no receiver and is no method of the repository's, so that the framework must answer it. */
export function isInherited(call: Call): boolean {
  return !call.hasReceiver && !call.callee.declaration && !call.callee.object?.isMade;
}

export function isSymbol({ shape }: Value): boolean {
  return shape.kind === "text" && shape.isSymbol === true;
}

/** The call that gave a value, perhaps by way of variables. */
export function originOf(value: Value): Call | undefined {
  for (let each: Value | undefined = value, left = 8; each && left > 0; each = each.step(), left--)
    if (each.source.call) return each.source.call;
  return undefined;
}

export function classAround(place: Declaration | undefined): Declaration | undefined {
  return !place || (place.kind === "class" && !place.hidden) ? place : classAround(place.parent);
}

export function descendsFrom(run: Run, type: Declaration, names: RegExp): boolean {
  return run.supertypesOf(type).some(({ name }) => names.test(name));
}

/** The class, and those above it in the repository. */
export function lineageOf(run: Run, type: Declaration): Declaration[] {
  const above = run.supertypesOf(type).flatMap(({ declaration }) => (declaration?.kind === "class" ? declaration : []));
  return [type, ...above];
}

export function methodOf(run: Run, type: Declaration, name: string): Declaration | undefined {
  return run.membersOf(type).find((each) => each.name === name && each.kind === "method" && !each.static);
}
