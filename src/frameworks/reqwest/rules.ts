/** Rust's clients: reqwest, and the requests that a test hands to a service with tower's `oneshot`. */
import { VERBS } from "../wiring/http.ts";
import type { Rules } from "../wiring/rules.ts";
import { text, type Value } from "../wiring/value.ts";

const CLIENT = "reqwest{,.blocking}.Client";
const REQUEST = "{http,axum.http,hyper,axum.extract}.Request";
const BUILDER = "http.request.Builder";

export const rules: Rules = {
  calls: {
    "reqwest{,.blocking}.get": (call, run) => run.request("GET", call.arg(0)),
    [`${CLIENT}.{new,default}`]: (_, run) => run.make("reqwest.Client"),
    [`${CLIENT}{.builder,Builder.new}`]: (_, run) => run.make("reqwest.ClientBuilder"),
    "reqwest.ClientBuilder.build": (_, run) => run.make("reqwest.Client"),
    "reqwest.ClientBuilder.*": ({ receiver }) => receiver,
    [`${CLIENT}.${VERBS}`]: (call, run) => run.request(call.word, call.arg(0)),
    [`${CLIENT}.request`]: (call, run) => run.request(methodOf(call.arg(0)), call.arg(1)),

    [`${REQUEST}.builder`]: (_, run) => run.make(BUILDER, { verb: text("GET"), address: text("/") }),
    [`${REQUEST}.${VERBS}`]: (call, run) => run.make(BUILDER, { verb: text(call.word), address: call.arg(0) }),
    [`${BUILDER}.method`]: (call, run) =>
      run.make(BUILDER, { verb: call.arg(0), address: call.receiver.field("address") }),
    [`${BUILDER}.uri`]: (call, run) => run.make(BUILDER, { verb: call.receiver.field("verb"), address: call.arg(0) }),
    [`${BUILDER}.*`]: ({ receiver }) => receiver,
    "*.oneshot"(call, run) {
      const request = call.arg(0);
      if (request.name === BUILDER) run.request(methodOf(request.field("verb")), request.field("address"));
    },
  },
};

function methodOf(method: Value): Value | string {
  return /\.Method\.([A-Z]+)$/.exec(method.name)?.[1] ?? method;
}
