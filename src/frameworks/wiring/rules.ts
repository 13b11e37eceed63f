/**
 * How a framework joins code by a key and not by a call. `docs/adding-a-framework.md` explains it by an example.
 *
 * Invariant: a rule matches what a call resolves to, never how it is spelt. It reports what it sees through `Run`,
 * and keeps nothing between calls.
 */
import type { RepoPath } from "../../base/paths.ts";
import type { Project } from "../../builds/manifests/project.ts";
import type { WiringEdgeKind } from "../../graph/edge-kinds.ts";
import type { SourceProject } from "../../languages/language.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { Call } from "./call.ts";
import type { NamesCue } from "./own-names.ts";
import type { Origin, Site, Value } from "./value.ts";

/** When a framework's rules are loaded, and on which files they are run. None of this makes an edge. */
export interface Wiring {
  /** A file that imports one of these, or anything beneath one, turns the rules on for the whole repository. */
  readonly packages?: readonly string[];
  /** So does a file that holds one of these strings, for a framework that is used without an import. */
  readonly signs?: readonly string[];
  /** Turns them on by other means. It is asked at every update, so it must be quick. */
  isUsed?(project: Project): boolean;
  /** Once on, they are run on the files that turned them on, and on those of the language whose text has this. */
  readonly cue?: RegExp;
  /** A cue made of names that the repository defines, for files that are not generated. It is asked at every update. */
  cueOf?(project: Project): NamesCue;
  /** And on the files whose path has this, in any language or none. */
  readonly paths?: RegExp;
  /**
   * - `routes`: it declares routes.
   * - `routers`: it does so on routers, which are values that the repository's functions are given and give back.
   * - `requests`: it only asks for routes, so it is off in a repository that declares none.
   */
  readonly gives?: "routes" | "routers" | "requests";
  /** That of its routes or requests, if it is not plain HTTP. Routes turn on only the clients of their own protocol. */
  readonly protocol?: "grpc";
  load(): Promise<Rules>;
}

export interface Rules {
  /**
   * By the qualified name of a function, class, method or annotation outside the repository, without any calls in it:
   * `express.Router.get`. `{a,b}` in a key gives one key for each word. `Type.*` takes the other methods of a type,
   * and `*.word` any call of that name, even into the repository: that rule must find its own proof. So must
   * `*.*_end`, for any name that ends so.
   */
  readonly calls?: Readonly<Record<string, CallRule>>;
  /** As `*.word`, for names that the repository defines. `has` is asked once for each name that a file calls. */
  readonly ownNames?: { has(word: string, project: SourceProject): boolean; readonly rule: CallRule };
  /** What reading a member gives, by the same kind of key: `settings.*`. */
  readonly reads?: Readonly<Record<string, ReadRule>>;
  /** What a test runner passes to a function in a test file, such as a fixture. Asked when the value is needed. */
  argumentOf?(parameter: string, callable: Declaration, run: Run): Value | undefined;
  /** Other names that the rules compare with, written as keys are. Only so can a wildcard import supply them. */
  readonly names?: readonly string[];
  /** For each type or module that a file declares. */
  onType?(type: Declaration, run: Run): void;
  /** After the file's own code. */
  onFile?(run: Run): void;
  /** Whether `/items` and `/items/` are different routes. */
  readonly hasTrailingSlashes?: boolean;
  /** Whether routes with the same method and path are copies of one. The one nearest to the root stands for all. */
  readonly hasGlobalPaths?: boolean;
  /** For what one file sets for all routes, such as a version prefix. `notes` are the nearest of each name. */
  adjust?(route: WholeRoute, notes: ReadonlyMap<string, readonly string[]>): readonly WholeRoute[];
}

/** It gives the result of the call, or nothing to leave that to the interpreter. */
// biome-ignore lint/suspicious/noConfusingVoidType: most rules end without a `return`
export type CallRule = (call: Call, run: Run) => Value | undefined | void;

export type ReadRule = (owner: Value, name: string, run: Run) => Value | undefined;

/** A list or several alternatives give a route or key for each. */
export type Texts = Value | string | readonly string[];

/**
 * Code of the repository. A variable stands for what it holds, and a call for the function that it wraps or else the
 * one that it calls. A string is only a label, for a guard that is no code.
 */
export type Target = Value | Declaration | string;

export interface RouteSpec {
  /** `ANY` by default. */
  readonly methods?: Texts;
  /** Parameters may be written `:id`, `<int:id>`, `{id:\d+}` or `*rest`, and optional parts `(/:page)` or `{id?}`. */
  readonly path: Texts;
  readonly handler?: Target;
  readonly guards?: readonly Target[];
  /** What `requestNamed` knows it by. The names of the mounts above it are put in front. */
  readonly name?: Texts;
  /** By default the call at hand, or the one above it in which the path was written. */
  readonly site?: Site;
  /** For `adjust`. */
  readonly tags?: Readonly<Record<string, string>>;
}

export interface MountSpec {
  readonly path?: Texts;
  readonly guards?: readonly Target[];
  /** Goes before the names of the routes beneath, so it ends with any separator. */
  readonly name?: string;
  /** The path takes the place of the child's own prefix. */
  readonly replacesPrefix?: boolean;
}

/** Parameters are written `{id}` or `{*rest}`, and a `(` starts a segment before which the path may end. */
export interface WholeRoute {
  readonly method: string;
  readonly path: string;
  readonly tags: Readonly<Record<string, string>>;
}

export interface Parameter {
  readonly name: string;
  /** The default, and the written type where the language reads that as a value. */
  readonly value: Value;
  readonly written: Value;
  /** Some value of its type. */
  readonly typed: Value;
}

