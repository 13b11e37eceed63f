/** The language of `config/routes.rb`. */
import { folderOf, joinPath, pathIn } from "../../../base/paths.ts";
import { Attached } from "../../wiring/attached.ts";
import type { Call } from "../../wiring/call.ts";
import type { CallRule, Run } from "../../wiring/rules.ts";
import { ABSENT, collection, hasHole, text, type Value } from "../../wiring/value.ts";
import { applicationAround } from "../application.ts";
import { plural, singular, underscored } from "../inflections.ts";
import { addRoute, REDIRECT } from "./route.ts";
import { blockOf, descendsFrom, isSymbol, type Options, optionsOf } from "./ruby.ts";
import { joined, nested, type Part, partOf, type Scope, scoped, topScope } from "./scope.ts";

type ScopedRule = (call: Call, run: Run, scope: Scope) => void;

const MAPPER = "ActionDispatch.Routing.Mapper";
const ACTIONS: readonly (readonly [action: string, part: Part, methods: readonly string[]])[] = [
  ["index", "collection", ["GET"]],
  ["create", "collection", ["POST"]],
  ["new", "new", ["GET"]],
  ["edit", "member", ["GET"]],
  ["show", "member", ["GET"]],
  ["update", "member", ["PATCH", "PUT"]],
  ["destroy", "member", ["DELETE"]],
];
/** Any other option of a resource is that of a scope around it. */
const OF_RESOURCE = ["as", "controller", "path", "only", "except", "param", "concerns", "shallow"];

const scopes = new Attached<Scope>();

const drawAll: CallRule = (call, run) => {
  const routes = call.receiver.source.call;
  const block = blockOf(call);
  if (routes?.word !== "routes" || !block) return;
  const owner = routes.receiver;
  const engine = engineOf(run, owner);
  const type = owner.declaration;
  // An initializer of an engine or a railtie is given the application.
  const isApplication = type
    ? descendsFrom(run, type, /^Rails\.Application$/)
    : owner.name === "Rails.Application" ||
      (run.place.kind === "class" && descendsFrom(run, run.place, /^Rails\.(?:Engine|Railtie)$/));
  if (!engine && !isApplication) return;
  const router = engine ?? run.make("Rails.Application");
  if (!engine) run.serve(router);
  const root = applicationAround(run.project, run.path) ?? folderOf(folderOf(run.path));
  const isolated =
    type &&
    run
      .callsInBodyOf(type)
      .find(({ word }) => word === "isolate_namespace")
      ?.arg(0).declaration;
  const module = isolated ? underscored(run.qualifiedNameOf(isolated)) : "";
  const set = {
    router,
    root,
    proxy: module.replaceAll("/", "_"),
    isApi: /^\s*config\.api_only\s*=\s*true/m.test(run.project.text(pathIn(root, "config/application.rb")) ?? ""),
    names: new Set<string>(),
    concerns: new Map(),
    controllers: new Map(),
  };
  return enter(run, block, topScope(set, module));
};

const match: ScopedRule = (call, run, scope) => {
  const options = optionsOf(call);
  const paths = call.args.filter((each) => !each.entries().some(({ name }) => name));
  if (paths.length === 0) {
    // `get "about" => "pages#about"`
    const [[path, to] = ["", ABSENT]] = options;
    const isController = to.shape.kind === "text" && !to.text.includes("#");
    options.set(isSymbol(to) ? "action" : isController ? "controller" : "to", to);
    paths.push(text(path));
  }
  const via = call.word === "match" ? (options.get("via") ?? scope.options.get("via"))?.texts() : [call.word];
  const methods = (via ?? []).map((each) => (each === "all" ? "ANY" : each));
  for (const path of paths)
    for (const written of path.texts()) addRoute(run, scope, { methods, written, isSymbol: isSymbol(path), options });
};

const root: ScopedRule = (call, run, scope) => {
  const [to] = call.args.filter((each) => !each.isCollection);
  const options = new Map([["as", text("root")], ...optionsOf(call), ...(to ? [["to", to] as const] : [])]);
  const inner: Scope = scope.level === "resources" ? { ...partOf(scope, "collection"), level: "root" } : scope;
  addRoute(run, inner, { methods: options.get("via") ?? "GET", written: "/", isSymbol: false, options });
};

const resources: ScopedRule = (call, run, outer) => {
  const options = optionsOf(call);
  const isShallow = options.get("shallow")?.isTrue;
  const within = nested(isShallow ? { ...outer, isShallow } : outer);
  const around = scoped(within, new Map([...options].filter(([key]) => !OF_RESOURCE.includes(key))));
  const names = call.args.filter((each) => !each.entries().some(({ name }) => name)).flatMap((each) => each.texts());
  for (const name of names) {
    const scope = resourceIn({ ...around, isShallow: isShallow ?? around.isShallow }, call.word, name, options);
    enter(run, blockOf(call), scope);
    applyConcerns(run, scope, options.get("concerns")?.texts() ?? [], collection([]));
    for (const [written, part, methods] of actionsOf(scope, options))
      addRoute(run, partOf(scope, part), { methods, written, isSymbol: true, options: new Map() });
  }
};

const namespace: ScopedRule = (call, run, scope) => {
  const [options, name] = [optionsOf(call), call.arg(0)];
  const [path, as] = [options.get("path") ?? name, options.get("as") ?? name];
  const defaults = Object.entries({ module: name, path, as, shallow_path: path, shallow_prefix: as });
  enter(run, blockOf(call), scoped(nested(scope), new Map([...defaults, ...options])));
};

