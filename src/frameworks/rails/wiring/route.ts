/** Declares one route: works out its path, name, action and guards from its scope and its own options. */
import { getOrMake } from "../../../base/collections.ts";
import type { Run, Texts } from "../../wiring/rules.ts";
import { hasHole, type Value } from "../../wiring/value.ts";
import { controllerAt, guardsOf } from "./controllers.ts";
import { templatesOfAction } from "./renders.ts";
import { methodOf, type Options } from "./ruby.ts";
import { constraintsIn, isStandard, joined, nameIn, nested, partOf, type Scope } from "./scope.ts";

export interface Declared {
  readonly methods: Texts;
  /** A symbol names an action, and a string is a path that may also name one. */
  readonly written: string;
  readonly isSymbol: boolean;
  readonly options: Options;
}

export const REDIRECT = "ActionDispatch.Routing.Redirect";

export function addRoute(run: Run, outer: Scope, declared: Declared): void {
  const { methods, written, isSymbol, options } = declared;
  const scope = placeOf(outer, options.get("on")?.text);
  const word = /^[\w/-]+$/.test(written) ? written : "";
  const ownPath = isStandard(scope, written) ? "" : (scope.pathNames.get(written) ?? written);
  const whole = joined("/", scope.path, isSymbol ? (options.get("path")?.text ?? ownPath) : written);
  const path = whole.replace(/\.:format$/, "");
  const names = namesOf(scope, word, options.get("as"));
  const guards = [...scope.guards, ...constraintsIn(options)];
  const to = options.get("to") ?? scope.options.get("to");
  if (to?.isGiven && to.shape.kind !== "text") {
    const isRedirect = to.name === REDIRECT;
    const route = run.route(scope.set.router, {
      methods,
      path,
      name: names,
      guards,
      handler: isRedirect ? undefined : to,
    });
    const target = isRedirect ? to.field("to").text.replace(/%\{/g, "{") : "";
    if (target.startsWith("/")) run.request("GET", target, { from: route });
    return;
  }

  const [controllerPath, action] = endpointOf(scope, declared, to?.text);
  const isKnown = controllerPath !== "" && action !== "" && !hasHole(controllerPath + action);
  const controller = isKnown
    ? getOrMake(scope.set.controllers, controllerPath, () => controllerAt(run, controllerPath))
    : undefined;
  const method = controller && methodOf(run, controller.type, action);
  // An action needs no method if it has a template, or if a gem's controller supplies it.
  const templates = controller && !method ? templatesOfAction(run, controller.type, action) : [];
  const isInherited =
    controller &&
    !method &&
    run.supertypesOf(controller.type).some(({ name, declaration }) => !declaration && /Controller$/.test(name));
  const route = run.route(scope.set.router, {
    methods,
    path,
    name: isKnown ? [...names, `${controllerPath}#${action}`] : names,
    handler: method ?? (templates.length > 0 || isInherited ? controller?.type : undefined),
    guards: controller ? [...guards, ...guardsOf(controller, action)] : guards,
  });
  for (const file of templates) run.link("renders", { file }, { from: route });
}

function placeOf(scope: Scope, on: string | undefined): Scope {
  if (on === "member" || on === "collection" || on === "new") return partOf(scope, on);
  return scope.level === "resource" ? partOf(scope, "member") : nested(scope);
}

/** A name that Rails makes up goes only to the first route that would have it. */
function namesOf(scope: Scope, word: string, as: Value | undefined): string[] {
  const { names, proxy } = scope.set;
  if (as ? as.isTrue === false && as.shape.kind !== "text" : word === "" && scope.resource) return [];
  const own = as?.text ?? (isStandard(scope, word) ? "" : word);
  const name = nameIn(scope, own.replace(/^\/+|\/+$/g, "").replace(/[/-]/g, "_"));
  if (!/^[a-z_]/i.test(name) || (!as && names.has(name))) return [];
  names.add(name);
  return proxy ? [name, `${proxy}.${name}`] : [name];
}

function endpointOf(scope: Scope, { written, isSymbol, options }: Declared, to: string | undefined): [string, string] {
  const stated =
    (options.get("action") ?? options.get("defaults")?.field("action"))?.text || scope.options.get("action")?.text;
  const bare = written.replace(/\(\.:format\)$/, "").replaceAll("-", "_");
  // `get "photos/search"` names both.
  const implied = !isSymbol && !stated ? /^\/?(\w+(?:\/\w+)*)\/(\w+)$/.exec(bare)?.slice(1) : undefined;
  const own = options.get("controller")?.text ?? scope.controller;
  const [controller = "", action = ""] = to?.includes("#")
    ? to.split("#")
    : !to && implied
      ? implied
      : [own, to || stated || (/^\w+$/.test(bare) ? bare : "")];
  return [controller.startsWith("/") ? controller.slice(1) : joined("/", scope.module, controller), action];
}
