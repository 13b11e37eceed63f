/** axum 0.6 to 0.8, with the routers of aide and utoipa that wrap its own. A router that is moved stays the same object. */
import type { CallRule, Rules, Run } from "../wiring/rules.ts";
import { callBehind, list, UNKNOWN, type Value } from "../wiring/value.ts";
import { guardsOf } from "./layers.ts";
import { endpointsOf, METHOD_ROUTER_RULES } from "./method-routers.ts";
import { documentedRouteOf } from "./utoipa.ts";

const TYPE = "{axum.Router,axum.routing.Router,aide.axum.ApiRouter,utoipa_axum.router.OpenApiRouter}";
const ROUTER = "axum.Router";
const MAX_WRAPPERS = 8;

/** Each method gives the router back. */
const chained =
  (rule: CallRule): CallRule =>
  (call, run) => {
    if (!run.isTest) rule(call, run);
    return call.receiver;
  };

export const rules: Rules = {
  hasTrailingSlashes: true,
  // A nested router's `/` is its prefix alone.
  adjust: (route) => [route.tags.isRoot ? { ...route, path: route.path.replace(/\/$/, "") } : route],
  calls: {
    ...METHOD_ROUTER_RULES,
    [`${TYPE}.{new,default,with_openapi}`](_, run) {
      const router = run.make(ROUTER);
      run.serve(router, "presumably");
      return router;
    },
    [`${TYPE}.from`]: (call) => call.arg(0),
    [`${TYPE}.{route,route_with_tsr,api_route,api_route_with}`]: chained((call, run) => {
      const path = call.arg(0);
      const endpoints = endpointsOf(call.arg(1), run);
      for (const endpoint of endpoints) run.route(call.receiver, { ...endpoint, path, tags: tagsOf(path.text) });
    }),
    [`${TYPE}.route_service`]: chained((call, run) => run.route(call.receiver, { path: call.arg(0) })),
    [`${TYPE}.routes`]: chained((call, run) => {
      const handlers = callBehind(call.arg(0))?.args ?? [UNKNOWN];
      for (const route of handlers.map((handler) => documentedRouteOf(handler, run)))
        if (route) run.route(call.receiver, { ...route, tags: tagsOf(route.path) });
        else run.gap("the path of a handler could not be read from its `utoipa::path`");
    }),
    [`${TYPE}.merge`]: chained((call, run) => mount(call.receiver, call.arg(0), "", run)),
    [`${TYPE}.nest`]: chained((call, run) => mount(call.receiver, call.arg(1), call.arg(0), run)),
    [`${TYPE}.{nest_service,nest_api_service,fallback_service}`]: chained((call, run) => {
      const path = call.args.length > 1 ? call.arg(0) : undefined;
      const router = routerIn(call.arg(-1));
      if (router) run.mount(call.receiver, router, { path });
      else if (path) run.route(call.receiver, { path: path.texts().map((each) => `${each}/(*path)`) });
    }),
    [`${TYPE}.{layer,route_layer}`]: chained((call, run) =>
      run.guard(call.receiver, guardsOf(call.arg(0), run), "earlier"),
    ),
    [`${TYPE}.split_for_parts`]: ({ receiver }) => list([receiver, UNKNOWN]),
    [`${TYPE}.*`]: ({ receiver }) => receiver,
    "axum.serve"(call, run) {
      const router = run.isTest ? undefined : routerIn(call.arg(1));
      if (!router) return;
      // As a mount, since the same router may also be nested beneath an optional base path.
      const server = run.make("axum.Serve");
      run.serve(server);
      run.mount(server, router);
    },
  },
};

function tagsOf(path: string): Record<string, string> {
  return path === "/" ? { isRoot: "true" } : {};
}

/** What another crate makes, such as the pages of its documentation, is no route of the repository. */
function mount(parent: Value, child: Value, path: Value | string, run: Run): void {
  const isForeign = child.name !== "" && !isRouter(child) && !child.name.startsWith("std.");
  if (!isForeign) run.mount(parent, isRouter(child) ? child : UNKNOWN, { path });
}

/** Services are wrapped in others by being passed to them. */
function routerIn(service: Value, depth = 0): Value | undefined {
  if (isRouter(service)) return service;
  const args = depth < MAX_WRAPPERS ? (callBehind(service)?.args ?? []) : [];
  return args.map((arg) => routerIn(arg, depth + 1)).find((router) => router);
}

function isRouter({ name }: Value): boolean {
  return /^(?:axum|aide|utoipa_axum)\.[\w.]*Router$/.test(name);
}
