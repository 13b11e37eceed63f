/** ofetch, and Nuxt's `$fetch` and `useFetch`, which are built on it. */
import { beneath, firstOf, methodIn } from "../wiring/requests.ts";
import type { CallRule, Rules } from "../wiring/rules.ts";

const FETCH = "{$fetch,ofetch.ofetch,ofetch.$fetch,ofetch.$Fetch}";

const send: CallRule = (call, run) => {
  const [address, options] = [call.arg(0), call.arg(1)];
  const client = call.word === "raw" ? call.receiver : call.callee;
  const url = address.shape.kind === "function" ? run.invoke(address) : address;
  run.request(methodIn(run, options), beneath(firstOf(options.field("baseURL"), client.field("baseURL")), url));
};

export const rules: Rules = {
  calls: {
    [`${FETCH}.create`]: (call, run) =>
      run.make("ofetch.$Fetch", { baseURL: firstOf(call.arg(0).field("baseURL"), call.receiver.field("baseURL")) }),
    [`${FETCH}{,(),.raw}`]: send,
    "{,#app.,#imports.,nuxt/app.}{useFetch,useLazyFetch}": send,
  },
};
