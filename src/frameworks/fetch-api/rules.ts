/** The Fetch API of browsers and Node. */
import type { Rules } from "../wiring/rules.ts";

export const rules: Rules = {
  calls: {
    "{,window.,globalThis.,self.}fetch"(call, run) {
      const request = call.arg(0).object?.origin;
      const [url, init] = request?.name === "Request" ? [request.arg(0), request.arg(1)] : [call.arg(0), call.arg(1)];
      const method = init.isGiven ? run.member(init, "method") : init;
      run.request(method.isGiven ? method : "GET", url);
    },
  },
};
