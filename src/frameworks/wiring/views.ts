/** For frameworks whose handlers are decorated functions, or classes with a method for each verb. */
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { Call } from "./call.ts";
import type { RouteSpec, Run, Target } from "./rules.ts";
import { ABSENT, type Value } from "./value.ts";

export const METHODS = ["get", "post", "put", "patch", "delete"];

/** The call that gives a value, through any variables. */
export function callBehind(value: Value): Call | undefined {
  const seen = new Set<Value>();
  for (let each: Value | undefined = value; each && !seen.has(each); each = each.step()) {
    if (each.source.call) return each.source.call;
    seen.add(each);
  }
  return undefined;
}

/** A decorator as a guard. It is the library's or the repository's function, whatever arguments it is given. */
export function guardOf({ callee, word }: Call): Target {
  return callee.declaration ?? word;
}

/** The nearest member of this name that the repository declares. */
export function memberNamed(type: Declaration, name: string, run: Run): Declaration | undefined {
  return run.membersOf(type).find((each) => each.name === name);
}

/** The value of a field that the repository gives to a class or to one above it. */
export function attributeOf(type: Declaration, name: string, run: Run): Value {
  const member = memberNamed(type, name, run);
  return member?.kind === "field" ? run.valueOf(member) : ABSENT;
}

/** A route to a method of a class. Where the method is inherited, the class still decides what it does. */
export function routeToClass(
  router: Value,
  spec: RouteSpec,
  { type, method }: { readonly type?: Declaration; readonly method?: Declaration },
  run: Run,
): Value {
  const route = run.route(router, { ...spec, handler: method ?? type });
  if (type && method && method.parent !== type) run.link("triggers", type, { from: route, site: spec.site });
  return route;
}
