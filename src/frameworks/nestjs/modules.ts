/** A module is a router that holds its controllers. What is global is put on each module that the application imports. */
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { Run, Texts } from "../wiring/rules.ts";
import { collection, list, type Shape, type Value } from "../wiring/value.ts";
import { decoratorsOf, named } from "./decorators.ts";

export function addModule(run: Run, type: Declaration): void {
  const metadata = metadataOf(run, type);
  if (!metadata) return;
  run.serve(run.instanceOf(type));
  mountControllers(run, run.instanceOf(type), metadata);
}

/** Each has the form of a dynamic module: its metadata, with its class as `module`. */
export function modulesBeneath(run: Run, root: Value): Value[] {
  const found: Value[] = [];
  const seen = new Set<Declaration | Shape>();
  const pending = [root];
  for (const imported of pending) {
    for (const each of imported.options()) {
      const { shape, declaration, object } = each;
      if (seen.has(declaration ?? shape)) continue;
      seen.add(declaration ?? shape);
      if (object?.origin?.name === "@nestjs/common.forwardRef") pending.push(run.invoke(object.origin.arg(0)));
      const metadata = declaration && metadataOf(run, declaration);
      const module = metadata ? collection([...metadata.entries(), { name: "module", value: each }]) : each;
      if (!module.field("module").isGiven) {
        if (each.isCollection) pending.push(...each.items());
        continue;
      }
      found.push(module);
      pending.push(module.field("module"), ...module.field("imports").items());
    }
  }
  return found;
}

export function startModules(run: Run, modules: readonly Value[]): void {
  const consumer = run.make("@nestjs/common.MiddlewareConsumer", { modules: list(modules) });
  for (const module of modules) {
    const router = routerOf(run, module);
    if (!router) continue;
    mountControllers(run, router, module);
    const configure = run.member(router, "configure");
    if (configure.shape.kind === "function") run.invoke(configure, [consumer]);
  }
  const guards = modules
    .flatMap((module) => module.field("providers").items())
    .filter((provider) => provider.field("provide").name === "@nestjs/core.APP_GUARD")
    .flatMap((provider) => ["useClass", "useExisting", "useValue", "useFactory"].map((key) => provider.field(key)));
  guardModules(run, modules, guards);
}

export function guardModules(run: Run, modules: readonly Value[], guards: readonly Value[], path?: Texts): void {
  for (const router of modules.flatMap((module) => routerOf(run, module) ?? [])) run.guard(router, guards, "all", path);
}

/** For the tree of routes that `RouterModule` is given. */
export function prefixModules(run: Run, routes: Value, above = "", seen = new Set<Shape>()): void {
  if (seen.has(routes.shape)) return;
  for (const route of routes.items()) {
    const path = `${above}/${route.field("path").text}`;
    const module = route.declaration ?? route.field("module").declaration;
    if (module) run.prefix(run.instanceOf(module), path);
    prefixModules(run, route.field("children"), path, new Set([...seen, routes.shape]));
  }
}

function metadataOf(run: Run, type: Declaration): Value | undefined {
  return named(decoratorsOf(run, type), "Module")[0]?.arg(0);
}

function routerOf(run: Run, module: Value): Value | undefined {
  const { declaration } = module.field("module");
  return declaration && run.instanceOf(declaration);
}

function mountControllers(run: Run, router: Value, metadata: Value): void {
  const controllers = metadata
    .field("controllers")
    .items()
    .flatMap((each) => each.options());
  for (const { declaration } of controllers) if (declaration) run.mount(router, run.instanceOf(declaration));
}
