/** The routers of REST framework, which make the routes of a view set. */
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { Call } from "../wiring/call.ts";
import type { CallRule, ReadRule, Run } from "../wiring/rules.ts";
import { ABSENT, list, text, type Value } from "../wiring/value.ts";
import { attributeOf } from "../wiring/views.ts";
import { modelBehind } from "./model-values.ts";
import { pathsOfPattern } from "./patterns.ts";
import { addClass } from "./views.ts";

const MODULE = "{rest_framework,rest_framework_nested}.routers";
const ROUTER = `${MODULE}.{,Nested}{Simple,Default}Router`;
const ON_LIST = Object.entries({ get: "list", post: "create" });
const ON_DETAIL = Object.entries({ get: "retrieve", put: "update", patch: "partial_update", delete: "destroy" });

export const routerCalls: Readonly<Record<string, CallRule>> = {
  [`${MODULE}.SimpleRouter`]: makeRouter,
  [`${MODULE}.DefaultRouter`](call, run) {
    const router = makeRouter(call, run);
    run.route(router, { methods: "GET", path: "", name: "api-root" });
    return router;
  },
  "rest_framework_nested.routers.Nested{Simple,Default}Router"(call, run) {
    const [parent, lookup] = [call.arg(0, "parent_router"), call.option("lookup").literal ?? "nested"];
    const above = `${parent.field("above").text}${call.arg(1, "parent_prefix").text}/(?P<${lookup}_pk>[^/.]+)/`;
    return run.make("rest_framework.routers.SimpleRouter", { above: text(above) });
  },
  [`${ROUTER}.register`]: register,
  [`${ROUTER}.get_urls`]: ({ receiver }) => list([receiver]),
  // One router takes over the view sets of another.
  [`${ROUTER}.registry.extend`]: (call, run) =>
    run.mount(call.receiver.object?.owner ?? ABSENT, call.arg(0).object?.owner ?? ABSENT),
};

export const routerReads: Readonly<Record<string, ReadRule>> = { [`${ROUTER}.urls`]: (router) => list([router]) };

function makeRouter(call: Call, run: Run): Value {
  const option = call.arg(0, "trailing_slash");
  const slash = text(option.isGiven && option.isTrue === false ? "" : "/");
  return run.make("rest_framework.routers.SimpleRouter", { slash });
}

function register(call: Call, run: Run): void {
  const { receiver: router, site } = call;
  const viewSet = call.arg(1, "viewset");
  const type = viewSet.declaration;
  if (!type) {
    run.gap(`the view set at ${call.arg(0, "prefix").text} is not the repository's, so its routes are not listed`);
    return;
  }
  const attribute = (name: string): Value => attributeOf(type, name, run);
  const base = call.arg(2, "basename", "base_name").literal ?? modelBehind(attribute("queryset"))?.name.toLowerCase();
  const lookup = attribute("lookup_url_kwarg").literal ?? attribute("lookup_field").literal ?? "pk";
  const prefix = router.field("above").text + call.arg(0, "prefix").text;
  const slash = router.field("slash").literal ?? "/";
  const add = (parts: string[], name: string, actions: [string, string][], mark?: Call): void => {
    const pattern = [prefix, ...parts].filter((part) => part !== "").join("/");
    const spec = { path: pathsOfPattern(pattern && pattern + slash), name: base && `${base}-${name}`, site };
    addClass(router, spec, { type: viewSet, option: (option) => mark?.option(option) ?? ABSENT }, actions, run);
  };
  const detail = [`(?P<${lookup}>[^/.]+)`];
  add([], "list", ON_LIST);
  add(detail, "detail", ON_DETAIL);
  for (const [method, mark] of actionsOf(type, run)) {
    const [verbs, path] = [mark.arg(0, "methods"), mark.arg(2, "url_path")];
    const actions = (verbs.isGiven ? verbs.texts() : ["get"]).map((verb): [string, string] => [
      verb.toLowerCase(),
      method.name,
    ]);
    add(
      [...(mark.arg(1, "detail").isTrue ? detail : []), path.isGiven ? path.text : method.name],
      mark.arg(3, "url_name").literal ?? method.name.replaceAll("_", "-"),
      [...actions, ...mappedTo(method, type, run)],
      mark,
    );
  }
}

/** An override is an action only if it is marked again. */
function actionsOf(type: Declaration, run: Run): [Declaration, Call][] {
  const members = run.membersOf(type);
  return members.flatMap((method): [Declaration, Call][] => {
    const isNearest = method.kind === "method" && members.find(({ name }) => name === method.name) === method;
    const mark = isNearest && run.annotationsOf(method).find(({ name }) => name === "rest_framework.decorators.action");
    return mark ? [[method, mark]] : [];
  });
}

/** The methods under `@action_name.mapping.delete`. */
function mappedTo(action: Declaration, type: Declaration, run: Run): [string, string][] {
  const siblings = run.membersOf(type).filter(({ kind, parent }) => kind === "method" && parent === action.parent);
  return siblings.flatMap((method) =>
    run
      .annotationsOf(method)
      .filter(({ receiver: { source } }) => source.label === "mapping" && source.receiver?.source.label === action.name)
      .map(({ word }): [string, string] => [word, method.name]),
  );
}
