/** Zodios, whose client has a method for the alias of each endpoint. */
import { VERBS } from "../wiring/http.ts";
import { beneath } from "../wiring/requests.ts";
import type { Rules } from "../wiring/rules.ts";
import { ABSENT } from "../wiring/value.ts";

const CLIENT = "@zodios/core.ZodiosInstance";

export const rules: Rules = {
  calls: {
    "@zodios/core.makeApi": (call) => call.arg(0),
    "@zodios/core.Zodios"(call, run) {
      const hasBase = !call.arg(0).isCollection;
      return run.make(CLIENT, { base: hasBase ? call.arg(0) : ABSENT, endpoints: call.arg(hasBase ? 1 : 0) });
    },
    [`${CLIENT}.${VERBS}`]: (call, run) => run.request(call.word, beneath(call.receiver.field("base"), call.arg(0))),
    [`${CLIENT}.*`]({ receiver, word }, run) {
      const endpoint = receiver
        .field("endpoints")
        .items()
        .find((each) => each.field("alias").literal === word);
      if (endpoint) run.request(endpoint.field("method"), beneath(receiver.field("base"), endpoint.field("path")));
    },
  },
};
