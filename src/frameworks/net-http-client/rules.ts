/** The client of Go's standard library, and `httptest`. */
import type { CallRule, Rules, Run, Texts } from "../wiring/rules.ts";
import { callBehind, text, type Value } from "../wiring/value.ts";

const CLIENT = "net/http.{,Client.,DefaultClient.}";
const SERVER = "net/http/httptest.Server";

const newRequest: CallRule = (call, run) => {
  const start = call.word.endsWith("Context") ? 1 : 0;
  request(call.arg(start), call.arg(start + 1), run);
};

export const rules: Rules = {
  calls: {
    [`${CLIENT}{Get,Head,Post}`]: (call, run) => request(call.word, call.arg(0), run),
    [`${CLIENT}PostForm`]: (call, run) => request("POST", call.arg(0), run),
    "net/http{,/httptest}.NewRequest{,WithContext}": newRequest,
    "net/http/httptest.New{,TLS,Unstarted}Server"(call, run) {
      // One whose handler is written in the test stands in for some other service.
      const handler = callBehind(call.arg(0));
      const isFake = handler?.name === "net/http.HandlerFunc" || handler?.name === "net/http.NewServeMux";
      return run.make(SERVER, { URL: text(isFake ? "http://fake.invalid" : "http://localhost") });
    },
    [`${SERVER}.Client`]: (_, run) => run.make("net/http.Client"),
    "net/url.URL.JoinPath": ({ args }) =>
      text(["{?}", ...args.map((arg) => arg.text)].join("/").replace(/\/{2,}/g, "/")),
  },
};

/** A test that runs a single handler needs some path, and mostly takes `/`. */
function request(method: Texts, url: Value, run: Run): void {
  const urls = url.texts().filter((each) => !/^(?:http:\/\/localhost)?\/?(?:\?|$)/.test(each));
  if (urls.length > 0) run.request(method, urls);
}
