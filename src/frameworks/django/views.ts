/** Gives the routes of a view: a function, `as_view()` of a class, or either inside decorators. */
import { lastSegment } from "../../graph/ids.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import { renders } from "../jinja/renders.ts";
import type { Call } from "../wiring/call.ts";
import type { RouteSpec, Run, Target } from "../wiring/rules.ts";
import { ABSENT, type Value } from "../wiring/value.ts";
import { attributeOf, callBehind, guardOf, METHODS, memberNamed, routeToClass } from "../wiring/views.ts";
import { methodsOfLibraryClass } from "./library-views.ts";
import { guardNamed, settingNamed } from "./settings.ts";

/** A class, with the options that take the place of its attributes. */
export interface ClassView {
  readonly type: Value;
  option(name: string): Value;
}

const MAX_WRAPPERS = 8;
/** These describe a view, and do nothing before it runs. */
const DESCRIPTIVE = /^(?:rest_framework\.decorators|drf_spectacular|drf_yasg|typing|typing_extensions|builtins)\./;
/** What these give is looked up as the program runs, and may well be in the repository. */
export const BY_NAME = /^(?:django\.apps|django\.utils\.module_loading|importlib|builtins)\./;
const POLICIES = ["authentication_classes", "permission_classes", "throttle_classes"];

export function addView(router: Value, spec: RouteSpec, view: Value, run: Run, depth = 0): void {
  const call = callBehind(view);
  const wrapped = depth < MAX_WRAPPERS && call?.word !== "as_view" ? call?.args.find(isView) : undefined;
  if (call && wrapped) {
    const guards = [...(spec.guards ?? []), guardOf(callBehind(call.callee) ?? call)];
    addView(router, { ...spec, guards }, wrapped, run, depth + 1);
  } else if (call?.word === "as_view") {
    const actions = call.arg(0, "actions").entries();
    const own = { type: call.receiver, option: (name: string) => call.option(name) };
    const named = actions.map(({ name = "", value }) => [name, value.text] as const);
    addClass(router, spec, own, actions.length > 0 ? named : METHODS.map((verb) => [verb, verb]), run);
  } else addFunction(router, spec, view, run);
}

/** `actions` pair verbs with the names of methods. Those that the class does not have are passed over. */
export function addClass(
  router: Value,
  spec: RouteSpec,
  view: ClassView,
  actions: readonly (readonly [string, string])[],
  run: Run,
): void {
  const type = view.type.declaration;
  const bases = type ? run.supertypesOf(type) : [{ name: view.type.name, declaration: undefined }];
  const outside = bases.flatMap(({ name, declaration }) => (declaration ? [] : name));
  const inherited = outside.map(methodsOfLibraryClass);
  const attribute = (name: string): Value =>
    view.option(name).isGiven || !type ? view.option(name) : attributeOf(type, name, run);
  const own = (name: string): Declaration | undefined => type && memberNamed(type, name, run);
  const isOpen = inherited.includes(undefined);
  const allowed = attribute("http_method_names");
  const answered = actions.filter(
    ([verb, name]) =>
      (own(name) || inherited.some((names) => names?.includes(name)) || (isOpen && verb !== name)) &&
      (!allowed.isCollection || allowed.texts().includes(verb)),
  );
  const isRest = outside.some((name) => name.startsWith("rest_framework"));
  const add = (methods: string, name: string): void => {
    const method = own(name);
    const guards = [
      ...(spec.guards ?? []),
      ...(type ? classGuards(type, name, run) : []),
      ...(isRest ? policies(attribute, run) : []),
      ...(method ? decoratorsOf(method, run) : []),
    ];
    const route = routeToClass(router, { ...spec, methods, guards }, { type, method }, run);
    renders(view.option("template_name"), run, { from: route });
  };
  for (const [verb, name] of answered) add(verb, name);
  // The verbs of another library's view are not known, and `dispatch` may answer any.
  if (actions.every(([verb, name]) => verb === name) && (isOpen || answered.length === 0)) add("ANY", "dispatch");
}

function addFunction(router: Value, spec: RouteSpec, view: Value, run: Run): void {
  const { declaration, shape } = view;
  const marks = declaration && shape.kind === "function" ? run.annotationsOf(declaration) : [];
  const mark = (word: string): Call | undefined =>
    marks.find(({ name }) => name === `rest_framework.decorators.${word}`);
  const verbs = mark("api_view")?.arg(0, "http_method_names");
  const guards = [
    ...(spec.guards ?? []),
    ...(verbs ? policies((name) => mark(name)?.arg(0) ?? ABSENT, run) : []),
    ...marks.flatMap(guardsOfMark),
  ];
  const methods = verbs && (verbs.isGiven ? verbs.texts().filter((verb) => !/^(?:head|options)$/i.test(verb)) : "GET");
  run.route(router, { ...spec, methods, guards, handler: view });
  if (!declaration && !view.options().some(isKnown))
    run.gap("a view could not be followed, so this may stand for more routes than are listed");
}

/** A function of the repository, or something that a library names. */
function isKnown({ shape, name }: Value): boolean {
  return shape.kind === "function" || (name !== "" && !BY_NAME.test(name));
}

function isView(value: Value): boolean {
  const call = callBehind(value);
  return call ? call.word === "as_view" || call.args.some(isView) : value.shape.kind === "function";
}

/** What runs before any method: decorators on the classes and on `dispatch`, and the mixins that check access. */
function classGuards(type: Declaration, method: string, run: Run): Target[] {
  const bases = run.supertypesOf(type);
  const dispatchers = run.membersOf(type).filter(({ name }) => name === "dispatch");
  const isCheck = (name: string): boolean => /(?:Required|PassesTest)Mixin$/.test(name);
  const guards = [{ name: "", declaration: type }, ...bases].flatMap(({ name, declaration }): Target[] => {
    if (!declaration) return isCheck(name) ? [lastSegment(name)] : [];
    const marks = run.annotationsOf(declaration).filter((mark) => {
      return mark.word === "method_decorator" && ["dispatch", method].includes(mark.arg(1, "name").text);
    });
    const dispatch = dispatchers.find(({ parent }) => parent === declaration);
    const isMixin = declaration !== type && (dispatch !== undefined || isCheck(declaration.name));
    return [
      ...marks.flatMap(guardsOfMark),
      ...(dispatch ? decoratorsOf(dispatch, run) : []),
      ...(isMixin ? [declaration] : []),
    ];
  });
  // A mixin may be named after the one that it extends.
  return guards.filter((guard) => !bases.some(({ declaration }) => declaration?.name === guard));
}

function decoratorsOf(method: Declaration, run: Run): Target[] {
  return run.annotationsOf(method).flatMap(guardsOfMark);
}

function guardsOfMark(mark: Call): Target[] {
  if (mark.name === "django.utils.decorators.method_decorator") return [mark.arg(0, "decorator")];
  return DESCRIPTIVE.test(mark.name) || mark.receiver.source.label === "mapping" ? [] : [guardOf(mark)];
}

/** Those of REST framework, from the view or else from the settings. */
function policies(attribute: (name: string) => Value, run: Run): Target[] {
  const defaults = settingNamed("REST_FRAMEWORK", run) ?? ABSENT;
  return POLICIES.flatMap((name): Target[] => {
    if (attribute(name).isGiven) return attribute(name).items();
    const paths = defaults.field(`DEFAULT_${name.toUpperCase()}`).items();
    return paths.flatMap(({ literal }) => (literal ? guardNamed(literal, run) : []));
  });
}