/** What a rule may report, and ask. A router is any object. Routes that a test file declares are left out. */
export interface Run extends Reflection {
  readonly isTest: boolean;
  /** A new object, whose methods are the keys that start with `name`. */
  make(name: string, fields?: Readonly<Record<string, Value>>): Value;
  /** An object that is the same for all files beneath one manifest, such as the application. */
  shared(name: string): Value;

  /**
   * Marks a router as a whole application. The routes of any other start with a hole, unless it is mounted.
   * `presumably` is for a type that serves for both: it is one if it is not mounted, nor may be the child of a mount
   * that could not be followed.
   */
  serve(router: Value, certainty?: "presumably"): void;
  /** Sets the router's own prefix, and that of its routes' names. */
  prefix(router: Value, path: Texts, name?: string): void;
  /** A child that is unknown is reported as a gap. */
  mount(parent: Value, child: Value, spec?: MountSpec): void;
  /** Gives an object for `amend` and `guard`, whose methods are the keys that start with `kind`. */
  route(router: Value, spec: RouteSpec, kind?: string): Value;
  amend(route: Value, changes: Pick<RouteSpec, "methods" | "name">): void;
  /** Gives a handler to the routes of this name, wherever they are declared. They may have several. */
  handle(name: string, handler: Target, site?: Site): void;
  /**
   * Of a router or route. `later` keeps them to what is added after this call, and `earlier` to what was before.
   * `path` keeps them to what lies beneath it, or to itself if it ends with `$`.
   */
  guard(guarded: Value, guards: readonly Target[], covers?: "all" | "later" | "earlier", path?: Texts): void;
  note(name: string, value: Texts): void;
  /** Says that routes may be missing here, in words for the user. */
  gap(message: string, site?: Site): void;

  /** A method that is not known matches a path that has only one. `from` is by default the code at hand. */
  request(method: Texts, url: Texts, options?: From & RequestOptions): void;
  /** Where the name's route has another method, one at the same path is taken. */
  requestNamed(name: Texts, method?: Texts, from?: From & Naming): void;

  /** A key with a hole in it joins nothing. Keys are shared by all frameworks, so start one with its kind. */
  provide(key: Texts, target: Target | { readonly file: RepoPath }): void;
  /** Gives an edge to each provider of the key, or with `nearest` to those whose folder is nearest. */
  ask(kind: WiringEdgeKind, key: Texts, options?: From & { readonly nearest?: boolean }): void;
  /** An edge whose target is at hand. */
  link(kind: WiringEdgeKind, target: Target | { readonly file: RepoPath }, from?: From): void;

  /** What the rule that is running this code has passed down to it, as a group of routes does to its block. */
  readonly ambient: Value | undefined;
  /** `args` may be a collection, as `Call.all` is. */
  invoke(
    callee: Value,
    args?: readonly Value[] | Value,
    scope?: { readonly self?: Value; readonly ambient?: Value },
  ): Value;
  /** Runs the top level of another file, as `require` or `include` does, and gives what that returns. */
  runFile(path: RepoPath, scope?: { readonly self?: Value; readonly ambient?: Value }): Value;
  /** Puts a report off until the whole file has run, for what later calls may still change. */
  defer(report: () => void): void;
}

export interface From {
  /** A declaration, or a route that `Run.route` gave. */
  readonly from?: Declaration | Value;
  readonly site?: Site;
}

export interface RequestOptions {
  /** The name of a note. Its nearest value in the same program goes before an address that has no host. */
  readonly base?: string;
  /** The code runs in a browser, so an unknown base is trusted even beside the server's own code. */
  readonly isClient?: boolean;
}

export interface Naming {
  /** It may be no route's name at all, and is then no request. */
  readonly isTentative?: boolean;
  /** All that are given. Of several routes with the name, the first of those that use the most of them is taken. */
  readonly parameters?: readonly string[];
}

export interface Reflection {
  /** The file whose code is running, and the innermost declaration there. */
  readonly path: RepoPath;
  readonly place: Declaration;
  readonly project: SourceProject;
  member(of: Value, name: string): Value;
  /** A class, a function, or what a variable holds. */
  valueOf(declaration: Declaration): Value;
  /** Some instance of a class, as a container would make it. */
  instanceOf(type: Declaration): Value;
  /** What a variable or an expression is declared to be, whatever it holds. */
  typeOf(value: Value | Declaration): Value;
  moduleAt(path: RepoPath): Value;
  /** As an import in this file would find it. */
  moduleNamed(specifier: string): Value;
  /** A qualified name, with dots, in a language that has namespaces. */
  global(name: string): Value;
  declarationsIn(path: RepoPath): readonly Declaration[];
  siteOf(declaration: Declaration): Site;
  qualifiedNameOf(declaration: Declaration): string;
  /** Its own and those that it inherits, nearest first. Overridden ones are included. */
  membersOf(type: Declaration): Declaration[];
  /** Of those that it names itself, even where the linker finds no such type. */
  originsOfSupertypes(type: Declaration): Origin[];
  /** Nearest first, without the type itself. One outside the repository has only a name. */
  supertypesOf(type: Declaration): { name: string; declaration?: Declaration; args: readonly Value[] }[];
  /** Those on its parameters too, and on the other parts of a partial type. */
  annotationsOf(declaration: Declaration): Call[];
  parametersOf(callable: Declaration | Value): Parameter[];
  /** What is called directly in the body of a type, as Ruby's macros are, or in that of a function. None of it is run. */
  callsInBodyOf(code: Declaration | Value): Call[];
}
