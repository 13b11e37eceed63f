/** How the groups around a route add up to its path, name, controller and middleware. */
import { Attached } from "../../wiring/attached.ts";
import type { Run } from "../../wiring/rules.ts";
import type { Value } from "../../wiring/value.ts";

export type Attributes = ReadonlyMap<string, Value>;

export interface Group {
  readonly router: Value;
  readonly prefix: string;
  readonly name: string;
  readonly namespace: string;
  readonly controller?: Value;
  readonly middleware: readonly Value[];
  readonly excluded: readonly Value[];
}

export const groups = new Attached<Group>();

/** Outside a class and the bootstrap file, code is a file of routes, and whatever loads that gives it a prefix. */
export function groupAt(run: Run): Group {
  const group = groups.on(run.ambient);
  if (group) return group;
  const router = run.make("application");
  const isFileOfRoutes = run.place.kind === "file" && !/(?:^|\/)bootstrap\/app\.php$/.test(run.path);
  if (!isFileOfRoutes) run.serve(router);
  return { router, prefix: "", name: "", namespace: "", middleware: [], excluded: [] };
}

export function grouped(outer: Group, attributes: Attributes): Group {
  const namespace = attributes.get("namespace")?.text ?? "";
  return {
    router: outer.router,
    prefix: `${outer.prefix}/${attributes.get("prefix")?.text ?? ""}`,
    name: outer.name + (attributes.get("as")?.text ?? ""),
    namespace: namespace.startsWith("\\") ? namespace : [outer.namespace, namespace].filter(Boolean).join("\\"),
    controller: attributes.get("controller") ?? outer.controller,
    middleware: [...outer.middleware, ...flattened(attributes.get("middleware"))],
    excluded: [...outer.excluded, ...flattened(attributes.get("excluded_middleware"))],
  };
}

export function attributesIn(record: Value): Map<string, Value> {
  return new Map(record.entries().flatMap(({ name, value }) => (name === undefined ? [] : [[name, value]])));
}

/** Middleware is given one by one, or in a list. */
export function flattened(value: Value | undefined): Value[] {
  return value?.items().flatMap((each) => each.items()) ?? [];
}
