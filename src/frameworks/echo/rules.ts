/** Echo 3 to 5. The middleware of an instance applies to all its routes, and that of a group to those added after it. */
import { chainOf, middlewareIn, routerOf } from "../net-http/handlers.ts";
import { pathsOf } from "../net-http/paths.ts";
import type { Call } from "../wiring/call.ts";
import type { CallRule, Rules, Run, Texts } from "../wiring/rules.ts";
import type { Value } from "../wiring/value.ts";

const ECHO = "github.com/labstack/echo";
const PACKAGE = `${ECHO}{,/v4,/v5}`;
const ROUTER = `${PACKAGE}.{Echo,Group}`;

const addFiles =
  (rest: string): CallRule =>
  (call, run) => {
    run.route(groupOf(call, run), { methods: "GET", path: pathsOf(call.arg(0), (path) => path + rest) });
  };

export const rules: Rules = {
  hasTrailingSlashes: true,
  calls: {
    [`${PACKAGE}.New{,WithConfig}`]: (_, run) => run.make(`${ECHO}.Echo`),
    [`${ROUTER}.{Group,Host}`](call, run) {
      const group = run.make(`${ECHO}.Group`);
      const path = call.word === "Host" ? "" : pathsOf(call.arg(0));
      run.mount(groupOf(call, run), group, { path, guards: middlewareIn(call.args.slice(1)) });
      return group;
    },
    [`${PACKAGE}.Echo.{Use,Pre}`]: (call, run) => run.guard(groupOf(call, run), middlewareIn(call.args)),
    [`${PACKAGE}.Group.Use`]: (call, run) => run.guard(groupOf(call, run), middlewareIn(call.args), "later"),
    [`${ROUTER}.{GET,POST,PUT,PATCH,DELETE,HEAD,OPTIONS,CONNECT,TRACE,Any}`]: (call, run) =>
      addRoute(call.word, call.args, call, run),
    [`${ROUTER}.{Add,Match}`]: (call, run) => addRoute(methodsOf(call.arg(0)), call.args.slice(1), call, run),
    [`${ROUTER}.Static{,FS}`]: addFiles("/*"),
    [`${ROUTER}.File{,FS}`]: addFiles(""),
  },
};

/** An instance is a whole application wherever it came from. */
function groupOf(call: Call, run: Run): Value {
  const router = routerOf(call, run);
  if (router.name.endsWith(".Echo")) run.serve(router);
  return router;
}

/** Echo has constants of its own for them. */
function methodsOf(methods: Value): string[] {
  return methods
    .items()
    .flatMap((each) => (each.name.startsWith(ECHO) ? each.name.split(".").slice(-1) : each.texts()));
}

function addRoute(methods: Texts, [path, answer, ...middleware]: readonly Value[], call: Call, run: Run): void {
  if (!path || !answer || run.isTest) return;
  const { handler, guards } = chainOf(answer, run);
  run.route(groupOf(call, run), {
    methods,
    path: pathsOf(path),
    handler,
    guards: [...middlewareIn(middleware), ...guards],
  });
}
