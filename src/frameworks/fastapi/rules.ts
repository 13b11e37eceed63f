/** FastAPI and Starlette: routers with prefixes, dependencies as guards, the test client and templates. */
import { firstOfEach } from "../../base/collections.ts";
import { renders } from "../jinja/renders.ts";
import { clientCalls, nameRoute } from "../python-http/clients.ts";
import { Call } from "../wiring/call.ts";
import { VERBS } from "../wiring/http.ts";
import type { CallRule, Rules, Run, Target } from "../wiring/rules.ts";
import { ABSENT, list, text, type Value } from "../wiring/value.ts";
import { callBehind, guardOf, METHODS, memberNamed, routeToClass } from "../wiring/views.ts";

const APPS = "fastapi.FastAPI,fastapi.applications.FastAPI,starlette.applications.Starlette";
const ROUTERS = "fastapi.APIRouter,fastapi.routing.APIRouter,starlette.routing.Router";
const ROUTER = `{${APPS},${ROUTERS}}`;
const ROUTING = "{starlette,fastapi}.routing";
const TEST_CLIENT = "{fastapi,starlette}.testclient.TestClient";
const DEPENDS = /^fastapi\.(?:params\.|param_functions\.)?(?:Depends|Security)$/;
const DESCRIPTIVE = /^(?:fastapi|starlette\.(?:applications|routing)|builtins|typing)\./;

export const rules: Rules = {
  hasTrailingSlashes: true,
  calls: {
    ...clientCalls(TEST_CLIENT),
    [`{${APPS}}`](call, run) {
      const app = configure(run.make("fastapi.FastAPI"), call, run);
      run.serve(app);
      return app;
    },
    [`{${ROUTERS}}`]: (call, run) => configure(run.make("fastapi.APIRouter"), call, run),
    [`${ROUTER}.${VERBS}`]: routeWith(({ word }) => text(word)),
    [`${ROUTER}.{api_route,add_api_route,route,add_route}`]: routeWith(methodsOf),
    // The handshake is a GET.
    [`${ROUTER}.{websocket,websocket_route,add_websocket_route,add_api_websocket_route}`]: routeWith(() => text("GET")),
    "fastapi.route()"(call, run) {
      const { callee } = call;
      const declared = new Call({ ...call, all: callee.field("args") });
      addRoute(callee.field("router"), declared, call.arg(0), callee.field("methods"), run);
    },
    [`${ROUTING}.{Route,APIRoute,WebSocketRoute,APIWebSocketRoute}`](call, run) {
      const router = run.make("starlette.routing.Route");
      addRoute(router, call, call.arg(1, "endpoint"), methodsOf(call), run);
      return router;
    },
    [`${ROUTING}.Mount`](call, run) {
      const router = configure(run.make("starlette.routing.Mount"), call, run);
      const name = call.option("name").literal;
      run.prefix(router, call.arg(0, "path"), name && `${name}:`);
      for (const app of call.arg(1, "app").items()) run.mount(router, app);
      return router;
    },
    [`${ROUTER}.include_router`](call, run) {
      if (isApp(call.receiver)) run.serve(call.receiver);
      const guards = dependenciesIn(call.option("dependencies").items());
      run.mount(call.receiver, call.arg(0, "router"), { path: call.option("prefix"), guards });
    },
    [`${ROUTER}.mount`]: (call, run) => run.mount(call.receiver, call.arg(1, "app"), { path: call.arg(0, "path") }),
    [`{${APPS}}.add_middleware`]: (call, run) => run.guard(call.receiver, [call.arg(0)]),
    [`{${APPS}}.middleware`]: ({ receiver, target }, run) => run.guard(receiver, target ? [target] : []),
    // It never looks its host up.
    [TEST_CLIENT]: (call, run) =>
      run.make("fastapi.testclient.TestClient", {
        base: text(call.arg(1, "base_url").text.replace(/^\w+:\/\/[^/]*|^\{\?\w*\}/, "")),
      }),
    [`${ROUTER}.url_path_for`]: (call, run) => nameRoute(call.arg(0).texts(), run),
    "{fastapi,fastapi.requests,starlette.requests}.Request.url_for": (call, run) =>
      nameRoute(
        call
          .arg(0)
          .texts()
          .filter((name) => name !== "static"),
        run,
      ),
    // The request came to stand before the name.
    "{fastapi,starlette}.templating.Jinja2Templates.{TemplateResponse,get_template}": (call, run) =>
      renders(list([call.option("name"), ...call.args.slice(0, 2).filter(({ isCollection }) => !isCollection)]), run),
  },
};

