/** Finds declarations by their qualified name, among those that the asking file can see. */

import { groupBy, preferring, unique } from "../base/collections.ts";
import { nearest, type RepoPath } from "../base/paths.ts";
import { qualify } from "../graph/ids.ts";
import { isCallableKind } from "../graph/model.ts";
import { rootOf, type Space } from "../syntax/facts/expressions.ts";
import type { Alias, Declaration } from "../syntax/facts/facts.ts";
import { isInSpace } from "../syntax/facts/scopes.ts";
import type { Binder } from "./binder.ts";
import { locate } from "./evaluate.ts";
import { includedBy } from "./modules.ts";
import { ANY, nameKey } from "./publications.ts";
import { inReach } from "./siblings.ts";
import { fileOf, type SourceFile } from "./source-file.ts";
import { foundOf, type Value } from "./values.ts";

/** Nothing unless a declaration, an alias or an inner namespace has the name. */
export function lookUpInNamespace(
  binder: Binder,
  namespace: string,
  name: string,
  space: Space,
  from: SourceFile,
): Value | undefined {
  if (!from.rules.publishedWildcards) return lookUpPublished(binder, namespace, name, space, from);
  const namespaces = new Set([namespace]);
  for (const each of namespaces) {
    const value = lookUpPublished(binder, each, name, space, from);
    if (value) return value;
    for (const opened of openedIn(binder, each, name, from)) namespaces.add(opened);
  }
  return undefined;
}

/** The namespaces that included files bring into one by wildcards. None when `name` is needed to find them. */
function openedIn(binder: Binder, namespace: string, name: string, from: SourceFile): string[] {
  const key = nameKey(from.rules, qualify(namespace, ANY));
  const wildcards = visiblePublishers(binder, key, from).flatMap((file) =>
    (file.publications.get(key) ?? []).flatMap((entry) => (isDeclaration(entry) ? [] : [{ file, value: entry.value }])),
  );
  const roots = wildcards.map(({ value }) => rootOf(value));
  if (roots.some((root) => root.kind === "name" && root.name === name)) return [];
  return wildcards.flatMap(({ file, value }) => {
    const opened = locate(binder, value, file);
    return opened?.kind === "path" ? [opened.name] : [];
  });
}

function lookUpPublished(
  binder: Binder,
  namespace: string,
  name: string,
  space: Space,
  from: SourceFile,
): Value | undefined {
  const qualified = qualify(namespace, name);
  const key = nameKey(from.rules, qualified);
  const published =
    lookUpIn(binder, visiblePublishers(binder, key, from), key, space, from) ??
    lookUpIn(binder, binder.libraries.seenBy(from.language).publishers.get(key) ?? [], key, space, from);
  if (published || !isInSpace(space, "namespace")) return published;
  const isNamespace =
    binder.libraries.seenBy(from.language).namespaces.has(key) || binder.workspace.publishesBeneath(key);
  return isNamespace ? { kind: "path", name: qualified } : undefined;
}

/** Every declaration under a key, whether or not `from` can see it. */
export function allPublished(binder: Binder, key: string, from: SourceFile): Declaration[] {
  const files = [
    ...binder.workspace.publishersOf(key).flatMap((path) => binder.workspace.sourceFile(path) ?? []),
    ...(binder.libraries.seenBy(from.language).publishers.get(key) ?? []),
  ];
  return files.flatMap((file) => file.publications.get(key) ?? []).filter(isDeclaration);
}

export function sees(binder: Binder, from: SourceFile, path: RepoPath): boolean {
  return path === from.path || (from.rules.sees?.(from.path, path, binder.workspace) ?? true);
}

function visiblePublishers(binder: Binder, key: string, from: SourceFile): SourceFile[] {
  const name = key.slice(nameKey(from.rules, "").length);
  const paths = inReach(binder.workspace, from, name, binder.workspace.publishersOf(key));
  if (paths.length === 0) return [];
  const included = from.rules.textualIncludes ? includedBy(binder, from) : undefined;
  return paths
    .filter((path) => (included ? included.has(path) : sees(binder, from, path)))
    .map((path) => binder.workspace.sourceFile(path))
    .filter((file) => file !== undefined);
}

function lookUpIn(
  binder: Binder,
  files: readonly SourceFile[],
  key: string,
  space: Space,
  from: SourceFile,
): Value | undefined {
  const declarations: Declaration[] = [];
  for (const file of files) {
    const seesAll = file === from || file.isLibrary || from.rules.textualIncludes;
    for (const entry of file.publications.get(key) ?? []) {
      if (isDeclaration(entry) && isInSpace(space, entry.kind) && (seesAll || !entry.fileLocal))
        declarations.push(entry);
    }
  }
  if (declarations.length > 0) return foundOf(closest(binder, declarations, from));
  for (const file of files) {
    const alias = file.publications.get(key)?.find((entry): entry is Alias => !isDeclaration(entry));
    if (alias) return locate(binder, alias.value, file, space);
  }
  return undefined;
}

/** Two modules of one repository may declare the same name; each then means its own. Overloads all stay. */
function closest(binder: Binder, declarations: readonly Declaration[], from: SourceFile): readonly Declaration[] {
  const active = preferring(declarations, ({ inactive }) => !inactive);
  if (active.length < 2 || from.rules.textualIncludes) return active;
  const isLoaded = (rival: Declaration) => from.rules.wouldLoad?.(from.path, fileOf(rival).path, binder.workspace);
  const narrow = (rivals: readonly Declaration[]): readonly Declaration[] =>
    nearest(
      from.path,
      preferring(
        preferring(rivals, (rival) => fileOf(rival) === from),
        isLoaded,
      ),
      (rival) => fileOf(rival).path,
    );
  const areOverloads = from.rules.overloads === "best-fit" && active.some(({ kind }) => isCallableKind(kind));
  if (from.rules.typeArity && !areOverloads)
    return [...groupBy(active, ({ typeParameters }) => typeParameters?.length).values()].flatMap(narrow);
  if (!areOverloads) return narrow(active);
  return unique(active.map(({ tag }) => tag)).flatMap((tag) => narrow(active.filter((rival) => rival.tag === tag)));
}

function isDeclaration(entry: Declaration | Alias): entry is Declaration {
  return "kind" in entry;
}
