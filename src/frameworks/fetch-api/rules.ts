/** The Fetch API of browsers and Node, and the browser's other ways to make a request. */
import { REACT_HOOKS } from "../react/hooks-as-values.ts";
import { LOCATION, requestLikeFetch } from "../wiring/requests.ts";
import type { Rules } from "../wiring/rules.ts";

const GLOBAL = "{,window.,globalThis.,self.}";

export const rules: Rules = {
  reads: LOCATION,
  calls: {
    ...REACT_HOOKS,
    [`${GLOBAL}fetch`]: (call, run) => requestLikeFetch(run, call),
    "{node-fetch,cross-fetch,cross-fetch.fetch,undici.fetch,expo/fetch.fetch}": (call, run) =>
      requestLikeFetch(run, call),
    [`${GLOBAL}EventSource`]: (call, run) => run.request("GET", call.arg(0), { isClient: true }),
    [`${GLOBAL}navigator.sendBeacon`]: (call, run) => run.request("POST", call.arg(0), { isClient: true }),
    [`${GLOBAL}XMLHttpRequest.open`]: (call, run) => run.request(call.arg(0), call.arg(1), { isClient: true }),
  },
};
