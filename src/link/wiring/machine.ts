/** The state that all parts of the interpreter share while the rules are run on one file. */
import { getOrMake } from "../../base/collections.ts";
import type { RepoPath } from "../../base/paths.ts";
import type { Shape, Site, Value } from "../../frameworks/wiring/value.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { Op } from "../../syntax/program/program.ts";
import type { Binder } from "../binder.ts";
import type { SourceFile } from "../source-file.ts";
import type { Program } from "./program.ts";
import type { NamedRule, Rulebook } from "./rulebook.ts";
import { Branches, type Scope } from "./scope.ts";
import type { Wire } from "./wires.ts";

/** What the index tells of other files. */
export interface Surroundings {
  programOf(file: SourceFile): Program | undefined;
  /** Whether the rules are run on it, so that its program is at hand. */
  isWired(path: RepoPath): boolean;
  /** Whether it imports a framework whose routers are values. */
  holdsRouters(path: RepoPath): boolean;
}

/** One activation of a function, or of the top level of a file. */
export interface Frame {
  readonly program: Program;
  readonly scope: Scope;
  /** Where an assignment to a new name puts it. */
  readonly locals: Scope;
  readonly self: Value | undefined;
  readonly place: Declaration;
  /** Tells the objects that are made here from those that the same code makes for another caller. */
  readonly context: string;
  /** See `Header.trail`. */
  readonly trail: readonly string[];
  readonly callers: readonly Caller[];
  /** Whether calls are run for their effects. In a file that is only imported, they wait until their value is needed. */
  readonly isEager: boolean;
  readonly ambient: Value | undefined;
  readonly exit: { readonly results: { value: Value; condition?: Value }[]; hasReturned: boolean };
  /** The innermost condition that may not hold, if the code lies under one. */
  readonly condition?: Value;
}

export interface Caller {
  readonly site: Site;
  readonly place: Declaration;
}

export interface Closure {
  readonly op: Op;
  readonly frame: Frame;
  wasRun: boolean;
}

export class Machine {
  readonly binder: Binder;
  readonly rulebook: Rulebook;
  readonly surroundings: Surroundings;
  readonly path: RepoPath;
  readonly isTest: boolean;

  readonly wires: Wire[] = [];
  readonly branches = new Branches();
  readonly closures = new WeakMap<Shape, Closure>();
  /** Those of the code that runs for its effects. Each is run in the end, if nothing has called it. */
  readonly pending: Closure[] = [];
  readonly deferred: (() => void)[] = [];
  readonly modules = new Map<SourceFile, Frame | undefined>();
  readonly variables = new Map<Declaration, Value>();
  /** What has been assigned to the static fields of each class. */
  readonly statics = new Map<Declaration, Map<string, Value>>();
  readonly instances = new Map<Declaration, Value>();
  /** Things outside the repository by id, so that what is assigned to one is found again. */
  readonly outside = new Map<string, Value>();
  /** Instances whose constructor is yet to be run. */
  readonly unbuilt = new WeakSet<Shape>();
  /** How often each function was followed without proof that it matters, by the class of its receiver. */
  readonly tries = new Map<Declaration, Map<Declaration | undefined, number>>();
  /** The functions in or beneath which something was declared, rather than asked for. */
  readonly declaring = new Set<Declaration>();
  steps = 0;
  private readonly byWord = new Map<string, readonly NamedRule[]>();

  constructor(binder: Binder, rulebook: Rulebook, surroundings: Surroundings, path: RepoPath, isTest: boolean) {
    this.binder = binder;
    this.rulebook = rulebook;
    this.surroundings = surroundings;
    this.path = path;
    this.isTest = isTest;
  }

  /** Those that see each call of a name, whatever it resolves to. */
  rulesForAny(word: string): readonly NamedRule[] {
    return getOrMake(this.byWord, word, () => [
      ...this.rulebook.rulesForAny(word),
      ...this.rulebook.plugins.flatMap(({ name: via, rules: { ownNames } }) =>
        ownNames?.has(word, this.binder.workspace) ? { via, rule: ownNames.rule } : [],
      ),
    ]);
  }

  /** Past this, no more calls are followed and no more loops unrolled. */
  get isExhausted(): boolean {
    return this.steps > MAX_STEPS;
  }
}

const MAX_STEPS = 1_000_000;
