/** What Python's HTTP clients and test clients have in common. */
import type { Call } from "../wiring/call.ts";
import { addressOfRoute, VERBS } from "../wiring/http.ts";
import type { CallRule, Run, Texts } from "../wiring/rules.ts";
import { either, hasHole, text, type Value } from "../wiring/value.ts";

/** The methods of clients, by the names of their types. One that was made with a `base` puts that before each path. */
export function clientCalls(...types: readonly string[]): Record<string, CallRule> {
  return Object.fromEntries(types.flatMap((type) => Object.entries(methodsOf(type))));
}

/** Reports the use of routes' names, and gives their addresses. Outside tests, an address is mostly for a link. */
export function nameRoute(names: readonly string[], run: Run): Value {
  run.requestNamed(names, run.isTest && run.path.includes("test") ? undefined : "GET");
  return either(names.map((name) => text(hasHole(name) ? "{?}" : addressOfRoute(name))));
}

function methodsOf(type: string): Record<string, CallRule> {
  return {
    [`${type}.${VERBS}`]: (call, run) => send(call, call.word, 0, run),
    [`${type}.{request,stream,generic}`]: (call, run) => send(call, call.arg(0, "method"), 1, run),
    [`${type}.open`]: (call, run) => send(call, call.option("method").isGiven ? call.option("method") : "GET", 0, run),
    [`${type}.{websocket_connect,ws_connect}`]: (call, run) => send(call, "GET", 0, run),
  };
}

function send(call: Call, method: Texts, at: number, run: Run): void {
  const base = call.receiver.field("base").text.replace(/\/$/, "");
  const urls = call.arg(at, "url", "path").texts();
  run.request(
    method,
    urls.map((url) => (base === "" || /^\w+:\/\/|^\{\?@/.test(url) ? url : `${base}/${url.replace(/^\//, "")}`)),
  );
}
