/** Minimal APIs: endpoints that are mapped on an application or on groups. */
import type { Call } from "../wiring/call.ts";
import { labelOf } from "../wiring/classes.ts";
import type { CallRule, Run, Target, Texts } from "../wiring/rules.ts";
import type { Value } from "../wiring/value.ts";
import { verbsOf } from "../wiring/verbs.ts";
import { attributesOn, guardsIn } from "./attributes.ts";
import { mapControllers, mapDefaultRoute, mapRoute } from "./conventions.ts";

const BUILDER = "Microsoft.AspNetCore.Builder";
const APPLICATION = `${BUILDER}.WebApplication`;
export const ROUTES = "Microsoft.AspNetCore.Routing.IEndpointRouteBuilder";
const GROUP = "Microsoft.AspNetCore.Routing.RouteGroupBuilder";
const ENDPOINT = `${BUILDER}.RouteHandlerBuilder`;
/** A stub's extension method goes by its class. */
const ROUTER = `{${APPLICATION},${ROUTES},${GROUP},${BUILDER}.EndpointRouteBuilderExtensions}`;
const MAPPED = `{${GROUP},${ENDPOINT},${BUILDER}.{IEndpointConventionBuilder,EndpointConventionBuilderExtensions}}`;
const PIPELINE = `{${APPLICATION},${BUILDER}.IApplicationBuilder}`;

export const ENDPOINT_RULES: Readonly<Record<string, CallRule>> = {
  [`${BUILDER}.{WebApplicationBuilder.Build,WebApplication.Create}`]: (_, run) => served(APPLICATION, run),
  [`${PIPELINE}.{UseEndpoints,UseMvc}`](call, run) {
    run.invoke(call.arg(0), [served(ROUTES, run)]);
    return call.receiver;
  },
  // Middleware of the framework gives back the pipeline.
  [`${PIPELINE}.Use{Routing,Authentication,Authorization,Cors,StaticFiles,HttpsRedirection}`]: (call) => call.receiver,
  [`${ROUTER}.MapGroup`]: (call, run) => group(call, call.arg(0, "prefix"), run),
  [`${ROUTER}.NewVersionedApi`]: (call, run) => group(call, "", run),
  [`${ROUTER}.Map{Get,Post,Put,Patch,Delete}`]: (call, run) =>
    map(call, call.word.slice(3), call.arg(1, "handler"), run),
  [`${ROUTER}.Map`]: (call, run) => map(call, "ANY", call.arg(1, "handler"), run),
  [`${ROUTER}.MapMethods`]: (call, run) => map(call, verbsOf(call.arg(1, "httpMethods")), call.arg(2, "handler"), run),
  [`${ROUTER}.Map{Hub,HealthChecks}`]: (call, run) => map(call, "ANY", call.typeArguments?.items()[0], run),
  [`${ROUTER}.Map{,Area}{,Controller}Route`]: mapRoute,
  [`{${ROUTER}.MapDefaultControllerRoute,${PIPELINE}.UseMvcWithDefaultRoute}`]: mapDefaultRoute,
  [`${ROUTER}.MapControllers`]: mapControllers,
  [`${ROUTER}.Map{RazorPages,IdentityApi}`]: ({ word }, run) => run.gap(`the routes that ${word} adds are not listed`),
  [`${MAPPED}.{RequireAuthorization,AllowAnonymous,RequireRateLimiting}`]: (call, run) =>
    guard(call, labelOf(call), run),
  [`${MAPPED}.AddEndpointFilter{,Factory}`]: (call, run) =>
    guard(call, call.typeArguments?.items()[0] ?? call.arg(0), run),
  // The others add metadata.
  [`${MAPPED}.*`]: (call) => call.receiver,
};

export function served(type: string, run: Run): Value {
  const application = run.make(type);
  run.serve(application);
  return application;
}

export function isRouter({ name }: Value): boolean {
  return [APPLICATION, ROUTES, GROUP].includes(name);
}

function routerOf({ receiver }: Call, run: Run): Value {
  if (receiver.name === APPLICATION) run.serve(receiver);
  return receiver;
}

function group(call: Call, path: Texts, run: Run): Value {
  const inner = run.make(GROUP);
  run.mount(routerOf(call, run), inner, { path });
  return inner;
}

function map(call: Call, methods: Texts, handler: Value | undefined, run: Run): Value {
  const method = handler?.declaration;
  const guards = method ? guardsIn(attributesOn(method, run)) : [];
  return run.route(routerOf(call, run), { methods, path: call.arg(0, "pattern"), handler, guards }, ENDPOINT);
}

function guard({ receiver }: Call, target: Target, run: Run): Value {
  run.guard(receiver, [target]);
  return receiver;
}
