/** The server of Go's standard library: `ServeMux` with the patterns of Go 1.22, and what starts serving a router. */
import type { Call } from "../wiring/call.ts";
import type { CallRule, Rules, Run } from "../wiring/rules.ts";
import { text, type Value } from "../wiring/value.ts";
import { chainOf, routerOf, routersIn } from "./handlers.ts";
import { ENVIRONMENT, pathsOf, subtreeOf } from "./paths.ts";

const MUX = "net/http.ServeMux";
/** `[METHOD ][HOST]/[PATH]`. */
const PATTERN = /^(?:(\S+)\s+)?(?:[\w.:-]+(?=\/))?(.*)$/s;

const serveAt =
  (index: number): CallRule =>
  (call, run) =>
    serve(call.arg(index), run);

export const rules: Rules = {
  hasTrailingSlashes: true,
  calls: {
    "net/http.NewServeMux": (_, run) => run.make(MUX),
    "net/http.{,DefaultServeMux.}Handle{,Func}": (call, run) => handle(defaultMux(run), call, run),
    [`${MUX}.Handle{,Func}`]: (call, run) => handle(routerOf(call, run), call, run),
    "net/http.{ListenAndServe,Serve,ServeTLS}": serveAt(1),
    "net/http.ListenAndServeTLS": serveAt(3),
    "net/http.Server.{ListenAndServe,Serve}{,TLS}": ({ receiver }, run) => serve(receiver.field("Handler"), run),
    "os.Getenv": (call) => text(`${ENVIRONMENT}${(call.arg(0).literal ?? "").replace(/\W/g, "")}}`),
  },
};

function defaultMux(run: Run): Value {
  const mux = run.shared(MUX);
  run.serve(mux);
  return mux;
}

/** A mux has no prefix of its own, so its patterns are whole wherever it came from, unless one is seen to be stripped. */
function handle(mux: Value, call: Call, run: Run): void {
  if (run.isTest) return;
  run.serve(mux, "presumably");
  for (const pattern of pathsOf(call.arg(0)).options()) {
    const [, method = "ANY", path = ""] = PATTERN.exec(pattern.text) ?? [];
    const inner = /\/$|\.\.\.\}$/.test(path) ? routersIn(call.arg(1), run) : [];
    for (const { router, stripped, guards } of inner)
      run.mount(mux, router, { path: stripped && pathsOf(stripped), guards });
    if (inner.length > 0) continue;
    const whole = pathsOf(pattern, () => (/.\/$/.test(path) ? subtreeOf(path) : path));
    run.route(mux, { methods: method, path: whole, ...chainOf(call.arg(1), run) });
  }
}

function serve(handler: Value, run: Run): void {
  if (run.isTest) return;
  const server = run.make("net/http.Server");
  run.serve(server);
  for (const { router, stripped, guards } of routersIn(handler, run))
    run.mount(server, router, { path: stripped && pathsOf(stripped), guards });
}