function routeWith(methodsOf: (call: Call) => Value): CallRule {
  return (call, run) => {
    const endpoint = call.target ? run.valueOf(call.target) : call.arg(1, "endpoint", "route");
    if (isApp(call.receiver)) run.serve(call.receiver);
    // Called as a function, a decorator is given the endpoint next.
    if (!endpoint.isGiven)
      return run.make("fastapi.route", { router: call.receiver, args: call.all, methods: methodsOf(call) });
    addRoute(call.receiver, call, endpoint, methodsOf(call), run);
    return undefined;
  };
}

function addRoute(router: Value, call: Call, endpoint: Value, methods: Value, run: Run): void {
  const { declaration, shape } = endpoint;
  const wrappers = call.target ? run.annotationsOf(call.target).filter(({ site }) => site.line > call.site.line) : [];
  const guards: Target[] = [
    ...middlewareOf(call),
    ...dependenciesIn(call.option("dependencies").items()),
    ...dependenciesOf(endpoint, run),
    ...wrappers.filter(({ name }) => !DESCRIPTIVE.test(name)).map(guardOf),
  ];
  const spec = { path: call.arg(0, "path"), guards, name: call.option("name").literal ?? declaration?.name };
  const type = shape.kind === "class" ? declaration : undefined;
  const verbs = type ? METHODS.flatMap((verb) => memberNamed(type, verb, run) ?? []) : [];
  for (const method of verbs) routeToClass(router, { ...spec, methods: method.name }, { type, method }, run);
  if (verbs.length === 0) run.route(router, { ...spec, methods, handler: call.target ?? endpoint });
}

function methodsOf(call: Call): Value {
  return call.option("methods").isGiven ? call.option("methods") : text("GET");
}

/** An application that is known only by its type is served too. */
function isApp({ name }: Value): boolean {
  return APPS.split(",").includes(name);
}

function configure(router: Value, call: Call, run: Run): Value {
  if (call.option("prefix").isGiven) run.prefix(router, call.option("prefix"));
  run.guard(router, [...middlewareOf(call), ...dependenciesIn(call.option("dependencies").items())]);
  const routes = call.name === "starlette.routing.Router" ? call.arg(0, "routes") : call.option("routes");
  for (const route of routes.items()) run.mount(router, route);
  return router;
}

function middlewareOf(call: Call): Value[] {
  return call
    .option("middleware")
    .items()
    .flatMap(({ object }) => object?.origin?.arg(0, "cls") ?? []);
}

/** Without an argument, `Depends` calls the class that the parameter is declared to be. */
function dependenciesIn(marks: readonly Value[], type: Value = ABSENT): Value[] {
  return marks.flatMap((mark) => {
    const call = callBehind(mark);
    if (!call || !DEPENDS.test(call.name)) return [];
    return call.arg(0, "dependency").isGiven ? call.arg(0, "dependency") : type.declaration ? type : [];
  });
}

/** Those of its parameters, and of the fields of a class-based view. */
function dependenciesOf(endpoint: Value, run: Run): Value[] {
  const owner = endpoint.declaration?.parent;
  const fields = owner?.kind === "class" ? run.membersOf(owner).filter(({ kind }) => kind === "field") : [];
  const nearest = firstOfEach(fields, ({ name }) => name).toReversed();
  return [
    ...dependenciesIn(nearest.map((field) => run.valueOf(field))),
    ...run
      .parametersOf(endpoint)
      .flatMap(({ value, written, typed }) => dependenciesIn([value, ...written.items()], typed)),
  ];
}
