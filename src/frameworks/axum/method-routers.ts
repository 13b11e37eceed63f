/** What `get(show).post(create)` gives: a handler for each method of one path. */
import type { Call } from "../wiring/call.ts";
import type { CallRule, RouteSpec, Run } from "../wiring/rules.ts";
import { callBehind, list, text, type Value } from "../wiring/value.ts";
import { guardsOf } from "./layers.ts";

const MODULE = "{axum,aide.axum}.routing{,.method_routing}";
const TYPE = "{axum.routing.MethodRouter,aide.axum.routing.ApiMethodRouter}";
const METHOD_ROUTER = "axum.routing.MethodRouter";
const ADDERS = "{get,post,put,patch,delete,head,options,trace,connect,any,on}{,_service,_with}";

export const METHOD_ROUTER_RULES: Readonly<Record<string, CallRule>> = {
  [`${MODULE}.${ADDERS}`]: (call, run) => methodRouter([endpoint(call, run)], run),
  [`${TYPE}.${ADDERS}`]: (call, run) => methodRouter([...partsOf(call.receiver), endpoint(call, run)], run),
  [`${TYPE}.{new,default}`]: (_, run) => methodRouter([], run),
  [`${TYPE}.merge`]: (call, run) => methodRouter([...partsOf(call.receiver), ...partsOf(call.arg(0))], run),
  [`${TYPE}.{layer,route_layer}`](call, run) {
    const wrapped = (inner: Value): Value => run.make("endpoint", { layer: call.arg(0), inner });
    return methodRouter(partsOf(call.receiver).map(wrapped), run);
  },
  [`${TYPE}.*`]: ({ receiver }) => receiver,
};

type Endpoint = Pick<RouteSpec, "methods" | "handler" | "guards">;

/** Of one that could not be followed, not even the method is known. */
export function endpointsOf(router: Value, run: Run): Endpoint[] {
  const read = (part: Value): Endpoint => {
    if (!part.field("inner").isGiven)
      return { methods: part.field("methods"), ...handlerOf(part.field("handler"), run) };
    const inner = read(part.field("inner"));
    return { ...inner, guards: [...guardsOf(part.field("layer"), run), ...(inner.guards ?? [])] };
  };
  const parts = partsOf(router);
  return parts.length > 0 ? parts.map(read) : [{ methods: "{?}" }];
}

function methodRouter(parts: readonly Value[], run: Run): Value {
  return run.make(METHOD_ROUTER, { parts: list(parts) });
}

function partsOf(router: Value): Value[] {
  return router.options().flatMap((option) => option.field("parts").items());
}

function endpoint(call: Call, run: Run): Value {
  // The name may have been changed by its import.
  const [method = ""] = call.name.slice(call.name.lastIndexOf(".") + 1).split("_");
  const methods = method === "on" ? list(filtersIn(call.arg(0))) : text(method);
  return run.make("endpoint", { methods, handler: call.arg(method === "on" ? 1 : 0) });
}

/** `MethodFilter::GET.or(MethodFilter::POST)`. */
function filtersIn(filter: Value): Value[] {
  const call = callBehind(filter);
  if (call?.word === "or") return [call.receiver, call.arg(0)].flatMap(filtersIn);
  return [text(/MethodFilter\.([A-Z]+)$/.exec(filter.name)?.[1] ?? "{?}")];
}

/** A handler may have layers of its own. */
function handlerOf(handler: Value, run: Run): Endpoint {
  const call = callBehind(handler);
  if (call?.word !== "layer") return { handler };
  const inner = handlerOf(call.receiver, run);
  return { ...inner, guards: [...guardsOf(call.arg(0), run), ...(inner.guards ?? [])] };
}
