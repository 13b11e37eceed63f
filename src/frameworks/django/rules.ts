/** Django and REST framework: routes, the names of routes, test clients and templates. */
import { clientCalls, nameRoute } from "../python-http/clients.ts";
import type { CallRule, From, Rules, Run } from "../wiring/rules.ts";
import { ABSENT, Value } from "../wiring/value.ts";
import { routerCalls, routerReads } from "./rest-routers.ts";
import { settingNamed } from "./settings.ts";
import { linkTemplateOf, templateCalls } from "./templates.ts";
import { readModule, urlCalls } from "./urls.ts";

const SETTINGS = "django.conf.settings";
const CASES = "{,Simple,Transaction,LiveServer}TestCase";
const CLIENTS = [
  "django.test.{,client.}{,Async}Client",
  `django.test.{,testcases.}${CASES}.{,async_}client`,
  "django.contrib.staticfiles.testing.StaticLiveServerTestCase.client",
  "rest_framework.test.{API,Requests}Client",
  `rest_framework.test.API${CASES}.client`,
];

/** Django's own views and decorators redirect to these. */
const LANDING_SETTINGS = ["LOGIN_URL", "LOGIN_REDIRECT_URL", "LOGOUT_REDIRECT_URL"];

/** `to` is a route's name, a URL or a model. */
function redirect(to: Value, run: Run, from?: From): void {
  for (const each of to.options().some(({ shape }) => shape.kind === "text") ? to.texts() : []) {
    if (each.startsWith("/")) run.request("GET", each, from);
    else if (/^[\w:.-]+$/.test(each) && /\w/.test(each)) run.requestNamed(each, "GET", from);
  }
}

function readFile(run: Run): void {
  readModule(run);
  for (const setting of run.isTest ? [] : run.declarationsIn(run.path)) {
    if (setting.parent?.kind === "file" && LANDING_SETTINGS.includes(setting.name))
      redirect(run.valueOf(setting), run, { from: setting, site: run.siteOf(setting) });
  }
}

/** The assertion requests the address, unless it is told not to. */
const fetchRedirect: CallRule = (call, run) => {
  const fetches = call.option("fetch_redirect_response");
  if (!fetches.isGiven || fetches.isTrue) run.request("GET", call.arg(1, "expected_url"));
};

export const rules: Rules = {
  hasTrailingSlashes: true,
  calls: {
    ...urlCalls,
    ...routerCalls,
    ...templateCalls,
    ...clientCalls(...CLIENTS),
    "{django.urls,django.urls.base,django.core.urlresolvers,rest_framework.reverse}.reverse{,_lazy}": (call, run) =>
      nameRoute(call.arg(0, "viewname").texts(), run),
    "django.shortcuts.{redirect,resolve_url}": (call, run) => redirect(call.arg(0, "to"), run),
    [`django.test.{,testcases.}${CASES}.assertRedirects`]: fetchRedirect,
    [`rest_framework.test.API${CASES}.assertRedirects`]: fetchRedirect,
    "django.utils.translation.gettext_lazy": (call) => call.arg(0),
    "builtins.getattr": (call, run) =>
      call.arg(0).peek() && call.arg(0).name === SETTINGS
        ? new Value(() => settingNamed(call.arg(1).text, run) ?? call.args[2] ?? ABSENT)
        : undefined,
  },
  reads: { ...routerReads, [`${SETTINGS}.*`]: (_, name, run) => settingNamed(name, run) },
  onType: linkTemplateOf,
  onFile: readFile,
};
