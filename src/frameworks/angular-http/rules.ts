/** Angular's `HttpClient` and `httpResource`. */
import { VERBS } from "../wiring/http.ts";
import { methodIn } from "../wiring/requests.ts";
import type { Rules, Run, Texts } from "../wiring/rules.ts";
import type { Value } from "../wiring/value.ts";

const HTTP = "@angular/common/http";

export const rules: Rules = {
  calls: {
    "@angular/core.inject": (call, run) =>
      call.arg(0).name === `${HTTP}.HttpClient` ? run.make(call.arg(0).name) : undefined,
    [`${HTTP}.HttpClient.${VERBS}`]: (call, run) => send(run, call.word, call.arg(0)),
    [`${HTTP}.HttpClient.request`](call, run) {
      const made = call.arg(0).object?.origin;
      const request = made?.name === `${HTTP}.HttpRequest` ? made : call;
      if (request.args.length > 1) send(run, request.arg(0), request.arg(1));
    },
    [`${HTTP}.httpResource{,.text,.blob,.arrayBuffer}`](call, run) {
      for (const request of run.invoke(call.arg(0)).options()) {
        if (request.isCollection) send(run, methodIn(run, request), request.field("url"));
        else send(run, "GET", request);
      }
    },
  },
};

/** An interceptor may put a base before a path. */
function send(run: Run, method: Texts, url: Value): void {
  run.request(
    method,
    url.texts().map((each) => each.replace(/^\/(?=[^/])/, "{?}/")),
    { isClient: true },
  );
}
