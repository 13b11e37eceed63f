/** How the blocks around a route add up to its path, name and controller. */
import type { RepoPath } from "../../../base/paths.ts";
import type { Target } from "../../wiring/rules.ts";
import type { Value } from "../../wiring/value.ts";
import type { Controller } from "./controllers.ts";
import type { Options } from "./ruby.ts";

/** What all the routes of one `draw` share. */
export interface RouteSet {
  readonly router: Value;
  /** The folder of the application or engine. */
  readonly root: RepoPath;
  /** What other code calls an engine's helpers through, as in `blog.posts_path`. */
  readonly proxy?: string;
  readonly isApi: boolean;
  readonly names: Set<string>;
  readonly concerns: Map<string, Value>;
  readonly controllers: Map<string, Controller | undefined>;
}

export interface Scope {
  readonly set: RouteSet;
  readonly path: string;
  readonly name: string;
  /** Where the members of a shallow resource start again. */
  readonly shallowPath: string;
  readonly shallowName: string;
  readonly isShallow?: boolean;
  readonly module: string;
  readonly controller?: string;
  readonly level?: "resources" | "resource" | "nested" | "member" | "collection" | "new" | "root";
  readonly resource?: Resource;
  /** The defaults for what is declared within, such as `only` or `via`. */
  readonly options: Options;
  readonly pathNames: ReadonlyMap<string, string>;
  readonly guards: readonly Target[];
}

export interface Resource {
  readonly path: string;
  /** Empty for a singular resource. */
  readonly parameter: string;
  readonly memberName: string;
  readonly collectionName: string;
}

export type Part = "member" | "collection" | "new";

const INHERITED = ["action", "to", "via", "only", "except"];
/** Within a part of a resource these add nothing to the path or the name. */
const STANDARD_ACTIONS = new Set(["index", "create", "new", "show", "update", "destroy"]);

export function topScope(set: RouteSet, module: string): Scope {
  const empty = { path: "", name: "", shallowPath: "", shallowName: "", guards: [] };
  return { ...empty, set, module, options: new Map(), pathNames: new Map() };
}

export function scoped(outer: Scope, options: Options): Scope {
  const textOf = (key: string): string | undefined => options.get(key)?.text;
  // Between a resource and those nested in it, a scope is no part of the shallow ones' paths.
  const orOwn = (key: string, own: string): string | undefined =>
    textOf(key) ?? (outer.level === "nested" ? undefined : textOf(own));
  const renamed = options.get("path_names")?.entries() ?? [];
  const limits = options.has("only") || options.has("except") ? ["only", "except"] : [];
  return {
    ...outer,
    path: joined("/", outer.path, textOf("path")),
    name: joined("_", outer.name, textOf("as")),
    shallowPath: joined("/", outer.shallowPath, orOwn("shallow_path", "path")),
    shallowName: joined("_", outer.shallowName, orOwn("shallow_prefix", "as")),
    isShallow: options.has("shallow") ? options.get("shallow")?.isTrue : outer.isShallow,
    module: joined("/", outer.module, textOf("module")),
    controller: textOf("controller") ?? outer.controller,
    options: new Map([
      ...[...outer.options].filter(([key]) => !limits.includes(key)),
      ...[...options].filter(([key]) => INHERITED.includes(key)),
    ]),
    pathNames: new Map([...outer.pathNames, ...renamed.map(({ name = "", value }) => [name, value.text] as const)]),
    guards: [...outer.guards, ...constraintsIn(options)],
  };
}

/** A hash only narrows the match. Anything else is code that may turn a request away. */
export function constraintsIn(options: Options): Value[] {
  const constraint = options.get("constraints");
  return constraint && (constraint.declaration || constraint.shape.kind === "function") ? [constraint] : [];
}

function isInResource({ level }: Scope): boolean {
  return level === "resources" || level === "resource";
}

export function partOf(scope: Scope, level: Part): Scope {
  const { resource, pathNames } = scope;
  if (!resource) return scope;
  const start = level === "member" ? shallowed(scope, resource) : scope;
  const ends = {
    collection: "",
    new: pathNames.get("new") ?? "new",
    member: resource.parameter && `:${resource.parameter}`,
  };
  return { ...start, level, path: joined("/", start.path, resource.path, ends[level]) };
}

/** For what is declared directly in the block of a resource. */
export function nested(scope: Scope): Scope {
  const { resource } = scope;
  if (!resource || !isInResource(scope)) return scope;
  const { path, parameter, memberName } = resource;
  const start = shallowed(scope, resource);
  return {
    ...start,
    level: "nested",
    path: joined("/", start.path, path, parameter && `:${memberName}_${parameter}`),
    name: joined("_", start.name, memberName),
  };
}

export function isStandard({ level }: Scope, action: string): boolean {
  return (level === "member" || level === "collection" || level === "new") && STANDARD_ACTIONS.has(action);
}

export function nameIn({ level, name, resource }: Scope, word: string): string {
  const { memberName, collectionName } = resource ?? {};
  const words = {
    nested: [name, word],
    collection: [word, name, collectionName],
    new: [word, "new", name, memberName],
    member: [word, name, memberName],
    root: [name, collectionName, word],
  };
  return joined(
    "_",
    ...(level && level !== "resources" && level !== "resource" ? words[level] : [name, memberName, word]),
  );
}

export function joined(separator: string, ...parts: readonly (string | undefined)[]): string {
  return parts.filter(Boolean).join(separator);
}

function shallowed(scope: Scope, { parameter }: Resource): Scope {
  return scope.isShallow && parameter ? { ...scope, path: scope.shallowPath, name: scope.shallowName } : scope;
}
