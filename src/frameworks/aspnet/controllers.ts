/** Finds the actions of a controller, and the routes that its attributes give them. */
import type { Declaration } from "../../syntax/facts/facts.ts";
import { firstFound, hierarchyOf, isConcrete, methodsOf, type Overrides } from "../wiring/classes.ts";
import type { Run } from "../wiring/rules.ts";
import { type Attribute, attributesOn, guardsIn, MVC, ofKind, type Routing, routingsOn } from "./attributes.ts";

export type RouteValues = Readonly<Record<"controller" | "action" | "area", string>>;

export function routeController(type: Declaration, run: Run): void {
  if (run.isTest || !isConcrete(type) || type.typeParameters?.length || type.parent?.kind === "class") return;
  // Any part of a partial class may make it public.
  if (type.visibility !== "public" && !type.open) return;
  if (!type.name.endsWith("Controller") && !type.supertypes?.length && run.annotationsOf(type).length === 0) return;
  const classes = classesOf(type, run);
  const inherited = classes.toReversed().flatMap((each) => attributesOn(each, run));
  if (ofKind(inherited, "NonController").length > 0) return;
  const outer = firstFound(classes, (each) => routingsOn(each, run));
  const isMarked =
    ofKind(inherited, "Controller", "ApiController").length > 0 ||
    run.supertypesOf(type).some(({ name }) => name === `${MVC}.ControllerBase`);

  const router = run.make("controller");
  run.serve(router);
  for (const all of methodsOf(type, run)) {
    const [handler] = all;
    const overrides = all.filter(({ parent }) => parent?.kind === "class");
    const attributes = overrides.flatMap((each) => attributesOn(each, run));
    const own = firstFound(overrides, (each) => routingsOn(each, run));
    // A base class in a library is not seen, so an attribute on a method is proof enough.
    if (!isAction(all, attributes) || (own.length === 0 && (!isMarked || overrides.at(-1)?.overrides))) continue;
    const values = routeValuesOf(type, handler, [...inherited, ...attributes]);
    const versions = versionsOf([ofKind(attributes, "MapToApiVersion", "ApiVersion"), ofKind(inherited, "ApiVersion")]);
    const guards = guardsIn([...inherited, ...attributes]);
    for (const { template, methods, site } of selectorsOf(own, {
      template: undefined,
      methods: [],
      site: run.siteOf(handler),
    })) {
      const templates = combined(outer, template).map((each) => withTokens(each, values));
      const path = templates.flatMap((each) => versions.map((version) => each.replace(VERSION, version)));
      run.route(router, { methods, path, handler, guards, site, tags: path.length > 0 ? undefined : values });
    }
  }
}

export function classesOf(type: Declaration, run: Run): Declaration[] {
  return hierarchyOf(type, run).filter(({ kind }) => kind === "class");
}

/** `attributes` come outermost first. */
export function routeValuesOf(type: Declaration, action: Declaration, attributes: readonly Attribute[]): RouteValues {
  const given = (kind: string): string | undefined => ofKind(attributes, kind).at(-1)?.arg(0).text;
  return {
    controller: type.name.replace(/Controller$/, ""),
    action: given("ActionName") ?? action.name.replace(/(?<=.)Async$/, ""),
    area: given("Area") ?? "",
  };
}

const VERSION = /\{\w+:apiVersion\}/i;

function isAction([method]: Overrides, attributes: readonly Attribute[]): boolean {
  const { visibility, parent, typeParameters, name } = method;
  const isCallable = visibility === "public" && parent?.kind === "class" && !typeParameters?.length;
  return isCallable && name !== "Dispose" && ofKind(attributes, "NonAction").length === 0;
}

/** An attribute that has only methods restricts those that have only a template. Without any of those it is a route itself. */
function selectorsOf(routings: readonly Routing[], plain: Routing): Routing[] {
  const silent = routings.filter(({ template }) => template === undefined);
  const methods = silent.flatMap((each) => each.methods);
  const written = routings.filter(({ template }) => template !== undefined);
  const selectors = written.map((each) => (each.methods.length > 0 ? each : { ...each, methods }));
  const isTaken = written.some((each) => each.methods.length === 0) || (written.length > 0 && silent.length === 0);
  return isTaken ? selectors : [...selectors, { ...(silent[0] ?? plain), methods }];
}

/** None for an action that is routed by convention. */
function combined(outer: readonly Routing[], own: string | undefined): string[] {
  if (own !== undefined && (outer.length === 0 || /^~?\//.test(own))) return [own.replace(/^~/, "")];
  return outer.map(({ template = "" }) => `${template.replace(/^~/, "")}/${own ?? ""}`);
}

/** Brackets and braces are doubled where they are not tokens or parameters. */
function withTokens(template: string, values: Readonly<Record<string, string>>): string {
  return template
    .replace(/\{\{[^{}]*\}\}/g, "")
    .replace(/(?<!\[)\[(controller|action|area)\]/gi, (_, key: string) => values[key.toLowerCase()] ?? "");
}

/** Replacements for the version's parameter. In a path, `1` stands for version 1.0. */
function versionsOf(sources: readonly (readonly Attribute["call"][])[]): string[] {
  const calls = sources.find(({ length }) => length > 0);
  return (
    calls?.map(({ args }) =>
      args
        .map(({ text }) => text)
        .join(".")
        .replace(/\.0$/, ""),
    ) ?? ["$&"]
  );
}
