/** The `HttpClient` of .NET, with its JSON extensions and the factories that make one. */
import type { Call } from "../wiring/call.ts";
import { addressesOf } from "../wiring/http.ts";
import type { Rules, Run, Texts } from "../wiring/rules.ts";
import { either, text, type Value } from "../wiring/value.ts";
import { verbsOf } from "../wiring/verbs.ts";

const CLIENT = "System.Net.Http.HttpClient";
const MESSAGE = "System.Net.Http.HttpRequestMessage";
const SENDERS =
  "{Get{,String,Stream,ByteArray,FromJson}Async,{Post,Put,Patch}{,AsJson}Async,Delete{,FromJson}Async,GetFromJsonAsAsyncEnumerable}";

export const rules: Rules = {
  calls: {
    [CLIENT]: (call, run) => run.make(CLIENT, { BaseAddress: call.option("BaseAddress") }),
    "{System.Net.Http.IHttpClientFactory,Microsoft.AspNetCore.{Mvc.Testing.WebApplicationFactory,TestHost.TestServer}}.Create{,Default}Client":
      (_, run) => run.make(CLIENT),
    "System.Uri"(call) {
      const [first, second] = [call.arg(0), call.arg(1)];
      if (second.shape.kind !== "text") return first;
      return either(addressesOf(first.text, second.texts()).map((url) => text(url)));
    },
    [MESSAGE]: messageOf,
    [`${CLIENT}.${SENDERS}`]: (call, run) =>
      send(/^[A-Z][a-z]+/.exec(call.word)?.[0] ?? "", call.arg(0, "requestUri"), call, run),
    [`${CLIENT}.Send{,Async}`](call, run) {
      const given = call.arg(0, "request");
      // A `new()` without a type is a message here.
      const message = given.source.call?.word === "" ? messageOf(given.source.call, run) : given;
      if (message.object?.isMade) send(verbsOf(message.field("Method")), message.field("RequestUri"), call, run);
      else run.request("", "{?}");
    },
  },
};

function messageOf(call: Call, run: Run): Value {
  return run.make(MESSAGE, {
    Method: call.arg(0, "Method", "method"),
    RequestUri: call.arg(1, "RequestUri", "requestUri"),
  });
}

/** A test's client is set up for the root of the application. */
function send(method: Texts, url: Value, { receiver }: Call, run: Run): void {
  const base = receiver.field("BaseAddress").texts()[0];
  const addresses = url.texts().flatMap((each) => {
    const isWhole = each.startsWith("{?") || (run.isTest && base === undefined && each.startsWith("/"));
    return isWhole ? each : addressesOf(base, [each]);
  });
  run.request(method, addresses);
}
