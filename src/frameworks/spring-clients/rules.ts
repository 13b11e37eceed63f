/** Spring's HTTP clients and test clients, and REST Assured. */
import { contextPathOf } from "../spring/settings.ts";
import type { Call } from "../wiring/call.ts";
import { addressesOf, VERBS } from "../wiring/http.ts";
import type { CallRule, Rules, Run, Texts } from "../wiring/rules.ts";
import { ABSENT, list, text, type Value } from "../wiring/value.ts";
import { verbsOf } from "../wiring/verbs.ts";
import { DECLARED_NAMES, requestFromInterface } from "./declared.ts";
import { builderOf, URI_RULES, urlsOf } from "./uris.ts";

const TEMPLATE =
  "org.springframework.{web.client.{RestTemplate,RestOperations},boot.{test.web.client,resttestclient}.TestRestTemplate}";
const MOCK_MVC = "org.springframework.test.web.servlet";
const MOCK_BUILDERS = `{${MOCK_MVC}.request.MockMvcRequestBuilders,org.springframework.restdocs.mockmvc.RestDocumentationRequestBuilders}`;
const FLUENT_CLIENTS = [
  "org.springframework.web.client.RestClient",
  "org.springframework.web.reactive.function.client.WebClient",
  "org.springframework.test.web.reactive.server.WebTestClient",
  `${MOCK_MVC}.client.RestTestClient`,
  `${MOCK_MVC}.assertj.MockMvcTester`,
];
const SPEC = "org.springframework.RequestSpec";
const ASSURED_STATICS = "io.restassured.{RestAssured,module.mockmvc.RestAssuredMockMvc}";
const ASSURED = "io.restassured.specification.RequestSpecification";

const byMethod: CallRule = (call, run) => {
  const word = /^[a-z]+/.exec(call.word)?.[0] ?? "";
  send(word === "multipart" ? "POST" : word, call.arg(0, "urlTemplate", "url"), call, run);
};

export const rules: Rules = {
  names: DECLARED_NAMES,
  onType: requestFromInterface,
  calls: {
    ...URI_RULES,
    [`${TEMPLATE}.{{get,post,patch}ForObject,{get,post}ForEntity,postForLocation,put,delete,headForHeaders,optionsForAllow}`]:
      byMethod,
    [`${TEMPLATE}.{exchange,execute}`](call, run) {
      // Otherwise it is given a `RequestEntity`, which has made the request.
      if (call.args.length > 2) send(verbsOf(call.arg(1)), call.arg(0), call, run);
    },
    [`org.springframework.http.RequestEntity.${VERBS}`]: byMethod,
    // Kotlin's extension functions stand directly in the package.
    [`{${MOCK_BUILDERS},${MOCK_MVC},${MOCK_MVC}.MockMvc}.{${VERBS},multipart}`](call, run) {
      if (call.word === "multipart" && call.arg(0).name.includes("HttpMethod"))
        send(verbsOf(call.arg(0)), call.arg(1), call, run);
      else byMethod(call, run);
    },
    [`{${MOCK_BUILDERS},${MOCK_MVC},${MOCK_MVC}.MockMvc}.request`]: (call, run) =>
      send(verbsOf(call.arg(0)), call.arg(1), call, run),
    ...Object.fromEntries(FLUENT_CLIENTS.flatMap((client) => Object.entries(fluentRules(client)))),
    [`${SPEC}.uri`](call, run) {
      const [{ receiver }, written] = [call, call.arg(0)];
      const url = written.shape.kind === "function" ? run.invoke(written, [builderOf([""], run)]) : written;
      send(receiver.field("method"), url, call, run, receiver.field("base"));
    },
    [`${ASSURED_STATICS}.{given,when,with}`]: (_, run) => run.make(ASSURED),
    [`${ASSURED}.{when,with,and,given,body,contentType,accept,header,headers,cookie,param,params,queryParam,queryParams,formParam,pathParam,multiPart,log,all,auth,oauth2,basic,preemptive}`]:
      (call) => call.receiver,
    [`${ASSURED}.${VERBS}`]: byMethod,
    [`${ASSURED_STATICS}.${VERBS}`]: byMethod,
  },
};

function fluentRules(client: string): Record<string, CallRule> {
  const builder = `${client}.Builder`;
  const specOf = ({ receiver }: Call, methods: readonly string[], run: Run): Value =>
    run.make(SPEC, { method: list(methods.map((each) => text(each))), base: receiver.field("base") });
  return {
    [`${client}.create`]: (call, run) => run.make(client, { base: call.arg(0) }),
    [`${client}.{builder,mutate}`]: (call, run) => run.make(builder, { base: call.receiver.field("base") }),
    [`${builder}.baseUrl`]: (call, run) => run.make(builder, { base: call.arg(0) }),
    [`${builder}.build`]: (call, run) => run.make(client, { base: call.receiver.field("base") }),
    [`${builder}.*`]: (call) => call.receiver,
    [`${client}.${VERBS}`]: (call, run) => specOf(call, [call.word], run),
    [`${client}.method`]: (call, run) => specOf(call, verbsOf(call.arg(0)), run),
  };
}

/** A test's client is set up for the application, beneath its context path. */
function send(method: Texts, url: Value, call: Call, run: Run, base = ABSENT): void {
  if (call.args.length === 0) return;
  const context = contextPathOf(run);
  const addresses = urlsOf(url, run).flatMap((each) => {
    if (base.isGiven) return addressesOf(urlsOf(base, run)[0], [each]);
    if (each.startsWith("{?")) return each;
    if (!run.isTest || !each.startsWith("/")) return addressesOf(undefined, [each]);
    return each.startsWith(`${context}/`) ? each : context + each;
  });
  run.request(method, addresses);
}
