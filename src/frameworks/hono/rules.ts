/** Hono: any application may be served or mounted in another, and middleware applies to what is added after it. */
import type { Call } from "../wiring/call.ts";
import { VERBS } from "../wiring/http.ts";
import { chainOf, flattened, isCode, methodOf } from "../wiring/middleware.ts";
import { requestLikeFetch } from "../wiring/requests.ts";
import type { CallRule, Rules, Run } from "../wiring/rules.ts";
import { ABSENT, text, type Value } from "../wiring/value.ts";

const APP = "{hono.Hono,hono/tiny.Hono,hono/quick.Hono,@hono/zod-openapi.OpenAPIHono}";
const RPC_CLIENT = /^hono\/(?:client\.hc|testing\.testClient)$/;

const create: CallRule = (_, run) => {
  const app = run.make("hono.Hono");
  run.serve(app);
  return app;
};

/** The names of the members that lead to `client.posts[":id"].$get` are the path. */
const callProcedure: CallRule = (call, run) => {
  const segments: string[] = [];
  let object = call.receiver.object;
  for (; object?.owner; object = object.owner.object) segments.unshift(object.name.slice(object.owner.name.length + 1));
  if (!object?.origin || !RPC_CLIENT.test(object.name)) return;
  const base = object.name.endsWith("hc") ? object.origin.arg(0).text : "";
  run.request(
    call.word.slice(1),
    [base, ...segments.filter((each) => each !== "index")].join("/").replace(/^\/+/, "/"),
  );
};

export const rules: Rules = {
  calls: {
    [APP]: create,
    "hono/factory.createFactory.createApp": create,
    "hono/factory.createFactory.createHandlers": (call) => call.all,
    "@hono/zod-openapi.createRoute": (call) => call.arg(0),
    [`${APP}.{all,${VERBS.slice(1)}`](call, run) {
      const { path, functions } = split(call);
      run.route(call.receiver, { methods: methodOf(call.word), path, ...chainOf(functions) });
      return call.receiver;
    },
    [`${APP}.on`]({ receiver, args: [methods = ABSENT, path = ABSENT, ...rest] }, run) {
      run.route(receiver, { methods: methods.texts().map(methodOf), path, ...chainOf(rest.flatMap(flattened)) });
      return receiver;
    },
    [`${APP}.openapi`]({ receiver, args: [route = ABSENT, handler] }, run) {
      const [methods, path] = [run.member(route, "method"), run.member(route, "path")];
      run.route(receiver, { methods, path, handler, guards: route.field("middleware").items() });
      return receiver;
    },
    [`${APP}.{doc,doc31}`](call, run) {
      run.route(call.receiver, { methods: "GET", path: call.arg(0) });
      return call.receiver;
    },
    [`${APP}.use`](call, run) {
      const { path, functions } = split(call, text("*"));
      // Without a wildcard, it is for that path alone.
      run.guard(
        call.receiver,
        functions,
        "later",
        path.texts().map((each) => (each.endsWith("*") ? each.replace(/\/?\*$/, "") : `${each}$`)),
      );
      return call.receiver;
    },
    [`${APP}.route`](call, run) {
      if (call.args.length < 2) return beneath(call, run);
      run.mount(call.receiver, rootOf(call.arg(1)), { path: call.arg(0) });
      return call.receiver;
    },
    [`${APP}.basePath`]: beneath,
    [`${APP}.mount`](call, run) {
      run.route(call.receiver, {
        path: call
          .arg(0)
          .texts()
          .map((path) => `${path}/*`),
        handler: call.arg(1),
      });
      return call.receiver;
    },
    [`${APP}.{onError,notFound}`]: ({ receiver }) => receiver,
    [`${APP}.request`]: (call, run) => requestLikeFetch(run, call),
    "*.{$get,$post,$put,$patch,$delete}": callProcedure,
  },
};

/** A call that has no path takes that of the call before it. */
function split({ receiver, args }: Call, implied?: Value): { path: Value; functions: Value[] } {
  const [first = ABSENT] = args;
  const hasPath = args.length > 1 && !isCode(first);
  const path = hasPath ? first : (implied ?? receiver.field("lastPath"));
  receiver.object?.fields.set("lastPath", path);
  return { path, functions: args.slice(hasPath ? 1 : 0).flatMap(flattened) };
}

/** It shares its routes with the application that it is made from, so mounting it mounts that. */
function beneath(call: Call, run: Run): Value {
  const app = run.make("hono.Hono", { root: rootOf(call.receiver) });
  run.mount(call.receiver, app, { path: call.arg(0) });
  return app;
}

function rootOf(app: Value): Value {
  return app.field("root").isGiven ? app.field("root") : app;
}
