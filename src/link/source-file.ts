/** One file's outline, with the tables that the linker reads it through and the answers it has found in it. */

import { appendTo, getOrMake } from "../base/collections.ts";
import type { RepoPath } from "../base/paths.ts";
import { REPLACEMENT } from "../graph/damage.ts";
import type { Language, LinkRules } from "../languages/language.ts";
import type { UnpackedDeclaration } from "../syntax/facts/codec/facts-reader.ts";
import type { UnpackedOutline } from "../syntax/facts/codec/index.ts";
import type { Call, Expression, Space } from "../syntax/facts/expressions.ts";
import type { Declaration, Outline } from "../syntax/facts/facts.ts";
import { lookupHash } from "./lookups.ts";
import type { Answers } from "./memo.ts";
import { withoutSurplusOverloads } from "./overload-limit.ts";
import { type Publications, publicationsOf, qualifiedName } from "./publications.ts";
import type { ResolvedCall, Value } from "./values.ts";

type Loaded = UnpackedDeclaration<SourceFile>;

const NONE: readonly Declaration[] = [];

export class SourceFile {
  readonly path: RepoPath;
  readonly language: Language;
  readonly rules: LinkRules;
  readonly outline: Outline;
  readonly root: Declaration;
  readonly records: UnpackedOutline["records"];
  readonly unpackBody: UnpackedOutline["unpackBody"];
  readonly unpackProgram: UnpackedOutline["unpackProgram"];
  readonly namespace: string | undefined;
  /** A stub of a standard library or framework, so none of its declarations is a node. */
  readonly isLibrary: boolean;
  readonly interfaceLookup: number;

  readonly types: Answers<Expression, Value> = new Map();
  readonly contents: Answers<Declaration, Value> = new Map();
  readonly globalTypes: Answers<string, Value> = new Map();
  readonly selections: Answers<Call, ResolvedCall> = new Map();
  readonly topLevelNames: Answers<string, Value | undefined> = new Map();

  private readonly values: Answers<Expression, Value | undefined> = new Map();
  private readonly valuesElsewhere = new Map<Space, Answers<Expression, Value | undefined>>();
  private hasMemberTables = false;
  private published: Publications | undefined;

  constructor(path: RepoPath, language: Language, facts: UnpackedOutline, libraryNamespace?: string) {
    this.path = path;
    this.language = language;
    this.rules = language.rules;
    this.outline = facts.outline;
    this.root = facts.outline.declarations[0];
    this.records = facts.records;
    this.unpackBody = facts.unpackBody;
    this.unpackProgram = facts.unpackProgram;
    this.namespace = libraryNamespace ?? this.rules.namespaceOf?.(path, this.outline.packageName);
    this.isLibrary = libraryNamespace !== undefined;
    this.interfaceLookup = lookupHash("interface", path);
    const isInactive = this.rules.isInactive?.(path);
    for (const declaration of this.outline.declarations) {
      (declaration as Loaded).file = this;
      if (isInactive) declaration.inactive = true;
    }
  }

  get publications(): Publications {
    this.published ??= publicationsOf(withoutSurplusOverloads(this.outline), this.namespace, this.rules);
    return this.published;
  }

  membersNamed(owner: Declaration, name: string): readonly Declaration[] {
    return this.isDamaged(name) ? NONE : (this.memberTable(owner)?.get(name) ?? NONE);
  }

  /** Any number of names may have decoded to this one of the file's, so it binds nothing and nothing binds to it. */
  isDamaged(name: string): boolean {
    return this.outline.hasDamagedNames === true && name.includes(REPLACEMENT);
  }

  /** Constructors are also listed under `CONSTRUCTORS`. */
  memberTable(owner: Declaration): ReadonlyMap<string, readonly Declaration[]> | undefined {
    if (!this.hasMemberTables) tabulateMembers(withoutSurplusOverloads(this.outline));
    this.hasMemberTables = true;
    const { file, members } = owner as Loaded;
    return file === this ? members : undefined;
  }

  indexOf(declaration: Declaration): number {
    const { file, index } = declaration as Loaded;
    return file === this ? index : 0;
  }

  /** What expressions denote when read in a space other than their own, or in their own when none is given. */
  answersIn(space: Space | undefined): Answers<Expression, Value | undefined> {
    return space === undefined ? this.values : getOrMake(this.valuesElsewhere, space, () => new Map());
  }

  /** Lets go of the body, which nothing needs once the file is linked. */
  forgetAnswers(): void {
    this.values.clear();
    this.valuesElsewhere.clear();
    this.types.clear();
    this.selections.clear();
  }
}

export const CONSTRUCTORS = "<constructors>";

export function fileOf(declaration: Declaration): SourceFile {
  const { file } = declaration as Loaded;
  if (!file) throw new Error(`${declaration.name} belongs to no loaded file`);
  return file;
}

export function qualifiedNameOf(declaration: Declaration): string {
  const loaded = declaration as Loaded;
  loaded.qualifiedName ??= qualifiedName(declaration, fileOf(declaration).namespace ?? "");
  return loaded.qualifiedName;
}

/** A constructor goes by the name of its type. */
export function externalNameOf(declaration: Declaration): string {
  return qualifiedNameOf(declaration.kind === "constructor" ? (declaration.parent ?? declaration) : declaration);
}

function tabulateMembers({ declarations }: Outline): void {
  for (const declaration of declarations) {
    const { parent, kind, name } = declaration;
    if (!parent || declaration.local || declaration.qualifier || kind === "extension" || kind === "namespace") continue;
    const table = (parent as Loaded).members ?? new Map<string, Declaration[]>();
    (parent as Loaded).members = table;
    if (kind === "constructor") appendTo(table, CONSTRUCTORS, declaration);
    // A constructor named after its class must not hide the class.
    if (kind !== "constructor" || name !== parent.name) appendTo(table, name, declaration);
  }
}
