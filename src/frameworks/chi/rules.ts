/** chi: routers, the sub-routers of `Route`, `Group` and `With`, and mounts. */
import { chainOf, isOpaque, middlewareIn, routerOf, routersIn } from "../net-http/handlers.ts";
import { pathsOf, subtreeOf } from "../net-http/paths.ts";
import type { Call } from "../wiring/call.ts";
import type { MountSpec, Rules, Run, Texts } from "../wiring/rules.ts";
import { UNKNOWN, type Value } from "../wiring/value.ts";

const CHI = "github.com/go-chi/chi";
const PACKAGE = `${CHI}{,/v5}`;
const ROUTER = `${PACKAGE}.{Mux,Router}`;

export const rules: Rules = {
  calls: {
    [`${PACKAGE}.New{Router,Mux}`](_, run) {
      const router = run.make(`${CHI}.Mux`);
      run.serve(router, "presumably");
      return router;
    },
    [`${ROUTER}.Use`]: (call, run) => run.guard(routerOf(call, run), middlewareIn(call.args)),
    [`${ROUTER}.With`]: (call, run) => subRouter(call, run, { guards: middlewareIn(call.args) }),
    [`${ROUTER}.Group`]: (call, run) => subRouter(call, run, {}, call.arg(0)),
    [`${ROUTER}.Route`]: (call, run) => subRouter(call, run, { path: pathsOf(call.arg(0)) }, call.arg(1)),
    [`${ROUTER}.Mount`]: mount,
    [`${ROUTER}.{Get,Post,Put,Patch,Delete,Head,Options,Connect,Trace}`]: (call, run) =>
      addRoute(call.word, pathsOf(call.arg(0)), call, run),
    [`${ROUTER}.Method{,Func}`]: (call, run) => addRoute(call.arg(0), pathsOf(call.arg(1)), call, run),
    [`${ROUTER}.Handle{,Func}`](call, run) {
      for (const pattern of pathsOf(call.arg(0)).options()) {
        const [, method = "ANY", path = ""] = /^(?:(\S+)\s+)?(.*)$/s.exec(pattern.text) ?? [];
        addRoute(
          method,
          pathsOf(pattern, () => path),
          call,
          run,
        );
      }
    },
  },
};

function subRouter(call: Call, run: Run, spec: MountSpec, build?: Value): Value {
  const router = run.make(`${CHI}.Mux`);
  run.mount(routerOf(call, run), router, spec);
  if (build?.shape.kind === "unknown") run.gap(`the function that is given to ${call.word} could not be followed`);
  else if (build?.isGiven) run.invoke(build, [router]);
  return router;
}

/** Only a router of chi's own sees the path without the prefix. */
function mount(call: Call, run: Run): void {
  if (run.isTest) return;
  const [parent, path, handler] = [routerOf(call, run), pathsOf(call.arg(0)), call.arg(1)];
  const inner = routersIn(handler, run);
  for (const { router, stripped, guards } of inner)
    run.mount(parent, router, { path: router.name.startsWith(CHI) ? path : stripped, guards });
  if (inner.length > 0) return;
  if (isOpaque(handler)) run.mount(parent, UNKNOWN, { path });
  else addRoute("ANY", pathsOf(path, subtreeOf), call, run);
}

function addRoute(methods: Texts, path: Value, call: Call, run: Run): void {
  if (!run.isTest) run.route(routerOf(call, run), { methods, path, ...chainOf(call.arg(-1), run) });
}