const mount: ScopedRule = (call, run, scope) => {
  const options = optionsOf(call);
  const pair = call.all.entries().find(({ key }) => key);
  const app = pair?.key ?? call.arg(0);
  const path = joined("/", scope.path, (pair?.value ?? options.get("at"))?.text);
  const engine = engineOf(run, app);
  if (engine) run.mount(scope.set.router, engine, { path, guards: scope.guards });
  if (!app.declaration)
    run.gap(`the routes that are mounted at /${path.split("/").filter(Boolean).join("/")} lie outside the repository`);
  else if (!engine) run.route(scope.set.router, { path: `${path}(/*path)`, handler: app, guards: scope.guards });
};

const draw: ScopedRule = (call, run, scope) => {
  const name = call.arg(0).text;
  const path = joinPath(scope.set.root, "config/routes", `${name}.rb`);
  if (!path || hasHole(name) || !run.project.hasFile(path)) run.gap(`the file of routes "${name}" was not found`);
  else run.runFile(path, { self: run.make(MAPPER) });
};

const SCOPED: Readonly<Record<string, ScopedRule>> = {
  "{get,post,put,patch,delete,options,match}": match,
  "{resources,resource}": resources,
  root,
  namespace,
  mount,
  draw,
  "{scope,with_options}"(call, run, scope) {
    const path = call.args.filter((each) => !each.isCollection).map((each) => each.text);
    const options = optionsOf(call);
    if (path.length > 0) options.set("path", text(path.join("/")));
    enter(run, blockOf(call), scoped(scope, options), [run.make(MAPPER)]);
  },
  "{member,collection,new}": (call, run, scope) => enter(run, blockOf(call), partOf(scope, call.word as Part)),
  nested: (call, run, scope) => enter(run, blockOf(call), nested(scope)),
  shallow: (call, run, scope) => enter(run, blockOf(call), { ...scope, isShallow: true }),
  "{controller,constraints}": (call, run, scope) =>
    enter(run, blockOf(call), scoped(scope, new Map([[call.word, call.arg(0)]]))),
  "{defaults,devise_scope,as}": (call, run, scope) => enter(run, blockOf(call), scope),
  "{authenticate,authenticated,unauthenticated}": (call, run, scope) =>
    enter(run, blockOf(call), { ...scope, guards: [...scope.guards, call.word] }),
  concern: (call, run, { set }) => set.concerns.set(call.arg(0).text, blockOf(call) ?? run.member(call.arg(1), "call")),
  concerns(call, run, scope) {
    const options = collection([...optionsOf(call)].map(([name, value]) => ({ name, value })));
    applyConcerns(
      run,
      scope,
      call.args.flatMap((each) => each.texts()),
      options,
    );
  },
  "{devise_for,mount_devise_token_auth_for,use_doorkeeper,instance_eval}": (call, run) =>
    run.gap(`the routes that \`${call.word}\` adds could not be followed`),
};

export const MAPPER_RULES: Readonly<Record<string, CallRule>> = {
  "*.{draw,prepend,append}": drawAll,
  [`${MAPPER}.redirect`]: (call, run) => run.make(REDIRECT, { to: call.arg(0, "path") }),
  ...Object.fromEntries(
    Object.entries(SCOPED).map(([words, rule]): [string, CallRule] => [
      `${MAPPER}.${words}`,
      (call, run) => {
        const scope = scopes.on(run.ambient);
        if (scope) rule(call, run, scope);
      },
    ]),
  ),
};

function enter(run: Run, block: Value | undefined, scope: Scope, args: readonly Value[] = []): Value | undefined {
  return block && run.invoke(block, args, { self: run.make(MAPPER), ambient: scopes.make(run, "scope", scope) });
}

/** The same router wherever an engine is drawn or mounted. A gem's is known only by its name. */
function engineOf(run: Run, value: Value): Value | undefined {
  const { declaration, name } = value;
  if (!declaration) return /\.Engine$/.test(name) ? run.shared(name) : undefined;
  return descendsFrom(run, declaration, /^Rails\.Engine$/) ? run.instanceOf(declaration) : undefined;
}

function resourceIn(scope: Scope, word: string, name: string, options: Options): Scope {
  const as = options.get("as")?.text || name;
  const path = options.get("path")?.isGiven ? (options.get("path")?.text ?? "") : name;
  const controller = options.get("controller")?.text;
  if (word === "resource") {
    const resource = { path, parameter: "", memberName: as, collectionName: as };
    return { ...scope, level: "resource", controller: controller ?? plural(name), resource };
  }
  const memberName = singular(as);
  const collectionName = memberName === as ? `${as}_index` : as;
  const resource = { path, parameter: options.get("param")?.text ?? "id", memberName, collectionName };
  return { ...scope, level: "resources", controller: controller ?? name, resource };
}

function actionsOf(scope: Scope, own: Options): typeof ACTIONS {
  const options = own.has("only") || own.has("except") ? own : scope.options;
  const [only, except] = [options.get("only"), options.get("except")];
  const isWanted = (action: string): boolean =>
    only?.isGiven ? only.texts().includes(action) : !scope.set.isApi || (action !== "new" && action !== "edit");
  const actions = ACTIONS.filter(([action]) => isWanted(action) && !except?.texts().includes(action));
  if (scope.level === "resources") return actions;
  // The name of a singular resource goes to `show` before `create`.
  return [...actions.filter(([, part]) => part !== "collection"), ...actions.filter(([action]) => action === "create")];
}

function applyConcerns(run: Run, scope: Scope, names: readonly string[], options: Value): void {
  for (const name of names) {
    const concern = scope.set.concerns.get(name);
    if (concern?.shape.kind !== "function") run.gap(`the concern "${name}" could not be followed`);
    else if (!concern.declaration) enter(run, concern, scope, [options]);
    else run.invoke(concern, [run.make(MAPPER), options], { ambient: scopes.make(run, "scope", scope) });
  }
}
