/** The clients that Hey API generates. Their run time is generated too, and is not followed. */
import { VERBS } from "../wiring/http.ts";
import { beneath, firstOf, hasBanner } from "../wiring/requests.ts";
import type { CallRule, Rules } from "../wiring/rules.ts";
import { UNKNOWN } from "../wiring/value.ts";
import { BANNERS } from "./banners.ts";

const BASE_NOTE = "hey-api base";

/** `client.post({ url })`, `this.httpRequest.request({ method, url })` or `__request(OpenAPI, { method, url })`. */
const send: CallRule = (call, run) => {
  const options = call.arg(-1);
  if (options.source.label || options.source.call || !options.field("url").isGiven || !hasBanner(run, BANNERS)) return;
  const url = options.field("url");
  if (url.source.label) return;
  if (!call.word.endsWith("request")) run.request(call.word, url, { base: BASE_NOTE });
  else {
    const base = call.arg(0).field("BASE");
    run.request(options.field("method"), beneath(base.literal ? base : UNKNOWN, url));
  }
  return UNKNOWN;
};

export const rules: Rules = {
  calls: {
    [`*.${VERBS}`]: send,
    "*.{request,__request}": send,
    // Unless the generator was told the base, the application sets it.
    "*.createConfig"(call, run) {
      if (
        !/(?:client|sdk|services)\.gen\.ts$/.test(run.path) ||
        (run.place.kind !== "file" && run.place.kind !== "variable") ||
        !hasBanner(run, BANNERS)
      )
        return;
      run.note(BASE_NOTE, firstOf(call.arg(0).field("baseUrl"), call.arg(0).field("baseURL"), UNKNOWN));
    },
  },
};
