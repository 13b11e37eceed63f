/** Ky, and Got, whose calls have the same form. */
import type { Call } from "../wiring/call.ts";
import { VERBS } from "../wiring/http.ts";
import { beneath, firstOf, methodIn } from "../wiring/requests.ts";
import type { Rules, Run, Texts } from "../wiring/rules.ts";
import type { Value } from "../wiring/value.ts";

const INSTANCE = "ky.KyInstance";
const CLIENT = `{ky,got,got.got,${INSTANCE}}`;

export const rules: Rules = {
  calls: {
    [`${CLIENT}.{create,extend}`]: (call, run) => run.make(INSTANCE, { base: baseOf(call.arg(0), call.receiver) }),
    [`${CLIENT}{,()}`]: (call, run) => send(run, call, call.callee, methodIn(run, call.arg(1))),
    [`${CLIENT}.${VERBS}`]: (call, run) => send(run, call, call.receiver, call.word),
  },
};

function send(run: Run, call: Call, client: Value, method: Texts): void {
  run.request(method, beneath(baseOf(call.arg(1), client), call.arg(0)));
}

function baseOf(options: Value, client: Value): Value {
  return firstOf(options.field("prefixUrl"), options.field("prefix"), options.field("baseUrl"), client.field("base"));
}
