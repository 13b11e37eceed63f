/** The methods of the router, and the ways in which an application loads its files of routes. */
import { INCLUDE } from "../../../languages/php/program.ts";
import { Attached } from "../../wiring/attached.ts";
import type { Call } from "../../wiring/call.ts";
import type { CallRule, Run, Texts } from "../../wiring/rules.ts";
import { list, text, type Value } from "../../wiring/value.ts";
import { type Attributes, attributesIn, flattened, type Group, groupAt, grouped, groups } from "./group.ts";
import { facade, pathsIn } from "./php.ts";
import { addResource } from "./resources.ts";
import { declareRoute, type PendingRoute } from "./route.ts";
import { linkView } from "./views.ts";

const REGISTRAR = "Illuminate.Routing.RouteRegistrar";
const ROUTER = `{${facade("Route")},Illuminate.Routing.Router,Illuminate.Contracts.Routing.Registrar,${REGISTRAR}}`;
const ROUTE = "Illuminate.Routing.Route";
const BUILDER = "Illuminate.Foundation.Configuration.ApplicationBuilder";
const ALIASES: Readonly<Record<string, string>> = { name: "as", withoutMiddleware: "excluded_middleware" };

const registrars = new Attached<Attributes>();
const routes = new Attached<PendingRoute>();

const setAttribute: CallRule = ({ word, receiver, all, args }, run) => {
  const value = word === "can" ? text(`can:${all.texts()}`) : args.length > 1 ? list(args) : args[0];
  const attributes = new Map(registrars.on(receiver));
  const key = word === "can" ? "middleware" : (ALIASES[word] ?? word);
  if (value) attributes.set(key, word === "can" ? list([...flattened(attributes.get(key)), value]) : value);
  return registrars.make(run, REGISTRAR, attributes);
};

const amend: CallRule = (call) => {
  const route = routes.on(call.receiver);
  if (!route) return;
  const { group } = route;
  const [first, second] = [call.arg(0), call.arg(1)];
  if (call.word === "name") route.name = (route.name ?? "") + first.text;
  if (call.word === "uses") route.action = first;
  if (call.word === "prefix") route.group = { ...group, prefix: `${first.text}/${group.prefix}` };
  if (call.word === "can") route.group = grouped(group, new Map([["middleware", text(`can:${call.all.texts()}`)]]));
  if (/^(?:middleware|withoutMiddleware)$/.test(call.word))
    route.group = grouped(group, new Map([[ALIASES[call.word] ?? call.word, call.all]]));
  // A pattern that takes slashes makes its parameter take the rest of the path.
  const patterns =
    call.word === "where" ? (first.isCollection ? attributesIn(first) : [[first.text, second] as const]) : [];
  for (const [name, pattern] of patterns)
    if (/\.[*+]/.test(pattern.text)) route.paths = route.paths.map((path) => path.replace(`{${name}`, `{*${name}`));
  return call.receiver;
};

const withRouting: CallRule = (call, run) => {
  const top = groupAt(run);
  const [using, web, api, health, then] = [
    call.arg(0, "using"),
    call.arg(1, "web"),
    call.arg(2, "api"),
    call.option("health"),
    call.option("then"),
  ];
  if (using.isGiven && !then.isGiven) {
    load(run, top, using);
    return call.receiver;
  }
  const prefix = call.option("apiPrefix").isGiven ? call.option("apiPrefix") : text("api");
  load(run, grouped(top, new Map(Object.entries({ middleware: text("api"), prefix }))), api);
  load(run, grouped(top, new Map([["middleware", text("web")]])), web);
  if (health.isGiven) declareRoute(run, { group: top, methods: "GET", paths: health.texts() });
  load(run, top, then);
  return call.receiver;
};

