/** The middleware of a route, and the classes that its names stand for. */
import { lastSegment } from "../../../graph/ids.ts";
import type { Declaration } from "../../../syntax/facts/facts.ts";
import type { Call } from "../../wiring/call.ts";
import type { CallRule, Run } from "../../wiring/rules.ts";
import { ABSENT, list, type Value } from "../../wiring/value.ts";
import { flattened } from "./group.ts";
import { classNamed, descendsFrom, methodOf } from "./php.ts";

const SETTINGS = "Illuminate.Foundation.Configuration.Middleware";
/** The name of the middleware that every request passes. */
const GLOBAL = "*";

export const MIDDLEWARE_RULES: Readonly<Record<string, CallRule>> = {
  [`${SETTINGS}.*`](call, run) {
    const { word, all } = call;
    if (word === "alias") provideEach(run, call.arg(0));
    if (/^(?:append|prepend|use)$/.test(word)) provide(run, GLOBAL, all);
    if (/^(?:group|(?:append|prepend)ToGroup)$/.test(word)) provide(run, call.arg(0).text, call.arg(1, "middleware"));
    if (word === "web" || word === "api") provide(run, word, list([call.arg(0, "append"), call.arg(1, "prepend")]));
    return call.receiver;
  },
  "{Illuminate.Support.Facades.Route,Illuminate.Routing.Router}.{aliasMiddleware,middlewareGroup,pushMiddlewareToGroup,prependMiddlewareToGroup}":
    (call, run) => provide(run, call.arg(0).text, call.arg(1)),
};

export function readKernel(type: Declaration, run: Run): void {
  if (!descendsFrom(run, type, /^Illuminate\.Foundation\.Http\.Kernel$/)) return;
  const kernel = run.instanceOf(type);
  provide(run, GLOBAL, run.member(kernel, "middleware"));
  for (const field of ["middlewareAliases", "routeMiddleware", "middlewareGroups"])
    provideEach(run, run.member(kernel, field));
}

/** Lists them by the names that they were given, and joins the route to the method of each that runs. */
export function guard(run: Run, route: Value, middleware: readonly Value[], excluded: readonly Value[]): void {
  const left = new Set(excluded.map(labelOf));
  const kept = middleware.filter((each) => !left.has(labelOf(each)));
  run.guard(
    route,
    kept.map((each) => (each.shape.kind === "function" ? each : (each.declaration ?? labelOf(each)))),
  );
  const names = [GLOBAL, ...kept.flatMap((each) => (each.declaration ? [] : labelOf(each).replace(/:.*/, "")))];
  run.ask("guards", names.map(keyOf), { from: route, nearest: true });
  for (const method of kept.flatMap((each) => handlerOf(run, each))) run.link("guards", method, { from: route });
}

/** What a controller asks for itself, in its constructor or in its static `middleware`. */
export function middlewareOf(run: Run, controller: Declaration, action: string): Value[] {
  const applies = (only: Value, except: Value): boolean =>
    (!only.isGiven || only.texts().includes(action)) && !except.texts().includes(action);
  const listing = methodOf(run, controller, "middleware");
  const listed = listing?.static ? run.invoke(run.valueOf(listing)).entries() : [];
  const made = methodOf(run, controller, "__construct");
  const asks = made && run.project.text(run.siteOf(made).path)?.includes("->middleware(");
  const chains = [
    ...listed.map(({ value }) => (value.source.call ? chainOf(value.source.call) : value)),
    ...(asks ? run.callsInBodyOf(run.valueOf(made)).map(chainOf) : []),
  ];
  return chains.flatMap((chain) => {
    if (!Array.isArray(chain)) return chain;
    const start = chain.find(({ word }) => word.toLowerCase() === "middleware");
    const limit = (word: string, at: number): Value =>
      chain.find((each) => each.word === word)?.all ??
      (start?.word === "Middleware" ? start.arg(at, word) : (start?.arg(1).field(word) ?? ABSENT));
    return start && applies(limit("only", 1), limit("except", 2)) ? flattened(start.arg(0, "middleware")) : [];
  });
}

function chainOf(call: Call): Call[] {
  const before = call.receiver.source.call;
  return before ? [...chainOf(before), call] : [call];
}

function labelOf(middleware: Value): string {
  const { shape, name } = middleware;
  // `Throttle::class . ":api"` and `Throttle::with(60)` go by their class.
  if (shape.kind === "text") return middleware.text.replace(/^\{\?(\w+)\}/, "$1");
  const { call, label = "" } = middleware.source;
  return (
    middleware.declaration?.name ??
    (call?.hasReceiver ? call.receiver.source.label : undefined) ??
    (lastSegment(name) || label)
  );
}

function keyOf(name: string): string {
  return `middleware ${name}`;
}

function handlerOf(run: Run, middleware: Value): Declaration[] {
  const type = classNamed(run, middleware);
  const method = type?.kind === "class" && methodOf(run, type, "handle");
  return method ? [method] : [];
}

function provide(run: Run, name: string, middleware: Value): void {
  for (const each of flattened(middleware)) {
    const type = classNamed(run, each);
    if (type) run.provide(keyOf(name), handlerOf(run, each)[0] ?? type);
  }
}

function provideEach(run: Run, record: Value): void {
  for (const { name, value } of record.entries()) if (name) provide(run, name, value);
}
