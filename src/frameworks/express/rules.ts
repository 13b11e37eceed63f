/** Express 4 and 5: applications, routers, and middleware that applies to what is added after it. */
import { VERBS } from "../wiring/http.ts";
import type { CallRule, Rules } from "../wiring/rules.ts";
import type { Value } from "../wiring/value.ts";

const ROUTER = "express.{Express,Application,Router,IRouter}";
const IS_ROUTER = /^express\.(?:Express|Application|I?Router)$/;

const addRoute: CallRule = (call, run) => {
  const [path, ...rest] = call.args;
  // With one argument, `app.get` reads a setting.
  if (!path || rest.length === 0) return;
  if (/Express|Application/.test(call.name)) run.serve(call.receiver);
  run.route(call.receiver, { methods: methodOf(call.word), path, ...chainOf(rest) });
  return call.receiver;
};

const use: CallRule = (call, run) => {
  const [first] = call.args;
  const isPath = first !== undefined && call.args.length > 1 && !isCode(first);
  const path = isPath ? first : "";
  const used = call.args.slice(isPath ? 1 : 0).flatMap(flattened);
  const children = used.filter(isRouter);
  const guards = used.filter((each) => !children.includes(each));
  for (const child of children) run.mount(call.receiver, child, { path, guards });
  if (children.length === 0) run.guard(call.receiver, guards, "later", path);
  if (isPath && children.length === 0 && used.at(-1)?.shape.kind === "unknown")
    run.mount(call.receiver, used.at(-1) ?? first, { path });
  return call.receiver;
};

export const rules: Rules = {
  calls: {
    express(_, run) {
      const app = run.make("express.Express");
      run.serve(app);
      return app;
    },
    "express.Router": (_, run) => run.make("express.Router"),
    [`${ROUTER}.{all,${VERBS.slice(1)}`]: addRoute,
    [`${ROUTER}.use`]: use,
    [`${ROUTER}.route`]: (call, run) => run.make("express.IRoute", { router: call.receiver, path: call.arg(0) }),
    [`express.IRoute.${VERBS}`](call, run) {
      const { receiver } = call;
      const { handler, guards } = chainOf(call.args);
      const before = receiver.field("before").items();
      run.route(receiver.field("router"), {
        methods: call.word,
        path: receiver.field("path"),
        handler,
        guards: [...before, ...guards],
        site: call.site,
      });
      return receiver;
    },
    "express.IRoute.all": ({ receiver, all }, run) =>
      run.make("express.IRoute", { router: receiver.field("router"), path: receiver.field("path"), before: all }),
  },
};

function methodOf(word: string): string {
  return word === "all" ? "ANY" : word;
}

/** The last function answers, and those before it guard it. */
function chainOf(args: readonly Value[]): { handler?: Value; guards: Value[] } {
  const functions = args.flatMap(flattened);
  return { handler: functions.at(-1), guards: functions.slice(0, -1) };
}

function flattened(value: Value): Value[] {
  return value.peek()?.kind === "collection" ? value.items().flatMap(flattened) : [value];
}

function isRouter(value: Value): boolean {
  return IS_ROUTER.test(value.name);
}

/** What is not known is taken for a path, unless it is the result of a call, as most middleware is. */
function isCode(value: Value): boolean {
  const [first = value] = flattened(value);
  const { kind } = first.shape;
  return (
    kind === "function" || isRouter(first) || (kind !== "text" && kind !== "either" && first.source.call !== undefined)
  );
}
