/** FastAPI: routers with prefixes, and dependencies as guards. */
import type { Call } from "../wiring/call.ts";
import { VERBS } from "../wiring/http.ts";
import type { CallRule, Rules, Run, Texts } from "../wiring/rules.ts";
import type { Value } from "../wiring/value.ts";

const ROUTER = "fastapi.{FastAPI,APIRouter,routing.APIRouter}";
const DEPENDS = /^fastapi\.(?:params\.)?(?:Depends|Security)$/;

function routeWith(methodsOf: (call: Call) => Texts): CallRule {
  return (call, run) => {
    const handler = call.target ? run.valueOf(call.target) : call.arg(1, "endpoint");
    const marks = run
      .parametersOf(handler)
      .flatMap(({ value, written }) => [value, ...written.entries().map((entry) => entry.value)]);
    if (call.name.includes(".FastAPI.")) run.serve(call.receiver);
    run.route(call.receiver, {
      methods: methodsOf(call),
      path: call.arg(0, "path"),
      handler: call.target ?? handler,
      guards: dependenciesIn([...call.option("dependencies").items(), ...marks]),
      name: call.option("name").literal ?? (call.target ?? handler.declaration)?.name,
    });
  };
}

export const rules: Rules = {
  hasTrailingSlashes: true,
  calls: {
    "fastapi.FastAPI"(call, run) {
      const app = makeRouter(call, run, "fastapi.FastAPI");
      run.serve(app);
      return app;
    },
    "fastapi.{APIRouter,routing.APIRouter}": (call, run) => makeRouter(call, run, "fastapi.APIRouter"),
    [`${ROUTER}.${VERBS}`]: routeWith(({ word }) => word),
    [`${ROUTER}.{api_route,add_api_route,route,add_route}`]: routeWith((call) =>
      call.option("methods").isGiven ? call.option("methods") : "GET",
    ),
    // The handshake is a GET.
    [`${ROUTER}.{websocket,add_api_websocket_route}`]: routeWith(() => "GET"),
    [`${ROUTER}.include_router`](call, run) {
      if (call.name.includes(".FastAPI.")) run.serve(call.receiver);
      const guards = dependenciesIn(call.option("dependencies").items());
      run.mount(call.receiver, call.arg(0, "router"), { path: call.option("prefix"), guards });
    },
    [`${ROUTER}.mount`]: (call, run) => run.mount(call.receiver, call.arg(1, "app"), { path: call.arg(0, "path") }),
    "fastapi.FastAPI.add_middleware": (call, run) => run.guard(call.receiver, [call.arg(0)]),
    "fastapi.FastAPI.middleware": ({ receiver, target }, run) => run.guard(receiver, target ? [target] : []),
  },
};

function makeRouter(call: Call, run: Run, name: string): Value {
  const router = run.make(name);
  run.prefix(router, call.option("prefix"));
  run.guard(router, dependenciesIn(call.option("dependencies").items()));
  return router;
}

function dependenciesIn(marks: readonly Value[]): Value[] {
  return marks.flatMap((mark) => {
    const origin = mark.object?.origin;
    return origin && DEPENDS.test(origin.name) ? origin.arg(0, "dependency").items() : [];
  });
}
