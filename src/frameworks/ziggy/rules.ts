/** Ziggy gives a front end the addresses of Laravel's named routes. */
import { addressOfRoute } from "../wiring/http.ts";
import type { Rules } from "../wiring/rules.ts";
import { text } from "../wiring/value.ts";

export const rules: Rules = {
  calls: {
    "{,window.,ziggy-js.}route"(call, run) {
      const name = call.arg(0).literal;
      if (name === undefined) return;
      run.requestNamed(name, undefined, { isTentative: true });
      return text(addressOfRoute(name));
    },
  },
};
