/** JAX-RS, under `javax` and `jakarta`: resources, sub-resource locators, and the interfaces of MicroProfile's REST client. */
import type { Declaration } from "../../syntax/facts/facts.ts";
import { annotationsOn } from "../spring/annotations.ts";
import { GUARD_NAMES, guardsOf } from "../spring/guards.ts";
import type { Call } from "../wiring/call.ts";
import {
  firstFound,
  hierarchyOf,
  isConcrete,
  methodsOf,
  ownAnnotationsOf,
  reportGeneratedApi,
} from "../wiring/classes.ts";
import { addressesOf } from "../wiring/http.ts";
import type { Rules, Run } from "../wiring/rules.ts";
import { type Site, UNKNOWN } from "../wiring/value.ts";
import { adjust, noteApplicationPath, tagsOf } from "./application.ts";

interface Operation {
  /** Absent for a locator, which gives the resource that takes the rest of the path. */
  readonly verb: string | undefined;
  readonly path: string;
  readonly method: Declaration;
  readonly guards: readonly string[];
  readonly site: Site;
}

const PACKAGE = "{javax,jakarta}.ws.rs";
const ANNOTATION = /^(?:javax|jakarta)\.ws\.rs\.(Path|HttpMethod|GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS)$/;
const REST_CLIENT = "org.eclipse.microprofile.rest.client.inject.RegisterRestClient";
/** Locators that each lead twice to the next would double the paths at every level. */
const MAX_RESOURCES = 1000;

export const rules: Rules = {
  names: [`${PACKAGE}.{Path,HttpMethod,GET,POST,PUT,PATCH,DELETE,HEAD,OPTIONS}`, REST_CLIENT, ...GUARD_NAMES],
  calls: { [`${PACKAGE}.ApplicationPath`]: (call, run) => noteApplicationPath(call.arg(0, "value").text, run) },
  adjust,
  onType(type, run) {
    const client = ownAnnotationsOf(type, run).find(({ name }) => name === REST_CLIENT);
    if (!client && !isConcrete(type)) return;
    const root = pathIn(firstFound(hierarchyOf(type, run), (each) => marksOn(each, run)));
    if (client) request(type, client.option("baseUri").literal, root ?? "", run);
    else if (root !== undefined) serve(type, root, run);
    else if (/Resource|Api|Controller|Endpoint/.test(type.name)) reportGeneratedApi(type, run);
  },
};

function request(client: Declaration, base: string | undefined, root: string, run: Run): void {
  for (const { verb, path, method, site } of operationsOf(client, run))
    if (verb) run.request(verb, addressesOf(base, [`${root}/${path}`]), { from: method, site });
}

function serve(type: Declaration, root: string, run: Run): void {
  const router = run.make("resource");
  run.serve(router);
  const tags = tagsOf(run);
  const resources = [{ type, start: root, above: [type], guarded: [] as string[] }];
  for (const { type, start, above, guarded } of resources) {
    for (const { verb, path: own, method, guards: more, site } of operationsOf(type, run)) {
      const [path, guards] = [`${start}/${own}`, [...guarded, ...more]];
      const located = verb ? undefined : resourceOf(method, run);
      if (verb) run.route(router, { methods: verb, path, handler: method, guards, site, tags });
      else if (!located || above.includes(located) || resources.length >= MAX_RESOURCES)
        run.gap(`the resource that ${method.name} locates could not be followed`, site);
      else resources.push({ type: located, start: path, above: [...above, located], guarded: guards });
    }
  }
}

/** A method that has no annotation of JAX-RS takes those of the one that it overrides. */
function operationsOf(type: Declaration, run: Run): Operation[] {
  return methodsOf(type, run).flatMap((overrides) => {
    const marks = firstFound(overrides, (each) => marksOn(each, run));
    const mark = marks.find(({ word }) => word !== "Path");
    const site = (mark ?? marks[0])?.site;
    if (!site) return [];
    const verb = mark?.word === "HttpMethod" ? mark.arg(0, "value").text : mark?.word;
    const [method] = overrides;
    return { verb, path: pathIn(marks) ?? "", method, site, guards: guardsOf([...overrides, type], run) };
  });
}

function resourceOf(locator: Declaration, run: Run): Declaration | undefined {
  const declared = run.typeOf(locator).declaration;
  if (declared && isConcrete(declared)) return declared;
  const args = locator.parameters?.map(() => UNKNOWN);
  return run.invoke(run.valueOf(locator), args).declaration ?? declared;
}

function marksOn(declaration: Declaration, run: Run): Call[] {
  return annotationsOn(declaration, run).filter(({ name }) => ANNOTATION.test(name));
}

function pathIn(marks: readonly Call[]): string | undefined {
  return marks.find(({ word }) => word === "Path")?.arg(0, "value").text;
}
