/** Jobs and events: the code that runs for what is dispatched. */
import type { Declaration } from "../../../syntax/facts/facts.ts";
import type { CallRule, Run } from "../../wiring/rules.ts";
import type { Value } from "../../wiring/value.ts";
import { classNamed, descendsFrom, facade, methodOf } from "./php.ts";

const EVENTS = `{${facade("Event")},Illuminate.Contracts.Events.Dispatcher,Illuminate.Events.Dispatcher}`;
const BUS = `{${facade("Bus")},Illuminate.Contracts.Bus.Dispatcher,Illuminate.Bus.Dispatcher}`;
const DISPATCH = "dispatch{,Sync,Now,If,Unless,AfterResponse}";

const runJobs: CallRule = (call, run) => triggerJobs(run, call.arg(0));
const fire: CallRule = (call, run) => fireEvent(run, call.arg(0));

export const DISPATCH_RULES: Readonly<Record<string, CallRule>> = {
  "{dispatch,dispatch_sync,dispatch_now}": runJobs,
  [`${BUS}.{dispatch,dispatchSync,dispatchNow,dispatchAfterResponse,chain,batch}`]: runJobs,
  [`{${facade("Queue")}}.{push,bulk}`]: runJobs,
  [`{${facade("Queue")}}.{later,pushOn}`]: (call, run) => triggerJobs(run, call.arg(1)),
  [`{${facade("Schedule")},Illuminate.Console.Scheduling.Schedule}.job`]: runJobs,
  "{event,broadcast}": fire,
  [`${EVENTS}.{dispatch,until}`]: fire,
  [`*.${DISPATCH}`](call, run) {
    const type = call.hasReceiver && !call.receiver.source.call ? run.typeOf(call.receiver).declaration : undefined;
    if (!type || call.callee.declaration) return;
    if (descendsFrom(run, type, /^Illuminate\.Foundation\.Events\.Dispatchable$/)) fireEvent(run, call.receiver);
    if (descendsFrom(run, type, /^Illuminate\.Foundation\.(?:Bus\.Dispatchable|Queue\.Queueable)$/))
      triggerJobs(run, call.receiver);
    if (descendsFrom(run, type, /^Illuminate\.Foundation\.Bus\.DispatchesJobs$/)) runJobs(call, run);
  },
  [`${EVENTS}.listen`](call, run) {
    for (const event of call.arg(0).items()) listen(run, event, call.arg(1));
  },
};

/** Those that a provider or a subscriber lists, and those that Laravel discovers by the type of their parameter. */
export function readListeners(type: Declaration, run: Run): void {
  if (descendsFrom(run, type, /^Illuminate\.Foundation\.Support\.Providers\.EventServiceProvider$/)) {
    for (const { name, key, value } of run.member(run.instanceOf(type), "listen").entries())
      for (const listener of value.items()) listen(run, key ?? name, listener);
  }
  if (!/(?:^|\/)Listeners\//.test(run.path)) return;
  const methods = run.membersOf(type).filter(({ kind, visibility }) => kind === "method" && visibility === "public");
  for (const method of methods.filter(({ name }) => name === "__invoke" || name.startsWith("handle")))
    for (const event of run.parametersOf(method)[0]?.typed.options() ?? []) run.provide(keysOf(run, event), method);
  const subscribe = methods.find(({ name }) => name === "subscribe");
  for (const { name, key, value } of subscribe ? run.invoke(run.valueOf(subscribe)).entries() : []) {
    const method = methodOf(run, type, value.text);
    if (method) run.provide(keysOf(run, key ?? name), method);
  }
}

function listen(run: Run, event: Value | string | undefined, listener: Value): void {
  const [first = listener, second] = listener.isCollection ? listener.items() : [];
  const [name = "", word = second?.text] = first.shape.kind === "text" ? first.text.split("@") : [];
  const type = classNamed(run, name || first);
  const method = type?.kind === "class" ? methodOf(run, type, ...(word ? [word] : ["handle", "__invoke"])) : undefined;
  // A closure is part of the code that it is written in.
  const target = first.shape.kind === "function" ? run.place : method;
  if (target) run.provide(keysOf(run, event), target);
}

function fireEvent(run: Run, event: Value): void {
  const types = typesOf(run, event);
  const interfaces = types.flatMap((type) =>
    run.supertypesOf(type).flatMap(({ declaration }) => (declaration?.kind === "interface" ? declaration : [])),
  );
  const names = [...types, ...interfaces].map((type) => run.qualifiedNameOf(type));
  run.ask(
    "triggers",
    (types.length > 0 ? names : [event]).flatMap((each) => keysOf(run, each)),
  );
}

function keysOf(run: Run, event: Value | string | undefined): string[] {
  if (typeof event !== "object") return event ? [`laravel event ${event.replaceAll("\\", ".")}`] : [];
  return keysOf(run, event.declaration ? run.qualifiedNameOf(event.declaration) : event.name || event.text);
}

function triggerJobs(run: Run, jobs: Value): void {
  if (jobs.peek()?.kind === "collection") for (const job of jobs.items()) triggerJobs(run, job);
  else
    for (const type of typesOf(run, jobs)) {
      const method = methodOf(run, type, "handle", "__invoke");
      if (method) run.link("triggers", method);
    }
}

/** By type, so that no constructor is run. `onQueue` and its like give the job again. */
function typesOf(run: Run, value: Value): Declaration[] {
  const types = run
    .typeOf(value)
    .options()
    .flatMap(({ declaration }) => (declaration?.kind === "class" ? declaration : []));
  const { call } = value.source;
  const isFluent = call?.hasReceiver && /^(?:on[A-Z]|delay|with|after|before|chain|through)/.test(call.word);
  return types.length === 0 && isFluent ? typesOf(run, call.receiver) : types;
}
