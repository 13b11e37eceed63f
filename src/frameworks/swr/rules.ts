/** SWR calls a fetcher with a key. */
import type { Rules } from "../wiring/rules.ts";
import { UNKNOWN } from "../wiring/value.ts";

export const rules: Rules = {
  calls: {
    "swr{,/immutable,/infinite,/mutation,.preload}"(call, run) {
      const [given, fetcher] = [call.arg(0), call.arg(1)];
      const key = given.shape.kind === "function" ? run.invoke(given, [UNKNOWN, UNKNOWN]) : given;
      for (const each of key.options().filter(({ isGiven }) => isGiven)) {
        if (fetcher.shape.kind === "function") run.invoke(fetcher, [each, UNKNOWN]);
        // With no fetcher of its own, it has the application's, for which a key that is a path is an address.
        else if ((call.args.length === 1 || fetcher.isCollection) && each.text.startsWith("/"))
          run.request("GET", each.text);
      }
    },
  },
};
