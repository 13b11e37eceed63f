/** Flask, and Quart, APIFlask and flask-smorest, which follow it: applications, blueprints, test clients and templates. */
import { renders } from "../jinja/renders.ts";
import { clientCalls, nameRoute } from "../python-http/clients.ts";
import { Call } from "../wiring/call.ts";
import type { CallRule, Rules, Run } from "../wiring/rules.ts";
import { list, type Value } from "../wiring/value.ts";
import { resourceCalls } from "./resources.ts";
import { addView, verbsIn } from "./views.ts";

const APPS = "flask.Flask,flask.app.Flask,quart.Quart,apiflask.APIFlask";
const BLUEPRINTS =
  "flask.Blueprint,flask.blueprints.Blueprint,quart.Blueprint,apiflask.APIBlueprint,flask_smorest.Blueprint";
const ROUTER = `{${APPS},${BLUEPRINTS}}`;
const CLIENT = "flask.testing.FlaskClient";

const route: CallRule = (call, run) => {
  // Called as a function, it gives the decorator.
  if (!call.target) return run.make("flask.route", { router: call.receiver, args: call.all });
  const view = run.valueOf(call.target);
  addRule(call, view, call.option("endpoint"), call.site.line, run);
  return undefined;
};

export const rules: Rules = {
  hasTrailingSlashes: true,
  calls: {
    ...resourceCalls,
    ...clientCalls(CLIENT),
    [`{${APPS}}`](_, run) {
      const app = run.make("flask.Flask");
      serve(app, run);
      return app;
    },
    [`{${BLUEPRINTS}}`](call, run) {
      const blueprint = run.make("flask.Blueprint", { name: call.arg(0, "name") });
      run.prefix(blueprint, call.option("url_prefix"), `${call.arg(0, "name").text}.`);
      return blueprint;
    },
    [`${ROUTER}.{route,websocket,get,post,put,patch,delete}`]: route,
    "flask.route()"(call, run) {
      const [router, all] = [call.callee.field("router"), call.callee.field("args")];
      addRule(new Call({ ...call, receiver: router, all }), call.arg(0), all.field("endpoint"), 0, run);
    },
    [`${ROUTER}.add_url_rule`]: (call, run) => addRule(call, call.arg(2, "view_func"), call.arg(1, "endpoint"), 0, run),
    [`{${APPS},${BLUEPRINTS},flask_smorest.Api}.register_blueprint`](call, run) {
      const path = call.option("url_prefix");
      if (isApp(call.receiver)) serve(call.receiver, run);
      run.mount(call.receiver, call.arg(0, "blueprint"), { path, replacesPrefix: path.isGiven });
    },
    "flask_smorest.Api"(_, run) {
      const api = run.make("flask_smorest.Api");
      serve(api, run);
      return api;
    },
    [`${ROUTER}.before_request`]: (call, run) => run.guard(call.receiver, [call.target ?? call.arg(0)]),
    [`{${BLUEPRINTS}}.before_app_request`]: (call, run) => run.guard(everyApp(run), [call.target ?? call.arg(0)]),
    [`{${APPS}}.config.from_object`](call) {
      call.receiver.object?.fields.set(" sources", list([call.arg(0), ...call.receiver.field(" sources").items()]));
    },
    // An application that a test is handed often has no known type.
    "*.test_client": (call, run) => (call.callee.declaration ? undefined : run.make(CLIENT)),
    [`{flask,flask.helpers,quart,${APPS}}.url_for`]: (call, run) =>
      nameRoute(
        call
          .arg(0, "endpoint")
          .texts()
          .flatMap((name) => wholeName(name, run)),
        run,
      ),
    "{flask,flask.templating,quart}.{render,stream}_template": (call, run) =>
      renders(call.arg(0, "template_name_or_list"), run),
  },
  reads: {
    [`{${APPS}}.config.*`]: (config, name, run) =>
      config
        .field(" sources")
        .items()
        .map((source) => run.member(source, name))
        .find(({ literal }) => literal !== undefined),
  },
};

function addRule(call: Call, view: Value, endpoint: Value, line: number, run: Run): void {
  const methods = /^(?:get|post|put|patch|delete)$/.test(call.word) ? [call.word] : verbsIn(call.option("methods"));
  if (isApp(call.receiver)) serve(call.receiver, run);
  addView(call.receiver, { path: call.arg(0, "rule"), methods, name: endpoint.literal }, view, line, run);
}

/** An application that is known only by its type is served too. */
function isApp({ name }: Value): boolean {
  return APPS.split(",").includes(name);
}

function serve(app: Value, run: Run): void {
  run.serve(everyApp(run));
  run.mount(everyApp(run), app);
}

/** Holds what a blueprint adds to whichever application it is registered on. */
function everyApp(run: Run): Value {
  return run.shared("flask applications");
}

/** A name that starts with a dot is in the blueprint of the view at hand. Static files have no route of ours. */
function wholeName(name: string, run: Run): string[] {
  if (/(?:^|\.)static$/.test(name)) return [];
  if (!name.startsWith(".")) return [name];
  const routers = run.annotationsOf(run.place).map(({ receiver }) => receiver);
  const blueprint = routers.find((router) => router.name === "flask.Blueprint")?.field("name").literal;
  return [blueprint ? blueprint + name : routers.some(isApp) ? name.slice(1) : name];
}
