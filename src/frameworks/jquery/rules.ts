/** jQuery's Ajax. */
import { firstOf, methodIn } from "../wiring/requests.ts";
import type { Rules } from "../wiring/rules.ts";

const JQUERY = "{$,jQuery,jquery,window.$,window.jQuery}";

export const rules: Rules = {
  calls: {
    [`${JQUERY}.ajax`](call, run) {
      const hasUrl = call.args.length > 1 || call.arg(0).shape.kind === "text";
      const settings = call.arg(hasUrl ? 1 : 0);
      const method = firstOf(settings.field("method"), settings.field("type"));
      const url = hasUrl ? call.arg(0) : run.member(settings, "url");
      run.request(method.isGiven ? method : methodIn(run, settings), url, { isClient: true });
    },
    [`${JQUERY}.{get,getJSON,post}`](call, run) {
      const url = firstOf(call.arg(0).field("url"), call.arg(0));
      run.request(call.word === "post" ? "POST" : "GET", url, { isClient: true });
    },
  },
};
