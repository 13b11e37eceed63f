/** What code at a cursor can use: the members of the receiver there, and what the file takes from other files. */
import { getOrMake, groupBy, unique } from "../base/collections.ts";
import type { RepoPath } from "../base/paths.ts";
import { lastSegment } from "../graph/ids.ts";
import { isTypeKind } from "../graph/model.ts";
import { type Expression, type Member, rootOf } from "../syntax/facts/expressions.ts";
import { type Body, DEREF_MEMBER, type Declaration, OWN_NAME, type Position } from "../syntax/facts/facts.ts";
import { PLACEHOLDER } from "../syntax/text/mending.ts";
import { Binder } from "./binder.ts";
import { boundsOf, evaluate, locate, ownInstance } from "./evaluate.ts";
import { linearizationOf } from "./linearization.ts";
import type { LinkedSymbol } from "./linked.ts";
import { memberOf } from "./members.ts";
import { nodeFor, symbolsOf } from "./nodes.ts";
import { read } from "./read.ts";
import { fileOf, type SourceFile } from "./source-file.ts";
import { partsOfUnion, UNKNOWN, type Value } from "./values.ts";
import type { Corpus } from "./workspace.ts";

export interface CursorScope {
  /** Those of the file itself, where its text has them now. */
  readonly symbols: readonly LinkedSymbol[];
  /** The type or module whose member is being typed, then its supertypes. Only those that the repository declares. */
  readonly receiver: readonly Entity[];
  /** In the order of the imports, then of first use. */
  readonly imported: readonly Imported[];
  /** Imports from outside the repository. */
  readonly external: readonly { readonly name: string; readonly alias: string }[];
}

export interface Declared {
  readonly kind: Declaration["kind"];
  readonly name: string;
  readonly path: RepoPath;
  /** For a generated member, such as a getter that an annotation makes, that of the field. */
  readonly position: Position;
  readonly isPrivate: boolean;
}

export interface Entity extends Declared {
  /** Of a type or module. They may lie in other files. */
  readonly members: readonly Declared[];
}

export interface Imported {
  /** What the file calls it. Absent for a module that is imported whole, without a name. */
  readonly alias?: string;
  /** The module that the file reaches it through, as `os` in `os.getcwd`. */
  readonly qualifier?: string;
  /** Of its import, where that is known. */
  readonly line?: number;
  readonly entity: Entity;
}

const MAX_INDIRECTIONS = 4;

/** The corpus must give the facts of the file as `mended` left it. */
export function cursorScopeIn(corpus: Corpus, path: RepoPath): CursorScope {
  const binder = new Binder(corpus);
  const { result } = binder.memo.inRound((): CursorScope => {
    const [file, bytes] = [binder.workspace.sourceFile(path), corpus.body(path)];
    if (!file || !bytes) return { symbols: [], receiver: [], imported: [], external: [] };
    const body = file.unpackBody(bytes);
    return {
      symbols: symbolsOf(binder, file),
      receiver: receiverIn(binder, body, file),
      imported: importedBy(binder, body, file),
      external: externalImportsOf(binder, file),
    };
  });
  return result;
}

function receiverIn(binder: Binder, { uses }: Body, file: SourceFile): Entity[] {
  const member = uses.map(({ expression }) => placeholderIn(expression)).find(Boolean);
  if (!member) return [];
  const receiver = evaluate(binder, member.of, file);
  const owners = unique(ownersOf(binder, receiver, file, MAX_INDIRECTIONS)).filter((each) => !fileOf(each).isLibrary);
  // A type is one entity with its other parts and extensions, and so is a package with all its files.
  const parts = groupBy(owners, (owner) => (owner.parent ? nodeFor(binder, owner) : owners[0]) ?? owner);
  const holders = new Map<string, Declaration>();
  return [...parts].map(([whole, layers]) => {
    // A nearer type hides a member by declaring it again, and no instance offers a constructor.
    const isOffered = ({ name, tag = "", kind }: Declaration): boolean =>
      getOrMake(holders, name + tag, () => whole) === whole && (kind !== "constructor" || receiver.kind !== "instance");
    return entityOf(whole, layers.flatMap((layer) => membersOf(layer, file)).filter(isOffered));
  });
}

function placeholderIn(expression: Expression): Member | undefined {
  if (expression.kind === "call") return placeholderIn(expression.callee);
  if (expression.kind === "first") return expression.parts.map(placeholderIn).find(Boolean);
  return expression.kind === "member" && expression.name === PLACEHOLDER ? expression : undefined;
}

/** The declarations whose members a value has, in look-up order. */
function ownersOf(binder: Binder, value: Value, from: SourceFile, indirections: number): Declaration[] {
  const through = (inner: Value): Declaration[] =>
    indirections > 0 ? ownersOf(binder, inner, from, indirections - 1) : [];
  switch (value.kind) {
    case "instance":
    case "foreign": {
      const layers = linearizationOf(binder, value, from).layers.map(({ declaration }) => declaration);
      return [...layers, ...through(read(binder, memberOf(binder, value, DEREF_MEMBER, "value", from)))];
    }
    case "owner":
      return value.declaration.kind === "file" ? [value.declaration] : through(ownInstance(value.declaration));
    case "package":
      return value.module.files.flatMap((path) => binder.workspace.sourceFile(path)?.root ?? []);
    case "super":
      return through(value.of).slice(1);
    case "variable":
      return boundsOf(binder, value).flatMap(through);
    case "union":
    case "intersection":
      return value.parts.flatMap(through);
    default:
      return [];
  }
}

