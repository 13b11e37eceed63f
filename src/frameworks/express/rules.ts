/** Express 4 and 5: applications, routers, and middleware that applies to what is added after it. */
import { VERBS } from "../wiring/http.ts";
import { chainOf, flattened, isCode, methodOf } from "../wiring/middleware.ts";
import type { CallRule, Rules, Run } from "../wiring/rules.ts";
import { list, type Value } from "../wiring/value.ts";
import { provideViews, render } from "./views.ts";

const ROUTER = "express.{Express,Application,Router,IRouter}";
const IS_ROUTER = /^express\.(?:Express|Application|I?Router)$/;

const addRoute: CallRule = (call, run) => {
  const [path, ...rest] = call.args;
  // With one argument, `app.get` reads a setting.
  if (!path || rest.length === 0) return;
  if (/Express|Application/.test(call.name)) run.serve(call.receiver);
  const functions = functionsIn(run, rest);
  // What takes `next` for all methods and all paths beneath one is middleware.
  const passesOn =
    call.word === "all" && /\*\w*\}?$/.test(path.text) && functions.every((each) => arityOf(run, each) === 3);
  if (passesOn)
    run.guard(
      call.receiver,
      functions,
      "later",
      path.texts().map((each) => each.replace(/\/\*\w*$/, "/:any")),
    );
  else run.route(call.receiver, { methods: methodOf(call.word), path, ...chainOf(functions) });
  return call.receiver;
};

const use: CallRule = (call, run) => {
  const [first] = call.args;
  const isPath = first !== undefined && call.args.length > 1 && !isCode(first) && !isRouter(first);
  const path = isPath ? first : "";
  const used = functionsIn(run, call.args.slice(isPath ? 1 : 0));
  const last = used.at(-1);
  // What is unknown may be a router, and mounting it reports the gap.
  const children = used.filter((each) => isRouter(each) || (each === last && each.shape.kind === "unknown"));
  const guards = used.filter((each) => !children.includes(each));
  if (/Express|Application/.test(call.name)) run.serve(call.receiver);
  for (const child of children) run.mount(call.receiver, child, { path, guards });
  if (children.length === 0) run.guard(call.receiver, guards, "later", path);
  return call.receiver;
};

export const rules: Rules = {
  calls: {
    express(_, run) {
      const app = run.make("express.Express");
      run.serve(app);
      return app;
    },
    "{express.Router,express-promise-router}": (_, run) => run.make("express.Router"),
    [`${ROUTER}.{all,${VERBS.slice(1)}`]: addRoute,
    [`${ROUTER}.use`]: use,
    [`${ROUTER}.route`]: (call, run) => run.make("express.IRoute", { router: call.receiver, path: call.arg(0) }),
    [`express.IRoute.${VERBS}`]({ receiver, args, word, site }, run) {
      const chain = chainOf([...receiver.field("before").items(), ...functionsIn(run, args)]);
      receiver.object?.fields.set("verb", receiver);
      run.route(receiver.field("router"), { methods: word, path: receiver.field("path"), ...chain, site });
      return receiver;
    },
    "express.IRoute.all"({ receiver, args, site }, run) {
      const before = [...receiver.field("before").items(), ...functionsIn(run, args)];
      receiver.object?.fields.set("before", list(before));
      // It guards the methods that follow it, and answers only if there are none.
      run.defer(() => {
        if (!receiver.field("verb").isGiven)
          run.route(receiver.field("router"), { path: receiver.field("path"), ...chainOf(before), site });
      });
      return receiver;
    },
    "express.{Express,Application}.set": provideViews,
    "*.render": render,
  },
};

/** Without error handlers, which Express tells by their four parameters. */
function functionsIn(run: Run, args: readonly Value[]): Value[] {
  return args.flatMap(flattened).filter((each) => arityOf(run, each) !== 4);
}

function arityOf(run: Run, value: Value): number | undefined {
  return value.peek()?.kind === "function" ? run.parametersOf(value).length : undefined;
}

function isRouter(value: Value): boolean {
  return IS_ROUTER.test(value.name);
}
