/** Writes down what a rule reports, as wires. */
import type { RepoPath } from "../../base/paths.ts";
import { routeNamedIn } from "../../frameworks/wiring/http.ts";
import type { From, Run, Target, Texts } from "../../frameworks/wiring/rules.ts";
import { hasHole, list, type Site, UNKNOWN, Value } from "../../frameworks/wiring/value.ts";
import { verbsOf } from "../../frameworks/wiring/verbs.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { Op } from "../../syntax/program/program.ts";
import { keyOf, sourceFor } from "../nodes.ts";
import { callValue } from "./calls.ts";
import { interpret, resultOf, topFrameOf } from "./interpret.ts";
import type { Caller, Frame, Machine } from "./machine.ts";
import { siteOfText } from "./operators.ts";
import { numbersIn, routePathOf } from "./paths.ts";
import { projectOf } from "./projects.ts";
import { reflectionOf } from "./reflection.ts";
import { objectOf } from "./resolve.ts";
import { codeOf } from "./targets.ts";
import type { Content, End, Guard, WireOf } from "./wires.ts";

/** `made` is the instance of a subclass, which `make` gives in place of a new object. */
export function runOf(machine: Machine, via: string, op: Op, frame: Frame, made?: Value): Run {
  const { binder, wires } = machine;
  const { program, trail } = frame;
  const here = program.siteOf(op);
  const stack: readonly Caller[] = [...frame.callers, { site: here, place: frame.place }];
  const call = program.idOf(op);
  const isTest = machine.isTest || isInTest(stack[0]?.place);
  let count = 0;
  const newId = (): string => `${call}${frame.context}#${via}${count++}`;

  const add = (content: Content, site = here): void => {
    // One call may declare routes at many places, and each is known by its own.
    const own = site === here || stack.some((each) => each.site === site) ? call : `${call} ${site.path}:${site.line}`;
    if (!("from" in content)) for (const { place } of stack) machine.declaring.add(place);
    wires.push({ ...content, via, site, call: own, trail, file: machine.path, order: wires.length });
  };
  const declare = (content: Content, site?: Site): void => {
    if (!isTest) add(content, site);
  };
  const guardsOf = (targets: readonly Target[] = []): Guard[] =>
    isTest
      ? []
      : targets
          .flatMap((target) => codeOf(machine, target, "guard"))
          .map(({ name, node }) => ({ name: name || "(inline)", node }));
  const nodesOf = (target: Target | { readonly file: RepoPath }): number[] => {
    if (typeof target === "object" && "file" in target && typeof target.file === "string")
      return binder.workspace.hasFile(target.file) ? [binder.corpus.nodeKey(target.file, 0) ?? []].flat() : [];
    return codeOf(machine, target as Target, "handler").flatMap(({ node }) => node ?? []);
  };
  /** What a wrapper does is done by its caller, at the last line of the caller's own that led to it. */
  const startsOf = ({ from, site }: From = {}): { from: End; site: Site }[] => {
    if (from instanceof Value) return idsOf(from).map((id) => ({ from: id, site: site ?? here }));
    const source = sourceFor(binder, from ?? stack[0]?.place ?? frame.place);
    const last = from ? undefined : stack.findLast(({ place }) => sourceFor(binder, place) === source);
    const key = keyOf(binder, source);
    return key === undefined ? [] : [{ from: key, site: site ?? last?.site ?? here }];
  };
  const request = (
    method: Texts | undefined,
    targets: readonly Pick<WireOf<"request">, "url" | "name" | "isTentative" | "parameters" | "base" | "isClient">[],
    from?: From,
  ): void => {
    const written = method instanceof Value && method.name ? verbsOf(method) : textsOf(method ?? "");
    const methods = written.map((each) => (hasHole(each) ? "" : each.toUpperCase()));
    for (const start of startsOf(from))
      for (const target of targets)
        for (const each of methods.length > 0 ? methods : [""])
          add({ kind: "request", from: start.from, method: each, isTest, ...target }, start.site);
  };

  const run: Run = {
    ...reflectionOf(machine, op, frame),
    isTest,
    make(name, fields = {}) {
      const object = made?.object;
      if (!made || !object) return objectOf({ id: newId(), name, isMade: true }, new Map(Object.entries(fields)));
      object.isMade = true;
      for (const [field, value] of Object.entries(fields)) object.fields.set(field, value);
      return made;
    },
    shared: (name) => objectOf({ id: `${projectOf(binder.workspace, program.file.path)} ${name}`, name, isMade: true }),
    serve(router, certainty) {
      for (const id of idsOf(router)) declare({ kind: "serve", router: id, isPresumed: certainty && true });
    },
    prefix(router, path, name = "") {
      for (const id of idsOf(router)) declare({ kind: "prefix", router: id, paths: pathsOf(path), name });
    },
    mount(parent, child, { path = "", guards, name = "", replacesPrefix } = {}) {
      if (isTest) return;
      const [paths, children] = [pathsOf(path), idsOf(child)];
      const message = `what is mounted${paths[0] ? ` at ${paths[0]}` : ""} could not be followed`;
      if (children.length === 0) add({ kind: "gap", message, parents: idsOf(parent) });
      for (const id of idsOf(parent))
        for (const router of children)
          add({ kind: "mount", parent: id, router, paths, guards: guardsOf(guards), name, replacesPrefix });
    },
    route(router, spec, kind = "route") {
      const id = newId();
      if (isTest) return objectOf({ id, name: kind, isMade: true });
      const handlers = spec.handler === undefined ? [] : codeOf(machine, spec.handler, "handler");
      const handler = handlers.findLast(({ node }) => node !== undefined)?.node;
      const written = spec.path instanceof Value ? siteOfText(spec.path) : undefined;
      const holder = stack.findLast(
        ({ site }) => site.path === written?.path && site.line <= written.line && written.line <= site.endLine,
      );
      const route = {
        kind: "route",
        id,
        methods: methodsOf(spec.methods),
        paths: pathsOf(spec.path),
        numbers: textsOf(spec.path).flatMap(numbersIn),
        handler,
        inline: handler === undefined ? handlers.findLast(({ inline }) => inline)?.inline : undefined,
        guards: guardsOf(spec.guards),
        names: textsOf(spec.name ?? []),
        tags: spec.tags ?? {},
      } as const;
      if (route.inline) binder.workspace.noteText(route.inline.path);
      const routers = idsOf(router);
      for (const each of routers.length > 0 ? routers : [id])
        add({ ...route, router: each }, spec.site ?? holder?.site);
      return objectOf({ id, name: kind, isMade: true });
    },
    amend(route, { methods, name }) {
      const changes = {
        methods: methods === undefined ? undefined : methodsOf(methods),
        names: name === undefined ? undefined : textsOf(name),
      };
      for (const id of idsOf(route)) declare({ kind: "amend", route: id, ...changes });
    },
    handle(name, target, site) {
      for (const { node, inline } of isTest ? [] : codeOf(machine, target, "handler")) {
        if (node === undefined && inline) binder.workspace.noteText(inline.path);
        add({ kind: "handle", name, handler: node, inline: node === undefined ? inline : undefined }, site);
      }
    },
    guard(guarded, targets, covers = "all", path = "") {
      const guards = guardsOf(targets);
      for (const router of guards.length > 0 ? idsOf(guarded) : [])
        add({ kind: "guard", router, guards, covers, paths: pathsOf(path) });
    },
    note: (name, value) => declare({ kind: "note", name, values: textsOf(value) }),
    gap: (message, site) => declare({ kind: "gap", message }, site),
    request: (method, url, options) =>
      request(
        method,
        textsOf(url).map((each) => {
          const named = routeNamedIn(each);
          return named?.rest === ""
            ? { name: named.name }
            : { url: each, base: options?.base, isClient: options?.isClient };
        }),
        options,
      ),
    requestNamed: (name, method, from) =>
      request(
        method,
        keysOf(name).map((each) => ({ name: each, isTentative: from?.isTentative, parameters: from?.parameters })),
        from,
      ),
    provide(key, target) {
      for (const node of nodesOf(target)) for (const each of keysOf(key)) add({ kind: "provide", key: each, node });
    },
    ask(edge, key, options) {
      for (const { from, site } of startsOf(options))
        for (const each of keysOf(key)) add({ kind: "ask", edge, from, key: each, nearest: options?.nearest }, site);
    },
    link(edge, target, options) {
      for (const { from, site } of startsOf(options))
        for (const to of nodesOf(target)) add({ kind: "link", edge, from, to }, site);
    },
    ambient: frame.ambient,
    invoke: (callee, args = [], { self, ambient = frame.ambient } = {}) =>
      callValue(
        machine,
        callee,
        args instanceof Value ? args : list(args),
        op,
        { ...frame, ambient, context: `${frame.context}#${count++}` },
        self,
      ),
    runFile(path, { self, ambient = frame.ambient } = {}) {
      const file = binder.workspace.sourceFile(path);
      const included = file && machine.surroundings.programOf(file);
      if (!included) run.gap(`${path} could not be read`);
      const top = included && topFrameOf(included, true);
      if (!top || top.trail.some((id) => trail.includes(id)) || machine.isExhausted) return UNKNOWN;
      interpret(machine, included.root, {
        ...top,
        self,
        ambient,
        context: newId(),
        trail: [...trail, ...top.trail],
        callers: stack,
      });
      return resultOf(top, UNKNOWN);
    },
    defer: (report) => machine.deferred.push(report),
  };
  return run;
}

function isInTest(place: Declaration | undefined): boolean {
  return place !== undefined && (place.test === "marked" || place.test === "support" || isInTest(place.parent));
}

function idsOf(value: Value): string[] {
  return value.options().flatMap(({ shape }) => (shape.kind === "object" ? shape.id : []));
}

function textsOf(texts: Texts): string[] {
  return texts instanceof Value ? texts.texts() : [texts].flat();
}

function keysOf(texts: Texts): string[] {
  return textsOf(texts).filter((key) => !hasHole(key));
}

function pathsOf(texts: Texts): string[] {
  const paths = textsOf(texts).map(routePathOf);
  return paths.length > 0 ? paths : [""];
}

function methodsOf(texts: Texts = []): string[] {
  const methods = textsOf(texts).map((method) => (hasHole(method) ? "{?}" : method.toUpperCase()));
  return methods.length > 0 ? methods : ["ANY"];
}
