/** What asks for a route: its name, a redirect or an HTTP test. */
import { addressOf, requestAddresses, requestInTest } from "../../wiring/addresses.ts";
import type { Call } from "../../wiring/call.ts";
import type { CallRule, Run } from "../../wiring/rules.ts";
import type { Value } from "../../wiring/value.ts";
import { facade } from "./php.ts";

const REDIRECTOR = `{redirect,${facade("Redirect")},Illuminate.Routing.Redirector}`;
const URLS = `{url,${facade("URL")},Illuminate.Routing.UrlGenerator,Illuminate.Contracts.Routing.UrlGenerator}`;

/** Blade's own rules read those in templates. */
const routeName: CallRule = (call, run) =>
  run.path.endsWith(".blade.php") ? undefined : addressOf(run, { name: call.arg(0, "name") });

const redirectToName: CallRule = (call, run) => run.requestNamed(call.arg(0, "route", "name"), "GET");

const redirect: CallRule = (call, run) => {
  for (const url of requestAddresses(run, "GET", call.arg(0)).flatMap((each) => each.texts()))
    if (/^\/(?!\/)/.test(url)) run.request("GET", url);
};

export const REQUEST_RULES: Readonly<Record<string, CallRule>> = {
  route: routeName,
  [`${URLS}.{route,signedRoute,temporarySignedRoute}`]: routeName,
  to_route: redirectToName,
  [`${REDIRECTOR}.{route,signedRoute,temporarySignedRoute}`]: redirectToName,
  "response.redirectToRoute": redirectToName,
  "Laravel.Dusk.Browser.visitRoute": redirectToName,
  redirect,
  [`${REDIRECTOR}.{to,guest}`]: redirect,
  url: (call) => (call.args.length > 0 ? call.arg(0) : undefined),
  "*.{get,post,put,patch,delete,options,head}{,Json}"(call, run) {
    if (isOfTest(call, run)) requestInTest(run, call.word.replace("Json", ""), call.arg(0, "uri"));
  },
  "*.{json,call}"(call, run) {
    if (call.args.length > 1 && isOfTest(call, run)) requestInTest(run, call.arg(0), call.arg(1, "uri"));
  },
  "Laravel.Dusk.Browser.visit": (call, run) => requestInTest(run, "GET", call.arg(0)),
};

/** Whether it is made on the test itself, or on what the test's fluent methods give. */
function isOfTest(call: Call, run: Run): boolean {
  if (!run.isTest || call.args.length === 0) return false;
  if (!call.hasReceiver) return call.name.startsWith("Pest.Laravel.");
  return isTest(call.receiver, run) && !call.callee.declaration;
}

function isTest(value: Value, run: Run): boolean {
  const { call, label } = value.source;
  if (call && !call.hasReceiver)
    return /^(?:Pest\.Laravel\.(?:act|with|from|follow)|test$)/.test(call.name) || isTestCase(value, run);
  if (call)
    return isTestCase(value, run) || (/^(?:act|with|from|follow|be$)/.test(call.word) && isTest(call.receiver, run));
  // `$this` has no type in a closure, and only that of the trait in a trait.
  const type = value.declaration;
  return (
    isTestCase(value, run) || (!label && !(type && run.supertypesOf(type).some(({ declaration }) => !declaration)))
  );
}

function isTestCase(value: Value, run: Run): boolean {
  const { declaration, name } = run.typeOf(value);
  const names = declaration ? run.supertypesOf(declaration).map((each) => each.name) : [name];
  return names.some((each) =>
    /^(?:Illuminate\.Foundation\.Testing|Orchestra\.Testbench)\.(?:TestCase|Concerns\.MakesHttpRequests)$/.test(each),
  );
}
