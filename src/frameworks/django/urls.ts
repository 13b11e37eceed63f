/** URL configurations. Each pattern is a router, and so is each module that has `urlpatterns`. */
import type { RepoPath } from "../../base/paths.ts";
import type { Call } from "../wiring/call.ts";
import type { CallRule, Run, Texts } from "../wiring/rules.ts";
import { ABSENT, list, text, UNKNOWN, Value } from "../wiring/value.ts";
import { pathsOfPattern } from "./patterns.ts";
import { fileOfModule, guardNamed } from "./settings.ts";
import { addView, BY_NAME } from "./views.ts";

const PATTERN = "django.urls.URLPattern";
const URLS = "django.{urls,urls.conf,conf.urls}";
/** Django's own middleware is in every project, so only that which turns a user away is listed. */
const USUAL_MIDDLEWARE = /^django\.(?!.*LoginRequired)/;

export const urlCalls: Readonly<Record<string, CallRule>> = {
  [`${URLS}.path`]: (call, run) => addPattern(call, call.arg(0, "route"), run),
  [`${URLS}.{re_path,url}`]: (call, run) =>
    addPattern(call, call.arg(0, "route", "regex").texts().flatMap(pathsOfPattern), run),
  // As in Django, it gives the patterns, the application's name and the namespace.
  [`${URLS}.include`](call) {
    const given = call.arg(0, "arg");
    const [patterns = given, app = ABSENT] = isPair(given) ? given.items() : [];
    return list([patterns, text(app.text), text(call.arg(1, "namespace").text)]);
  },
  "django.conf.urls.i18n.i18n_patterns"(call, run) {
    const [router, option] = [run.make(PATTERN), call.option("prefix_default_language")];
    const path = option.isGiven && !option.isTrue ? ["", "{language}/"] : "{language}/";
    for (const pattern of patternsIn(list(call.args))) run.mount(router, pattern, { path });
    return list([router]);
  },
  "django.conf.urls.static.static"(call, run) {
    const [router, prefix] = [run.make(PATTERN), call.arg(0, "prefix").literal];
    if (prefix && !prefix.includes("//")) run.route(router, { path: `${prefix}{*path}`, handler: call.arg(1, "view") });
    return list([router]);
  },
  // Channels serves WebSockets from patterns of their own, or mounts them in another pattern.
  "channels.routing.URLRouter"(call, run) {
    const router = run.make(PATTERN);
    run.serve(router);
    for (const pattern of patternsIn(call.arg(0, "routes"))) mountPattern(router, pattern, {}, run);
    return router;
  },
  "rest_framework.urlpatterns.format_suffix_patterns": (call) => call.arg(0, "urlpatterns"),
};

/** Mounts a file's `urlpatterns`, and serves the module that its `ROOT_URLCONF` names. */
export function readModule(run: Run): void {
  if (run.isTest) return;
  const declarations = run.declarationsIn(run.path).filter(({ local }) => !local);
  const named = (name: string) => declarations.find((each) => each.name === name);
  const [own, root, middleware] = ["urlpatterns", "ROOT_URLCONF", "MIDDLEWARE"].map(named);
  if (own?.parent?.kind === "file")
    for (const pattern of patternsIn(run.valueOf(own))) mountPattern(configurationAt(run.path), pattern, {}, run);
  for (const module of root ? run.valueOf(root).texts() : []) {
    const file = fileOfModule(module, run.path, run);
    if (!file) continue;
    const paths = middleware
      ? run
          .valueOf(middleware)
          .items()
          .flatMap(({ literal }) => literal ?? [])
      : [];
    const guards = paths.filter((path) => !USUAL_MIDDLEWARE.test(path)).map((path) => guardNamed(path, run));
    const configuration = configurationOf(run.moduleAt(file), run);
    run.serve(configuration);
    run.guard(configuration, guards);
  }
}

function addPattern(call: Call, path: Texts, run: Run): Value {
  const [pattern, view] = [run.make(PATTERN), call.arg(1, "view")];
  if (run.isTest) return pattern;
  if (view.isCollection)
    addIncluded(
      pattern,
      path,
      view.entries().map(({ value }) => value),
      run,
    );
  else if (view.source.call?.word === "URLRouter") run.mount(pattern, view, { path });
  else if (view.source.label === "urls" && view.shape.kind !== "function") run.gap(notListed(view.name, path));
  else addView(pattern, { path, name: call.arg(3, "name") }, view, run);
  return pattern;
}

function addIncluded(router: Value, path: Texts, [patterns = ABSENT, app, namespace]: Value[], run: Run): void {
  const module = patterns.shape.kind === "text" ? patterns.text : undefined;
  const file = module && fileOfModule(module, run.path, run);
  if (module && !file) {
    run.gap(notListed(module, path));
    return;
  }
  const source = file ? run.moduleAt(file) : patterns;
  const isModule = source.shape.kind === "module";
  const children = isModule ? [configurationOf(source, run)] : patternsIn(source);
  // A name may start with the namespace or with the application's name.
  const names = [namespace?.text, app?.text, isModule ? run.member(source, "app_name").literal : ""].filter(Boolean);
  for (const name of names.length > 0 ? new Set(names) : [""])
    for (const child of children) mountPattern(router, child, { path, name: name && `${name}:` }, run);
}

/** What another package gives is no pattern that was seen being made. */
function mountPattern(parent: Value, child: Value, spec: { path?: Texts; name?: string }, run: Run): void {
  if (!child.object || child.object.isMade) run.mount(parent, child, spec);
  else if (BY_NAME.test(child.name)) run.mount(parent, UNKNOWN, spec);
  else run.gap(notListed(child.name, spec.path ?? ""));
}

function patternsIn(patterns: Value): Value[] {
  return patterns.items().filter(({ isGiven }) => isGiven);
}

/** That of the module that declares the patterns, which this one may only import. */
function configurationOf(module: Value, run: Run): Value {
  const declaration = run.member(module, "urlpatterns").step()?.source.variable;
  return declaration ? configurationAt(run.siteOf(declaration).path) : UNKNOWN;
}

/** The same object in the module itself and wherever that is included. */
function configurationAt(path: RepoPath): Value {
  return new Value({ kind: "object", id: `urlpatterns ${path}`, name: PATTERN, fields: new Map(), isMade: true });
}

function isPair(value: Value): boolean {
  const items = value.isCollection ? value.entries() : [];
  return items.length === 2 && items[1]?.value.shape.kind === "text";
}

function notListed(name: string, path: Texts): string {
  const [prefix] = path instanceof Value ? path.texts() : [path].flat();
  return `the routes of ${name || "a library"}${prefix ? ` at ${prefix}` : ""} are not in the repository, and are not listed`;
}
