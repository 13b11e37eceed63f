/** What asks for a route: its name, a link, a form, a redirect or a test. */
import { addressOf, requestAddresses, requestInTest } from "../../wiring/addresses.ts";
import type { Call } from "../../wiring/call.ts";
import type { CallRule, Run, Texts } from "../../wiring/rules.ts";
import { ABSENT, type Value } from "../../wiring/value.ts";
import { applicationAround } from "../application.ts";
import { underscored } from "../inflections.ts";
import { blockOf, classAround, descendsFrom, isInherited, isSymbol, optionsOf } from "./ruby.ts";
import { describedClassOf } from "./specs.ts";

/** What these give has the application's route helpers. */
const LENDERS = /^(?:url_helpers|helpers|main_app|routes|view_context|controller|view|h)$/;

const VERB = /^(?:get|post|put|patch|delete)$/i;

const routeName: CallRule = (call, run) => {
  const prefix = call.hasReceiver ? prefixFor(run, call.receiver) : "";
  if (prefix === undefined || call.callee.declaration || call.callee.object?.isMade) return;
  // Components and helpers take the method beside the address, as `link_to` does.
  const method = (): string[] | undefined =>
    call.outer &&
    methodOf(call.outer)
      ?.texts()
      .filter((each) => VERB.test(each));
  // Many other methods and a partial's locals end so too.
  return addressOf(run, { name: prefix + call.word.replace(/_(?:path|url)$/, ""), isTentative: true, method });
};

const testRequest: CallRule = (call, run) => {
  if (!run.isTest || run.ambient || !call.arg(0).isGiven || !isInherited(call)) return;
  if (applicationAround(run.project, run.path) === undefined) return;
  const [target, method] = [call.arg(0), call.word === "visit" ? "GET" : call.word];
  const controller = isSymbol(target) || /^\w+$/.test(target.text) ? testedController(run, call) : undefined;
  if (controller) run.requestNamed(`${controller}#${target.text}`, method, { parameters: parametersOf(call) });
  else if (!isSymbol(target)) requestInTest(run, method, target);
  return ABSENT;
};

export const REQUEST_RULES: Readonly<Record<string, CallRule>> = {
  "*.*_{path,url}": routeName,
  "*.{get,post,put,patch,delete,head,visit}": testRequest,
  "*.redirect_to"(call, run) {
    if (!isInherited(call)) return;
    const action = optionsOf(call).get("action")?.literal;
    const controller = optionsOf(call).has("controller") ? undefined : controllerPathOf(run, /Controller$/);
    if (action && controller) run.requestNamed(`${controller}#${action}`, "GET", { isTentative: true });
    else follow(run, "GET", call.arg(0));
  },
  "*.{link_to,button_to}"(call, run) {
    if (isInherited(call))
      follow(run, methodOf(call) ?? (call.word === "link_to" ? "GET" : "POST"), call.arg(blockOf(call) ? 0 : 1));
  },
  // Gems and applications have their own, such as `simple_form_for`.
  "*.*_{with,for,tag}"(call, run) {
    if (call.hasReceiver || !/(?:^|_)form_[a-z]+$/.test(call.word)) return;
    const options = optionsOf(call);
    // A record that is saved already is sent by PATCH.
    const hasRecord = options.has("model") || (call.word.endsWith("_for") && !isSymbol(call.arg(0)));
    const url = call.word.endsWith("_tag") ? call.arg(0) : options.get("url");
    if (url) follow(run, methodOf(call) ?? (hasRecord ? ["POST", "PATCH"] : "POST"), url);
  },
};

/** Nothing if the receiver has no route helpers. A bare name may be that of an engine. */
function prefixFor(run: Run, receiver: Value): string | undefined {
  const { call, label = "" } = receiver.source;
  if (call) return LENDERS.test(label) ? "" : call.hasReceiver ? undefined : `${label}.`;
  const type = /^[A-Z]/.test(label) ? receiver.declaration : undefined;
  return type && run.project.text(run.siteOf(type).path)?.includes(".url_helpers") ? "" : undefined;
}

function follow(run: Run, method: Texts, target: Value): void {
  for (const each of requestAddresses(run, method, target)) {
    const record = each.object?.declaration;
    if (record && descendsFrom(run, record, /^ActiveRecord\.Base$/))
      run.requestNamed(underscored(run.qualifiedNameOf(record)).replaceAll("/", "_"), method, { isTentative: true });
    else if (!Array.isArray(method)) {
      for (const url of each.texts()) if (/^\/(?!\/)/.test(url)) run.request(method, url);
    }
  }
}

function methodOf(call: Call): Value | undefined {
  const options = optionsOf(call);
  const [data, html] = [options.get("data"), options.get("html")];
  const written = [
    options.get("method"),
    html?.field("method"),
    data?.field("turbo_method"),
    data?.field("turbo-method"),
    data?.field("method"),
  ];
  return written.find((each) => each?.isGiven);
}

function parametersOf(call: Call): string[] | undefined {
  const given = optionsOf(call).get("params");
  const names = given?.entries().map(({ name }) => name) ?? [];
  return (!given || given.isCollection) && names.every((name) => name !== undefined) ? names : undefined;
}

function testedController(run: Run, call: Call): string | undefined {
  const around = classAround(run.place);
  const stated = around && run.callsInBodyOf(around).find(({ word }) => word === "tests");
  const type = stated?.arg(0).declaration ?? describedClassOf(call);
  const name = type && run.qualifiedNameOf(type);
  return name?.endsWith("Controller")
    ? underscored(name.slice(0, -"Controller".length))
    : controllerPathOf(run, /ControllerTest\b.*/);
}

function controllerPathOf(run: Run, ending: RegExp): string | undefined {
  const around = classAround(run.place);
  const name = around ? run.qualifiedNameOf(around) : "";
  return ending.test(name) ? underscored(name.replace(ending, "")) : undefined;
}
