/** Declares one route, once the calls that are chained to it have been made. */
import type { Declaration } from "../../../syntax/facts/facts.ts";
import type { Run, Texts } from "../../wiring/rules.ts";
import { HOLE, type Value } from "../../wiring/value.ts";
import type { Group } from "./group.ts";
import { guard, middlewareOf } from "./middleware.ts";
import { classNamed, methodOf } from "./php.ts";

export interface PendingRoute {
  group: Group;
  readonly methods: Texts;
  paths: readonly string[];
  /** Without that of its group. */
  name?: string;
  action?: Value;
  /** For a resource, whose `action` is only the controller. */
  readonly method?: string;
}

/** Where an application keeps its controllers, for a provider's `$namespace` that only its base class declares. */
const USUAL_NAMESPACE = "App\\Http\\Controllers";

export function declareRoute(run: Run, pending: PendingRoute): Value {
  const { group, methods, paths, name, action } = pending;
  const [type, word = "__invoke"] = action ? endpointOf(run, group, action, pending.method) : [];
  const method = type && methodOf(run, type, word);
  const isInherited =
    type && run.supertypesOf(type).some((each) => !each.declaration && !each.name.startsWith("Illuminate."));
  const route = run.route(group.router, {
    methods,
    path: paths.map((path) => `${group.prefix}/${path}`),
    name: name === undefined ? [] : group.name + name,
    handler: action?.shape.kind === "function" ? action : (method ?? (isInherited ? type : undefined)),
  });
  guard(run, route, [...group.middleware, ...(type ? middlewareOf(run, type, word) : [])], group.excluded);
  return route;
}

function endpointOf(
  run: Run,
  group: Group,
  action: Value,
  given?: string,
): [Declaration | undefined, string | undefined] {
  const classOf = (name: string): Declaration | undefined => {
    const namespace = group.namespace.replace(HOLE, USUAL_NAMESPACE);
    return classNamed(run, `${namespace}\\${name}`) ?? classNamed(run, name);
  };
  const typeOf = (value: Value): Declaration | undefined =>
    value.shape.kind === "text" ? classOf(value.text) : value.declaration;
  const [first, second] = action.isCollection ? action.items() : [];
  if (first) return [typeOf(first), second?.text];
  if (action.shape.kind !== "text") return [action.shape.kind === "class" ? action.declaration : undefined, given];
  const [name = "", method = given] = action.text.split("@");
  if (method === undefined && group.controller && !classOf(name)) return [typeOf(group.controller), name];
  return [classOf(name), method];
}
