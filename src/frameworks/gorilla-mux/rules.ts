/** gorilla/mux. A route is built up by calls in any order, so it is reported when they have all been made. */
import { chainOf, middlewareIn, routerOf, routersIn } from "../net-http/handlers.ts";
import { pathsOf, subtreeOf } from "../net-http/paths.ts";
import type { Call } from "../wiring/call.ts";
import type { CallRule, Rules, Run } from "../wiring/rules.ts";
import { constant, text, type Value } from "../wiring/value.ts";

const MUX = "github.com/gorilla/mux";
const EITHER = `${MUX}.{Router,Route}`;

const setPath: CallRule = (call, run) => withPath(routeOf(call, run), call.arg(0), call.word === "PathPrefix");

export const rules: Rules = {
  hasTrailingSlashes: true,
  calls: {
    [`${MUX}.NewRouter`](_, run) {
      const router = run.make(`${MUX}.Router`);
      run.serve(router, "presumably");
      return router;
    },
    [`${MUX}.Router.{StrictSlash,SkipClean,UseEncodedPath}`]: ({ receiver }) => receiver,
    [`${MUX}.Router.Use`]: (call, run) => run.guard(routerOf(call, run), middlewareIn(call.args)),
    [`${MUX}.Router.Handle{,Func}`]: (call, run) =>
      withHandler(withPath(routeOf(call, run), call.arg(0), false), call, run),
    [`${MUX}.Route.Handler{,Func}`]: (call, run) => withHandler(call.receiver, call, run),
    [`${EITHER}.Path{,Prefix}`]: setPath,
    [`${EITHER}.Methods`]: (call, run) => changed(routeOf(call, run), { methods: call.all }),
    [`${EITHER}.{NewRoute,Name,Host,Schemes,Headers,HeadersRegexp,Queries,MatcherFunc,BuildVarsFunc}`]: routeOf,
    [`${MUX}.Route.Subrouter`]({ receiver }, run) {
      const router = run.make(`${MUX}.Router`, { methods: receiver.field("methods") });
      run.mount(receiver.field("router"), router, { path: receiver.field("path") });
      return router;
    },
  },
};

/** A call on a router starts a route, which has the methods that the router is kept to. */
function routeOf(call: Call, run: Run): Value {
  if (call.name.startsWith(`${MUX}.Route.`)) return call.receiver;
  const router = routerOf(call, run);
  return run.make(`${MUX}.Route`, { router, methods: router.field("methods") });
}

function changed(route: Value, fields: Readonly<Record<string, Value>>): Value {
  for (const [name, value] of Object.entries(fields)) route.object?.fields.set(name, value);
  return route;
}

function withPath(route: Value, path: Value, isPrefix: boolean): Value {
  const before = route.field("path").text;
  return changed(route, { path: pathsOf(path, (own) => before + own), isPrefix: constant(isPrefix) });
}

function withHandler(route: Value, call: Call, run: Run): Value {
  if (run.isTest) return route;
  run.defer(() => {
    const [parent, own] = [route.field("router"), route.field("path")];
    const isPrefix = route.field("isPrefix").isTrue || !own.isGiven;
    const inner = isPrefix ? routersIn(call.arg(-1), run) : [];
    for (const { router, stripped, guards } of inner)
      run.mount(parent, router, { path: stripped && pathsOf(stripped), guards });
    if (inner.length > 0) return;
    const path = isPrefix ? pathsOf(own.isGiven ? own : text(""), subtreeOf) : own;
    run.route(parent, { methods: route.field("methods"), path, ...chainOf(call.arg(-1), run) });
  });
  return route;
}
