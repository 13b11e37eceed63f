/** Flask-RESTful and Flask-RESTX: an `Api` holds resources, and in RESTX also namespaces of them. */
import type { Call } from "../wiring/call.ts";
import type { CallRule, Run } from "../wiring/rules.ts";
import { list, type Value } from "../wiring/value.ts";
import { addView, verbsIn } from "./views.ts";

const API = "{flask_restful,flask_restx}.Api";
const HOLDER = "{flask_restful.Api,flask_restx.Api,flask_restx.Namespace}";

export const resourceCalls: Readonly<Record<string, CallRule>> = {
  [API](call, run) {
    const api = run.make(call.name.startsWith("flask_restx") ? "flask_restx.Api" : "flask_restful.Api");
    run.prefix(api, call.name.startsWith("flask_restful") ? call.arg(1, "prefix") : call.option("prefix"));
    run.guard(api, call.option("decorators").items());
    if (call.arg(0, "app").isGiven) run.mount(call.arg(0, "app"), api);
    return api;
  },
  [`${API}.init_app`]: (call, run) => run.mount(call.arg(0, "app"), call.receiver),
  "flask_restx.Namespace": makeNamespace,
  "flask_restx.Api.namespace"(call, run) {
    const namespace = makeNamespace(call, run);
    run.mount(call.receiver, namespace);
    return namespace;
  },
  "flask_restx.Api.add_namespace"(call, run) {
    const path = call.arg(1, "path");
    run.mount(call.receiver, call.arg(0, "ns"), { path, replacesPrefix: path.isGiven });
  },
  [`${HOLDER}.add_resource`]: (call, run) => addResource(call, call.arg(0, "resource"), call.args.slice(1), run),
  [`${HOLDER}.{route,resource}`](call, run) {
    if (call.target) addResource(call, run.valueOf(call.target), call.args, run);
  },
};

function makeNamespace(call: Call, run: Run): Value {
  const [namespace, name, path] = [run.make("flask_restx.Namespace"), call.arg(0, "name"), call.arg(2, "path")];
  run.prefix(namespace, (path.isGiven ? path : name).text.replace(/\/$/, ""), `${name.text}_`);
  run.guard(namespace, call.option("decorators").items());
  return namespace;
}

function addResource(call: Call, resource: Value, paths: readonly Value[], run: Run): void {
  const written = resource.declaration?.name ?? "";
  const usual = call.name.startsWith("flask_restx")
    ? written.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=.)(?=[A-Z][a-z])/g, "_")
    : written;
  const name = call.option("endpoint").literal ?? usual.toLowerCase();
  addView(call.receiver, { path: list(paths), name, methods: verbsIn(call.option("methods")) }, resource, 0, run);
}
