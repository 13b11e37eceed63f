/** Fastify: each plug-in is a router, and a hook guards all that its instance holds. */
import type { Call } from "../wiring/call.ts";
import { VERBS } from "../wiring/http.ts";
import { methodOf } from "../wiring/middleware.ts";
import type { CallRule, Rules, Run, Texts } from "../wiring/rules.ts";
import { ABSENT, type Value } from "../wiring/value.ts";
import { autoload } from "./autoload.ts";
import { INSTANCE, register } from "./plugins.ts";

/** Those that run before the handler, in their order. */
const HOOKS = ["onRequest", "preParsing", "preValidation", "preHandler"];
const AUTOLOAD = /^(?:@fastify\/|fastify-)autoload\b/;

const create: CallRule = (_, run) => {
  const app = run.make(INSTANCE);
  run.serve(app);
  return app;
};

export const rules: Rules = {
  calls: {
    "fastify{,.fastify,.Fastify,.default}": create,
    [`${INSTANCE}.{all,${VERBS.slice(1)}`](call, run) {
      const options = call.arg(1).isCollection ? call.arg(1) : ABSENT;
      return addRoute(
        call,
        run,
        methodOf(call.word),
        call.arg(0),
        options,
        call.arg(options.isGiven || call.args.length > 2 ? 2 : 1),
      );
    },
    [`${INSTANCE}.route`](call, run) {
      const options = call.arg(0);
      const path = options.field("path").isGiven ? options.field("path") : run.member(options, "url");
      return addRoute(call, run, run.member(options, "method"), path, options, ABSENT);
    },
    [`${INSTANCE}.register`]({ receiver, args: [plugin = ABSENT, options = ABSENT] }, run) {
      register(run, receiver, plugin, options);
      return receiver;
    },
    "*.register"(call, run) {
      if (
        !call.hasReceiver ||
        !call.arg(1).peek() ||
        !call.arg(1).field("dir").isGiven ||
        !AUTOLOAD.test(call.arg(0).name)
      )
        return;
      // Under fastify-cli, nothing in the repository makes the application.
      const app = call.receiver.object?.isMade ? call.receiver : run.shared(INSTANCE);
      if (app !== call.receiver) run.serve(app);
      autoload(run, app, call.arg(1));
      return app;
    },
    [`${INSTANCE}.addHook`](call, run) {
      if (HOOKS.includes(call.arg(0).text)) run.guard(call.receiver, [call.arg(1)]);
      return call.receiver;
    },
    [`${INSTANCE}.{withTypeProvider,decorate,decorateRequest,decorateReply,addSchema,setErrorHandler,setNotFoundHandler,setValidatorCompiler,setSerializerCompiler}`]:
      ({ receiver }) => receiver,
    [`${INSTANCE}.inject`]: inject,
    // A test often gets its application from a helper that cannot be followed. The options are then the proof.
    "*.inject": (call, run) =>
      run.isTest && call.arg(0).peek() && call.arg(0).field("url").isGiven ? inject(call, run) : undefined,
    [`light-my-request.Chain.${VERBS}`]: (call, run) => run.request(call.word, call.arg(0)),
  },
};

function addRoute(call: Call, run: Run, methods: Texts, path: Value, options: Value, handler: Value): Value {
  run.route(call.receiver, {
    methods,
    path,
    handler: handler.isGiven ? handler : options.field("handler"),
    guards: HOOKS.flatMap((hook) => options.field(hook).items()),
  });
  return call.receiver;
}

function inject(call: Call, run: Run): Value {
  const options = call.arg(0);
  const method = options.field("method");
  if (options.isGiven)
    run.request(method.isGiven ? method : "GET", options.isCollection ? options.field("url") : options);
  return run.make("light-my-request.Chain");
}