export const ROUTER_RULES: Readonly<Record<string, CallRule>> = {
  [`${ROUTER}.{get,post,put,patch,delete,options,any}`]: (call, run) =>
    add(call, run, call.word, call.arg(0, "uri"), call.arg(1, "action")),
  [`${ROUTER}.{match,addRoute}`]: (call, run) =>
    add(
      call,
      run,
      call
        .arg(0, "methods")
        .texts()
        .filter((each) => each.toUpperCase() !== "HEAD"),
      call.arg(1, "uri"),
      call.arg(2, "action"),
    ),
  [`${ROUTER}.fallback`]: (call, run) => add(call, run, "GET", text("{*fallback}"), call.arg(0)),
  [`${ROUTER}.{inertia,livewire}`]: (call, run) =>
    add(call, run, "GET", call.arg(0), call.word === "livewire" ? call.arg(1) : undefined),
  "Livewire.Volt.Volt.route": (call, run) => add(call, run, "GET", call.arg(0)),
  [`${ROUTER}.view`]: (call, run) =>
    add(call, run, "GET", call.arg(0, "uri"), undefined, (from) => linkView(run, call.arg(1, "view"), { from })),
  [`${ROUTER}.{redirect,permanentRedirect}`]: (call, run) =>
    add(call, run, "ANY", call.arg(0, "uri"), undefined, (from) => {
      if (call.arg(1).text.startsWith("/")) run.request("GET", call.arg(1), { from });
    }),
  [`${ROUTER}.{resource,apiResource,singleton,apiSingleton}`](call, run) {
    // Of a registrar's attributes, a resource heeds no prefix.
    const options = new Map([...attributesIn(call.arg(2, "options")), ...(registrars.on(call.receiver) ?? [])]);
    return addResource(run, groupAt(run), call.word, call.arg(0, "name").text, call.arg(1, "controller"), options);
  },
  [`${ROUTER}.{resources,apiResources,singletons,apiSingletons,softDeletableResources}`](call, run) {
    for (const [name, controller] of attributesIn(call.arg(0)))
      addResource(run, groupAt(run), call.word, name, controller, attributesIn(call.arg(1)));
  },
  [`${ROUTER}.{as,name,prefix,namespace,controller,middleware,withoutMiddleware,can,domain,missing,scopeBindings,withoutScopedBindings,where,whereAlpha,whereAlphaNumeric,whereIn,whereNumber,whereUlid,whereUuid}`]:
    setAttribute,
  [`${ROUTER}.group`](call, run) {
    const own = registrars.on(call.receiver);
    load(run, grouped(groupAt(run), own ?? attributesIn(call.arg(0))), own ? call.arg(0) : call.arg(1));
    return call.receiver;
  },
  [`${ROUTE}.*`]: amend,
  [`{${facade("Auth")}}.routes`]: (_, run) => run.gap("the routes that `Auth::routes` adds could not be followed"),
  "Illuminate.Foundation.Application.configure": (_, run) => run.make(BUILDER),
  [`${BUILDER}.withRouting`]: withRouting,
  [`${BUILDER}.*`]: ({ receiver }) => receiver,
  "*.loadRoutesFrom": (call, run) => (call.callee.declaration ? undefined : load(run, groupAt(run), call.arg(0))),
  [`*.${INCLUDE}`](call, run) {
    const isOfRoutes = groups.on(run.ambient) || (run.place.kind !== "file" && /routes\b/i.test(call.arg(0).text));
    if (isOfRoutes && !call.hasReceiver) load(run, groupAt(run), call.arg(0));
  },
};

function add(call: Call, run: Run, methods: Texts, path: Value, action?: Value, then?: (route: Value) => void): Value {
  // An array may hold the action with the route's other attributes.
  const own = action ? attributesIn(action) : new Map<string, Value>();
  const attributes = new Map([...(registrars.on(call.receiver) ?? []), ...own]);
  const name = attributes.get("as")?.text;
  attributes.delete("as");
  const inline = action?.entries().find(({ value }) => value.peek()?.kind === "function")?.value;
  const route: PendingRoute = {
    group: grouped(groupAt(run), attributes),
    methods,
    paths: path.texts(),
    name,
    action: own.size > 0 ? (own.get("uses") ?? inline) : action,
  };
  run.defer(() => {
    for (const each of route.action?.options() ?? [undefined]) {
      const declared = declareRoute(run, { ...route, action: each });
      then?.(declared);
    }
  });
  return routes.make(run, ROUTE, route);
}

/** Runs closures and files of routes within a group. */
function load(run: Run, group: Group, sources: Value): void {
  const ambient = groups.make(run, "group", group);
  for (const source of sources.items()) {
    if (source.shape.kind === "function") {
      run.invoke(source, [run.make("Illuminate.Routing.Router")], { ambient });
      continue;
    }
    const files = pathsIn(run, source).filter((path) => run.project.hasFile(path));
    if (files.length === 0) run.gap("a file of routes that is loaded here could not be found");
    for (const file of files) run.runFile(file, { ambient });
  }
}
