/** Reads the attributes of ASP.NET Core, and those that an application derives from them. */
import { lastSegment } from "../../graph/ids.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { Call } from "../wiring/call.ts";
import { labelOf, ownAnnotationsOf } from "../wiring/classes.ts";
import type { CallRule, Run, Target } from "../wiring/rules.ts";
import { list, type Site } from "../wiring/value.ts";
import { verbsOf } from "../wiring/verbs.ts";

export interface Attribute {
  readonly call: Call;
  /** The simple names of the framework's types that it is or derives from, without `Attribute`. */
  readonly kinds: readonly string[];
}

export interface Routing {
  readonly template: string | undefined;
  readonly methods: readonly string[];
  readonly site: Site;
}

export const MVC = "Microsoft.AspNetCore.Mvc";
const ROUTING = `${MVC}.{Route,Http{Get,Post,Put,Patch,Delete,Head,Options}}Attribute`;

export const ATTRIBUTE_NAMES = [
  `${MVC}.{AcceptVerbs,ActionName,Area,NonAction,NonController,Controller,ApiController}Attribute`,
  `${MVC}.{ServiceFilter,TypeFilter,MiddlewareFilter,ValidateAntiForgeryToken,AutoValidateAntiforgeryToken}Attribute`,
  `${MVC}.Routing.{IRouteTemplateProvider,IActionHttpMethodProvider}`,
  `${MVC}.Filters.{ActionFilterAttribute,IFilterFactory,I{,Async}{Action,Authorization,Resource}Filter}`,
  `{${MVC},Asp.Versioning}.{,MapTo}ApiVersionAttribute`,
  "Microsoft.AspNetCore.Authorization.{Authorize,AllowAnonymous}Attribute",
];

/** These run when a derived attribute calls its base class's constructor. */
export const ATTRIBUTE_RULES: Readonly<Record<string, CallRule>> = {
  [ROUTING]: (call, run) => run.make("attribute", { Template: call.arg(0, "template") }),
};

const FRAMEWORK = /^(?:Microsoft\.AspNetCore|Asp\.Versioning)\./;
const GUARD = /^(?:Authorize|\w*Filter|IFilterFactory|\w*ValidateAnti[fF]orgeryToken)$/;

export function attributesOn(declaration: Declaration, run: Run): Attribute[] {
  return ownAnnotationsOf(declaration, run).map((call) => {
    const own = call.callee.declaration;
    const names = own ? run.supertypesOf(own).map(({ name }) => name) : [call.name];
    const kinds = names
      .filter((name) => FRAMEWORK.test(name))
      .map((name) => lastSegment(name).replace(/Attribute$/, ""));
    return { call, kinds };
  });
}

export function ofKind(attributes: readonly Attribute[], ...wanted: readonly string[]): Call[] {
  return attributes.flatMap(({ call, kinds }) => (kinds.some((kind) => wanted.includes(kind)) ? call : []));
}

export function routingsOn(declaration: Declaration, run: Run): Routing[] {
  return attributesOn(declaration, run).flatMap(({ call, kinds }) => {
    const { callee, site } = call;
    if (kinds.includes("AcceptVerbs"))
      return { template: call.option("Route").texts()[0], methods: verbsOf(list(call.args)), site };
    const verbs = kinds.flatMap((kind) => /^Http(Get|Post|Put|Patch|Delete|Head|Options)$/.exec(kind)?.[1] ?? []);
    const hasTemplate = verbs.length > 0 || kinds.includes("Route") || kinds.includes("IRouteTemplateProvider");
    const hasMethods = kinds.includes("IActionHttpMethodProvider");
    if (!hasTemplate && !hasMethods) return [];
    if (!callee.declaration) return { template: call.arg(0, "template").texts()[0], methods: verbs, site };
    const instance = run.invoke(callee, call.all);
    return {
      template: hasTemplate ? run.member(instance, "Template").texts()[0] : undefined,
      methods: hasMethods ? verbsOf(run.member(instance, "HttpMethods")) : verbs,
      site,
    };
  });
}

/** `attributes` come outermost first. `AllowAnonymous` lifts every `Authorize`, wherever it stands. */
export function guardsIn(attributes: readonly Attribute[]): Target[] {
  const isOpen = ofKind(attributes, "AllowAnonymous").length > 0;
  return attributes.flatMap(({ call, kinds }): Target[] => {
    if (!kinds.some((kind) => GUARD.test(kind)) || (isOpen && kinds.includes("Authorize"))) return [];
    const filter = call.word.includes("Filter") ? (call.typeArguments?.items()[0] ?? call.arg(0)) : undefined;
    return [call.callee.declaration ?? filter?.declaration ?? labelOf(call)];
  });
}
