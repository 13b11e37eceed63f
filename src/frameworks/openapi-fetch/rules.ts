/** openapi-fetch, and its hooks for TanStack Query. */
import { VERBS } from "../wiring/http.ts";
import { beneath } from "../wiring/requests.ts";
import type { Rules } from "../wiring/rules.ts";

export const rules: Rules = {
  calls: {
    "openapi-fetch": (call, run) => run.make("openapi-fetch.Client", { base: call.arg(0).field("baseUrl") }),
    "openapi-react-query": (call, run) =>
      run.make("openapi-react-query.OpenapiQueryClient", { base: call.arg(0).field("base") }),
    [`openapi-fetch.Client.${VERBS.toUpperCase()}`]: (call, run) =>
      run.request(call.word, beneath(call.receiver.field("base"), call.arg(0))),
    "openapi-react-query.OpenapiQueryClient.{useQuery,useSuspenseQuery,useInfiniteQuery,useMutation,queryOptions}": (
      call,
      run,
    ) => run.request(call.arg(0), beneath(call.receiver.field("base"), call.arg(1))),
  },
};
