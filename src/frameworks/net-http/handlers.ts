/** Takes Go's handlers apart. Middleware is a function that wraps a handler, and a router is a handler too. */
import { CALL_MEMBER, type Declaration } from "../../syntax/facts/facts.ts";
import type { Call } from "../wiring/call.ts";
import type { Run, Target } from "../wiring/rules.ts";
import { callBehind, type Value, valuesBehind } from "../wiring/value.ts";

export interface Chain {
  readonly handler?: Target;
  /** Outermost first. */
  readonly guards: readonly Target[];
}

export interface InnerRouter {
  readonly router: Value;
  /** What `http.StripPrefix` takes off the path on the way to it. */
  readonly stripped?: Value;
  readonly guards: readonly Target[];
}

const ROUTER = /(?:^net\/http\.ServeMux|\/gin\.Engine|\/echo(?:\/v\d)?\.Echo|\/(?:chi|mux)(?:\/v\d)?\.(?:Mux|Router))$/;
const HANDLER = /^net\/http\.Handler(?:Func)?$|\/(?:gin|echo)(?:\/v\d)?\.HandlerFunc$/;
/** They change a handler's type, and do nothing before it. */
const ADAPTER = /^net\/http\.(?:HandlerFunc|StripPrefix)$|\/(?:gin|echo|negroni)(?:\/v\d)?\.Wrap\w*$/;
const MAX_WRAPPERS = 16;

/** The code that answers in the end, and the middleware that is wrapped around it. */
export function chainOf(value: Value, run: Run, depth = 0): Chain {
  const call = callBehind(value);
  const wrapped = depth < MAX_WRAPPERS ? call?.args.findLast((arg) => isHandler(arg, run, depth)) : undefined;
  if (!call || !wrapped) return { handler: methodOf(value, run) ?? call?.callee ?? value, guards: [] };
  const { handler, guards } = chainOf(wrapped, run, depth + 1);
  const variable = valuesBehind(value).findLast(({ source }) => source.variable?.kind === "variable")?.source.variable;
  const isAnonymous = handler === wrapped && !wrapped.declaration;
  return { handler: (isAnonymous && variable) || handler, guards: [...guardsOf(call), ...guards] };
}

/** The routers that a handler passes its requests on to. */
export function routersIn(value: Value, run: Run, depth = 0): InnerRouter[] {
  if (depth > MAX_WRAPPERS) return [];
  const within = (inner: Value, guards: readonly Target[] = []): InnerRouter[] =>
    routersIn(inner, run, depth + 1).map((found) => ({ ...found, guards: [...guards, ...found.guards] }));
  const last = valuesBehind(value).find(({ source }) => source.call) ?? value;
  const { shape, source } = last;
  if (shape.kind === "object" && isRouter(last)) return [{ router: last, guards: [] }];
  if (source.call) {
    const { call } = source;
    if (call.name === "net/http.StripPrefix")
      return within(call.arg(1)).map((found) => ({ ...found, stripped: call.arg(0) }));
    const wrapped = call.args.filter((arg) => mayHoldRouter(arg, run)).flatMap((arg) => within(arg, guardsOf(call)));
    const result = last.step();
    return wrapped.length > 0 || !result ? wrapped : within(result);
  }
  if (shape.kind === "either") return shape.options.flatMap((option) => within(option));
  if (shape.kind === "function") return shape.declaration?.name === "ServeHTTP" && shape.self ? within(shape.self) : [];
  if (shape.kind !== "object") return [];
  if (!shape.declaration) return shape.owner && /\.(?:ServeHTTP|Handler)$/.test(shape.name) ? within(shape.owner) : [];
  const isMiddleware = (field: Declaration): boolean => !field.hidden && HANDLER.test(run.typeOf(field).name);
  const { declaration } = shape;
  return fieldsOf(declaration, run, (name) => ROUTER.test(name) || HANDLER.test(name)).flatMap((field) =>
    within(run.member(last, field.name), isMiddleware(field) ? [declaration] : []),
  );
}

/** What another module gives is known by its package too, since so many are called `New` or `Handler`. */
export function middlewareIn(values: readonly Value[]): Target[] {
  return values.flatMap((value) => {
    const call = callBehind(value);
    if ((!call || call.word === "append") && value.isCollection) return middlewareIn(value.items());
    const name = call ? call.name : value.name;
    return name === "" || HANDLER.test(name) || name.endsWith("Func")
      ? [value]
      : [name.replace(/\/v\d+\b/, "").replace(/^.*\//, "")];
  });
}

/** The receiver of a router's method, which may be a struct that embeds the router. */
export function routerOf({ receiver, name }: Call, run: Run): Value {
  const { declaration } = receiver;
  const type = name.slice(0, name.lastIndexOf("."));
  const [embedded] = declaration ? fieldsOf(declaration, run, (each) => each === type) : [];
  return embedded ? run.member(receiver, embedded.name) : receiver;
}

/** Whether nothing is known of a handler but its type, so that a router may be behind it. */
export function isOpaque(value: Value): boolean {
  return value
    .options()
    .some(({ shape }) => shape.kind === "unknown" || (shape.kind === "object" && HANDLER.test(shape.name)));
}

function isRouter({ name }: Value): boolean {
  return ROUTER.test(name);
}

function guardsOf(call: Call): Target[] {
  if (ADAPTER.test(call.name) || call.callee.shape.kind === "class") return [];
  // A chain such as `alice.New(a, b).Append(c).Then(handler)`.
  const linksOf = (link: Call | undefined): Value[] =>
    link && /^(?:New|Append|Chain)$/.test(link.word) ? [...linksOf(callBehind(link.receiver)), ...link.args] : [];
  const links = /^Then(?:Func)?$/.test(call.word) ? linksOf(callBehind(call.receiver)) : [];
  return middlewareIn(links.length > 0 ? links : [call.callee]);
}

/** It goes by types, since working out a database or a logger that is passed beside the handler would be slow. */
function isHandler(value: Value, run: Run, depth: number): boolean {
  const call = callBehind(value);
  if (!call && value.peek()?.kind === "function")
    return run
      .parametersOf(value)
      .some(({ written }) => /[.A-Z]/.test(written.text) && written.text !== "context.Context");
  const type = run.typeOf(value);
  if (HANDLER.test(type.name) || isRouter(type) || (call && ADAPTER.test(call.name))) return true;
  if (type.declaration) return ["ServeHTTP", CALL_MEMBER].some((name) => run.member(type, name).declaration);
  return depth < MAX_WRAPPERS && call?.args.some((arg) => isHandler(arg, run, depth + 1)) === true;
}

function mayHoldRouter(value: Value, run: Run): boolean {
  return isHandler(value, run, 0) || isRouter(value.peek() ? value : run.typeOf(value));
}

/** The `ServeHTTP` of a struct. A function is not run to find out, since one that gives a function stands for it. */
function methodOf(value: Value, run: Run): Declaration | undefined {
  const type = run.typeOf(value);
  const object = type.declaration?.kind === "class" ? type : type.name === "net/http.Handler" ? value : undefined;
  return object?.object?.declaration && run.member(object, "ServeHTTP").declaration;
}

function fieldsOf(type: Declaration, run: Run, isWanted: (type: string) => boolean): Declaration[] {
  return run.membersOf(type).filter((member) => member.kind === "field" && isWanted(run.typeOf(member).name));
}
