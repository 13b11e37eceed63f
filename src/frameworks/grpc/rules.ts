/** Joins the code of one language to the routes of `.proto` files: calls on stubs request them, and servers handle them. */
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { Call } from "../wiring/call.ts";
import { fold } from "../wiring/own-names.ts";
import type { Rules, Run } from "../wiring/rules.ts";
import type { Origin, Value } from "../wiring/value.ts";
import { GENERATORS, type Generator } from "./generators.ts";
import { NODE_CALLS, serviceLoadedAs } from "./node.ts";
import { catalogueOf, pathOf, type Service, serviceAt } from "./services.ts";
import { stubs } from "./stubs.ts";

/** In Python a method is an object, with other ways to call it. */
const OTHER_WAYS = /^(?:future|with_call)$/;

export function rulesFor(language: keyof typeof GENERATORS): Rules {
  const generator: Generator = GENERATORS[language];
  return {
    calls: language === "node" ? NODE_CALLS : undefined,
    ownNames: {
      has(word, project) {
        const { services, methods } = catalogueOf({ project });
        const patterns = [generator.register?.name, generator.factory, generator.factory && OTHER_WAYS];
        const isMethod = [word, word.replace(generator.affix ?? "", "")].some((name) => methods.has(fold(name)));
        return isMethod || services.has(fold(word)) || patterns.some((pattern) => pattern?.test(word));
      },
      rule: (call, run) => visitCall(generator, call, run),
    },
    onFile(run) {
      for (const type of run.isTest ? [] : run.declarationsIn(run.path))
        if (type.supertypes) visitType(generator, type, run);
    },
  };
}

function visitCall(generator: Generator, call: Call, run: Run): Value | undefined {
  const { register, factory, stub, namespaceOf } = generator;
  const serviceOf = (pattern: RegExp): Service[] => serviceAt(run, call.callee.source.origin?.(), pattern, namespaceOf);
  if (register?.name.test(call.word)) {
    const [service, server] = [serviceOf(register.name), call.arg(register.at)];
    if (service.length > 0)
      for (const { declaration } of server.options()) if (declaration) handle(service, declaration, run);
  }
  request(generator, call, run);
  const made = factory?.test(call.word) ? serviceOf(stub) : [];
  const service = made.length > 0 || generator !== GENERATORS.node ? made : serviceLoadedAs(call, run);
  return service.length > 0 ? stubs.make(run, "grpc.Stub", service) : undefined;
}

function request({ stub, affix, factory, namespaceOf }: Generator, call: Call, run: Run): void {
  const method = OTHER_WAYS.test(call.word) ? call.receiver : call.callee;
  const word = method.source.label ?? "";
  const { methods } = catalogueOf(run);
  const name = [word, word.replace(affix ?? "", "")].find((each) => methods.has(fold(each)));
  if (!name) return;
  const declared = serviceAt(run, ownerOf(method.source.origin?.()), stub, namespaceOf);
  const service = declared.length > 0 || !factory ? declared : stubs.on(method.source.receiver);
  const path = service && pathOf(service, name);
  // A file of test data declares no routes.
  if (path) run.requestNamed(path, "RPC", { from: run.place, site: call.site, isTentative: true });
}

function visitType({ base, namespaceOf }: Generator, type: Declaration, run: Run): void {
  const ancestors = type.kind === "class" ? run.supertypesOf(type).flatMap(({ declaration }) => declaration ?? []) : [];
  for (const origin of [type, ...ancestors].flatMap(run.originsOfSupertypes)) {
    const service = serviceAt(run, origin, base, namespaceOf);
    if (service.length > 0) handle(service, type, run);
  }
}

/** The nearest method of each name handles its route, unless it is the generator's, which only fails. */
function handle(service: readonly Service[], type: Declaration, run: Run): void {
  const isExtension = type.kind === "extension";
  const members = isExtension
    ? run.declarationsIn(run.path).filter(({ parent }) => parent === type)
    : run.membersOf(type);
  const handled = new Set<string>();
  for (const member of members) {
    const path = mayHandle(member) && pathOf(service, member.name);
    if (!path || handled.has(path)) continue;
    handled.add(path);
    if (!isGenerated(member, run)) run.handle(path, member, run.siteOf(member));
  }
}

/** A private helper may have the same name in another case. */
function mayHandle({ kind, abstract, overrides, visibility, name }: Declaration): boolean {
  const isHidden = visibility === "private" || visibility === "package" || name.startsWith("_");
  return kind === "method" && !abstract && (overrides === true || !isHidden);
}

function isGenerated(member: Declaration, run: Run): boolean {
  const { path } = run.siteOf(member);
  return /(?:[._]grpc)?\.pb\.\w+$|_pb2_grpc\.pyi?$|Grpc(?:Kt)?\.(?:java|kt|cs)$/.test(path);
}

function ownerOf(origin: Origin | undefined): Origin | undefined {
  return origin && { ...origin, name: origin.name.replace(/\.?\w+$/, "") };
}
