/** One file's outline, with the tables that the linker reads it through and the answers it has found in it. */
import { appendTo, getOrMake } from "../graph/collections.ts";
import type { RepoPath } from "../graph/paths.ts";
import type { Language, LinkRules } from "../languages/language.ts";
import type { UnpackedOutline } from "../syntax/codec.ts";
import type { Call, Expression, Space } from "../syntax/expressions.ts";
import type { Declaration, Outline } from "../syntax/facts.ts";
import { lookupHash } from "./lookups.ts";
import type { Answers } from "./memo.ts";
import { type Publications, publicationsOf, qualifiedName } from "./publications.ts";
import type { Selection, Value } from "./values.ts";

const NONE: readonly Declaration[] = [];
const filesByRoot = new WeakMap<Declaration, SourceFile>();

export class SourceFile {
  readonly path: RepoPath;
  readonly language: Language;
  readonly rules: LinkRules;
  readonly outline: Outline;
  readonly root: Declaration;
  readonly unpackBody: UnpackedOutline["unpackBody"];
  readonly namespace: string | undefined;
  /** Part of a language's standard library, so none of its declarations is a node. */
  readonly isLibrary: boolean;
  readonly interfaceLookup: number;

  readonly types: Answers<Expression, Value> = new Map();
  readonly contents: Answers<Declaration, Value> = new Map();
  readonly globalTypes: Answers<string, Value> = new Map();
  readonly selections: Answers<Call, Selection> = new Map();
  readonly topLevelNames: Answers<string, Value | undefined> = new Map();

  private readonly values = new Map<Space | undefined, Answers<Expression, Value | undefined>>();
  private members: Map<Declaration, Map<string, Declaration[]>> | undefined;
  private indexes: Map<Declaration, number> | undefined;
  private published: Publications | undefined;

  constructor(path: RepoPath, language: Language, facts: UnpackedOutline, libraryNamespace?: string) {
    this.path = path;
    this.language = language;
    this.rules = language.rules;
    this.outline = facts.outline;
    this.root = facts.outline.declarations[0];
    this.unpackBody = facts.unpackBody;
    this.namespace = libraryNamespace ?? this.rules.namespaceOf?.(path, this.outline.packageName);
    this.isLibrary = libraryNamespace !== undefined;
    this.interfaceLookup = lookupHash("interface", path);
    if (this.rules.isInactive?.(path)) for (const declaration of this.outline.declarations) declaration.inactive = true;
    filesByRoot.set(this.root, this);
  }

  get publications(): Publications {
    this.published ??= publicationsOf(this.outline, this.namespace, this.rules);
    return this.published;
  }

  membersNamed(owner: Declaration, name: string): readonly Declaration[] {
    return this.memberTable(owner)?.get(name) ?? NONE;
  }

  /** Constructors are also listed under `CONSTRUCTORS`. */
  memberTable(owner: Declaration): ReadonlyMap<string, readonly Declaration[]> | undefined {
    this.members ??= tabulateMembers(this.outline);
    return this.members.get(owner);
  }

  indexOf(declaration: Declaration): number {
    this.indexes ??= new Map(this.outline.declarations.map((each, index) => [each, index]));
    return this.indexes.get(declaration) ?? 0;
  }

  /** What expressions denote when read in a space other than their own, or in their own when none is given. */
  answersIn(space: Space | undefined): Answers<Expression, Value | undefined> {
    return getOrMake(this.values, space, () => new Map());
  }

  /** Lets go of the body, which nothing needs once the file is linked. */
  forgetAnswers(): void {
    this.values.clear();
    this.types.clear();
    this.selections.clear();
  }
}

export const CONSTRUCTORS = "<constructors>";

export function fileOf(declaration: Declaration): SourceFile {
  let root = declaration;
  while (root.parent) root = root.parent;
  const file = filesByRoot.get(root);
  if (!file) throw new Error(`${declaration.name} belongs to no loaded file`);
  return file;
}

export function qualifiedNameOf(declaration: Declaration): string {
  return qualifiedName(declaration, fileOf(declaration).namespace ?? "");
}

/** A constructor goes by the name of its type. */
export function externalNameOf(declaration: Declaration): string {
  return qualifiedNameOf(declaration.kind === "constructor" ? (declaration.parent ?? declaration) : declaration);
}

function tabulateMembers({ declarations }: Outline): Map<Declaration, Map<string, Declaration[]>> {
  const tables = new Map<Declaration, Map<string, Declaration[]>>();
  for (const declaration of declarations) {
    const { parent, kind, name } = declaration;
    if (!parent || declaration.local || declaration.qualifier || kind === "extension" || kind === "namespace") continue;
    const table = tables.get(parent) ?? new Map<string, Declaration[]>();
    tables.set(parent, table);
    if (kind === "constructor") appendTo(table, CONSTRUCTORS, declaration);
    // A constructor named after its class must not hide the class.
    if (kind !== "constructor" || name !== parent.name) appendTo(table, name, declaration);
  }
  return tables;
}
