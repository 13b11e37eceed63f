/** Gives the routes of a view function, a `MethodView` or a `Resource`. */
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { RouteSpec, Run, Target } from "../wiring/rules.ts";
import type { Value } from "../wiring/value.ts";
import { attributeOf, callBehind, guardOf, METHODS, memberNamed, routeToClass } from "../wiring/views.ts";

/** These declare a route, or describe what it takes and gives. */
const DESCRIPTIVE =
  /^(?:flask\.(?:Flask|Blueprint)|flask_restx|flask_restful|flask_smorest|flasgger|builtins|typing)\.|^apifairy\.(?!.*authenticate$)/;

/** Only the decorators below `line`, where the route's own stands, wrap what is registered. */
export function addView(router: Value, spec: RouteSpec, view: Value, line: number, run: Run): void {
  const call = callBehind(view);
  const { declaration, shape } = call?.word === "as_view" ? call.receiver : view;
  const inner = call?.args[0] && callBehind(call.args[0]);
  if (call?.args[0] && inner?.word === "as_view") {
    addView(router, { ...spec, guards: [guardOf(call)] }, call.args[0], line, run);
  } else if (declaration && shape.kind === "class") {
    addClass(router, { ...spec, name: spec.name ?? call?.arg(0, "name") ?? declaration.name }, declaration, run);
  } else {
    const guards = declaration && !call ? decoratorsOf(declaration, line, run) : [];
    const name = spec.name ?? declaration?.name;
    run.route(router, { ...spec, methods: spec.methods ?? "GET", name, guards, handler: view });
  }
}

/** `HEAD` and `OPTIONS` are left out where they only accompany others. Nothing if none are given. */
export function verbsIn(methods: Value): string[] | undefined {
  const all = methods.texts().map((verb) => verb.toLowerCase());
  const main = all.filter((verb) => verb !== "head" && verb !== "options");
  return main.length > 0 ? main : all.length > 0 ? all : undefined;
}

function addClass(router: Value, spec: RouteSpec, type: Declaration, run: Run): void {
  const asked = [spec.methods ?? verbsIn(attributeOf(type, "methods", run)) ?? []].flat();
  const own = METHODS.filter((verb) => memberNamed(type, verb, run));
  const verbs = asked.length > 0 ? asked.map(String) : own.length > 0 ? own : ["get"];
  for (const verb of verbs) {
    const method = memberNamed(type, verb, run) ?? memberNamed(type, "dispatch_request", run);
    if (!method && own.length > 0) continue;
    // A dictionary gives decorators for each verb.
    const listed = ["decorators", "method_decorators"]
      .flatMap((name) => attributeOf(type, name, run).entries().toReversed())
      .flatMap(({ name, value }) => (name === undefined || name === verb ? value : []));
    const guards = [...(spec.guards ?? []), ...listed, ...(method ? decoratorsOf(method, 0, run) : [])];
    routeToClass(router, { ...spec, methods: verb, guards }, { type, method }, run);
  }
}

function decoratorsOf(code: Declaration, line: number, run: Run): Target[] {
  const marks = run.annotationsOf(code).filter(({ site, name }) => site.line > line && !DESCRIPTIVE.test(name));
  return marks.filter(({ word }) => word !== "route").map(guardOf);
}