/** Names count whether an import, a wildcard or a shared package brings them. A module counts only if none of its names does. */
function importedBy(binder: Binder, { imports, uses }: Body, file: SourceFile): Imported[] {
  const aliases = (file.root.aliases ?? []).filter(({ reach }) => reach !== "outside");
  const named = uses.map(({ expression }) => (expression.kind === "call" ? expression.callee : expression));
  const mentions = [
    ...aliases.flatMap(({ name, value }) => (name === OWN_NAME ? [] : { expression: value, alias: name })),
    ...named
      .filter((each) => isFreeName(binder, each, file))
      .map((each) => ({ expression: each, ...spellingOf(each) })),
    ...imports.map(({ target, line }) => ({ expression: target, line })),
  ].map(({ expression, ...how }) => ({ how, meanings: declarationsOf(binder, expression, file) }));

  const found = new Map<Declaration, Imported>();
  const add = (declaration: Declaration, how: Omit<Imported, "entity">): void => {
    getOrMake(found, declaration, () => ({
      ...how,
      entity: entityOf(declaration, ownMembersOf(binder, declaration, file)),
    }));
  };
  for (const { how, meanings } of mentions) for (const each of meanings) if (each.parent) add(each, how);
  const usedFiles = new Set([...found.keys()].map(fileOf));
  for (const { how, meanings } of mentions) {
    if (meanings.some((each) => usedFiles.has(fileOf(each)))) continue;
    // The largest file of a package stands for it.
    const [module] = meanings.sort((left, right) => membersOf(right, file).length - membersOf(left, file).length);
    if (module) add(module, how);
  }
  return [...found.values()];
}

/** A name that no local binds, or a member of a module that has such a name. */
function isFreeName(binder: Binder, expression: Expression, file: SourceFile): boolean {
  if (expression.kind === "name") return !expression.bound;
  if (expression.kind !== "member") return expression.kind === "global";
  const root = rootOf(expression);
  if (root.kind !== "name" || root.bound) return false;
  const owner = evaluate(binder, expression.of, file);
  return owner.kind === "package" || (owner.kind === "owner" && !isTypeKind(owner.declaration.kind));
}

function spellingOf(expression: Expression): Pick<Imported, "alias" | "qualifier"> {
  const nameOf = (part: Expression): string | undefined => ("name" in part ? lastSegment(part.name) : undefined);
  return { alias: nameOf(expression), qualifier: expression.kind === "member" ? nameOf(expression.of) : undefined };
}

/** Only those in other files of the repository. */
function declarationsOf(binder: Binder, expression: Expression, file: SourceFile): Declaration[] {
  const declarations = partsOfUnion(locate(binder, expression, file) ?? UNKNOWN).flatMap((value) => {
    if (value.kind === "found") return value.found.map(({ declaration }) => declaration.standsFor ?? declaration);
    if (value.kind === "package") return ownersOf(binder, value, file, 0);
    return value.kind === "owner" ? [value.declaration] : [];
  });
  return declarations.filter((each) => fileOf(each) !== file && !fileOf(each).isLibrary && each.kind !== "namespace");
}

function externalImportsOf(binder: Binder, file: SourceFile): CursorScope["external"] {
  return (file.root.aliases ?? []).flatMap(({ name: alias, value, reach }) => {
    const located = reach === "outside" || alias === OWN_NAME ? undefined : locate(binder, value, file);
    return located?.kind === "path" ? [{ name: located.name, alias }] : [];
  });
}

/** With those that other parts and extensions of a type add, and without those that it inherits. */
function ownMembersOf(binder: Binder, owner: Declaration, from: SourceFile): Declaration[] {
  if (!isTypeKind(owner.kind)) return membersOf(owner, from);
  const own = linearizationOf(binder, ownInstance(owner), from).layers.filter(({ rank }) => rank === 0);
  return own.flatMap(({ declaration }) => membersOf(declaration, from));
}

function membersOf(owner: Declaration, from: SourceFile): Declaration[] {
  const home = fileOf(owner);
  const members = unique([...(home.memberTable(owner)?.values() ?? [])].flat());
  return members.filter(({ name, fileLocal }) => !name.startsWith("<") && (!fileLocal || home === from));
}

function entityOf(declaration: Declaration, members: readonly Declaration[]): Entity {
  const shown = members.filter((member) => !member.hidden || member.standsFor);
  return { ...declared(declaration), members: shown.map(declared) };
}

function declared(declaration: Declaration): Declared {
  const { kind, name, standsFor = declaration } = declaration;
  return {
    kind,
    name,
    path: fileOf(standsFor).path,
    position: standsFor.position,
    isPrivate: declaration.visibility === "private",
  };
}
