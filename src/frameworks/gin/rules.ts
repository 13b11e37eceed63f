/** Gin: engines, groups, and middleware that applies to what is added after it. */

import { filesMatching, namesIn } from "../go-templates/rules.ts";
import { chainOf, middlewareIn, routerOf } from "../net-http/handlers.ts";
import { pathsOf } from "../net-http/paths.ts";
import type { Call } from "../wiring/call.ts";
import type { CallRule, Rules, Run, Texts } from "../wiring/rules.ts";
import type { Value } from "../wiring/value.ts";

const GIN = "github.com/gin-gonic/gin";
const ROUTER = `${GIN}.{Engine,Engine.RouterGroup,RouterGroup,IRouter,IRoutes}`;

const addFiles =
  (rest: string): CallRule =>
  (call, run) => {
    run.route(groupOf(call, run), { methods: "GET", path: pathsOf(call.arg(0), (path) => path + rest) });
  };

export const rules: Rules = {
  hasTrailingSlashes: true,
  calls: {
    [`${GIN}.{New,Default}`]: (_, run) => run.make(`${GIN}.Engine`),
    [`${ROUTER}.Group`](call, run) {
      const group = run.make(`${GIN}.RouterGroup`);
      run.mount(groupOf(call, run), group, { path: pathsOf(call.arg(0)), guards: middlewareIn(call.args.slice(1)) });
      return group;
    },
    [`${ROUTER}.Use`](call, run) {
      run.guard(groupOf(call, run), middlewareIn(call.args), "later");
      return call.receiver;
    },
    [`${ROUTER}.{GET,POST,PUT,PATCH,DELETE,HEAD,OPTIONS,Any}`]: (call, run) =>
      addRoute(call.word, call.args, call, run),
    [`${ROUTER}.{Handle,Match}`]: (call, run) => addRoute(call.arg(0), call.args.slice(1), call, run),
    [`${ROUTER}.Static{,FS}`]: addFiles("/*filepath"),
    [`${ROUTER}.StaticFile{,FS}`]: addFiles(""),
    [`${GIN}.Engine.LoadHTML{Glob,Files}`](call, run) {
      for (const file of filesMatching(call.args, run))
        run.provide(
          namesIn(file, run).map((name) => `gin template ${name}`),
          { file },
        );
    },
    // With a key beneath `Context`, each call that is handed one would be followed.
    "*.HTML"(call, run) {
      if (run.typeOf(call.receiver).name !== `${GIN}.Context`) return;
      const keys = call
        .arg(1)
        .texts()
        .map((name) => `gin template ${name}`);
      run.ask("renders", keys, { nearest: true });
    },
  },
};

/** An engine is a whole application wherever it came from. */
function groupOf(call: Call, run: Run): Value {
  const router = routerOf(call, run);
  const engine = router.name.endsWith(".Engine.RouterGroup") ? (router.object?.owner ?? router) : router;
  if (engine.name.endsWith(".Engine")) run.serve(engine);
  return engine;
}

/** The last function answers, and those before it guard it. */
function addRoute(methods: Texts, [path, ...chain]: readonly Value[], call: Call, run: Run): Value {
  const last = chain.at(-1);
  // A list that is built in several ways has its handler at the end of each.
  const functions = chain.filter((each) => each !== last);
  if (path && !run.isTest) {
    const { handler, guards = [] } = last ? chainOf(last, run) : {};
    run.route(groupOf(call, run), {
      methods,
      path: pathsOf(path),
      handler,
      guards: [...middlewareIn(functions), ...guards],
    });
  }
  return call.receiver;
}
