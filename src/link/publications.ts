/** The names under which other files can find a file's declarations without naming the file. */

import { appendTo, unique } from "../base/collections.ts";
import type { RepoPath } from "../base/paths.ts";
import { REPLACEMENT } from "../graph/damage.ts";
import { lastSegment, qualify } from "../graph/ids.ts";
import { RECEIVE } from "../languages/channels.ts";
import type { LinkRules } from "../languages/language.ts";
import type { Expression } from "../syntax/facts/expressions.ts";
import { type Alias, CONCRETE, type Declaration, type Outline } from "../syntax/facts/facts.ts";
import { withoutSurplusOverloads } from "./overload-limit.ts";

export type Publications = ReadonlyMap<string, readonly (Declaration | Alias)[]>;

/** Stands for any type in an extension's key, and for an interface with no method of its own. */
export const ANY = "*";

export function nameKey(rules: LinkRules, qualifiedName: string): string {
  return `${rules.family}:${qualifiedName}`;
}

export function extensionKey(rules: LinkRules, namespace: string | undefined, typeName: string): string {
  return `${rules.family}+${rules.localExtensions ? qualify(namespace ?? "", typeName) : typeName}`;
}

/** Another name of a type, under which it may be extended, is filed under the type's simple name. */
export function synonymKey(rules: LinkRules, typeName: string): string {
  return `${rules.family}=${typeName}`;
}

/** The name of a static extension in its namespace, where no plain name may find it. */
export function asExtension(name: string): string {
  return `<extension>${name}`;
}

/** An implicit interface is filed under its first method, which all that implement it must have. */
export function interfaceKey(rules: LinkRules, methodName: string): string {
  return `${rules.family}?${methodName}`;
}

/** A receive from a channel that is not exported can only be in the channel's own package. */
export function receiverKey(rules: LinkRules, namespace: string | undefined, name: string): string {
  return `${rules.family}<${rules.isExported?.(name.slice(RECEIVE.length)) ? "" : namespace}${name}`;
}

/** Says only that something has the name, however deep in its file. */
export function declaredKey(rules: LinkRules, name: string): string {
  return `${rules.family}#${name}`;
}

/** What a script declares at its top level, other scripts see without importing it. */
export function asScriptGlobal(name: string): string {
  return `<global>${name}`;
}

/** All that a file publishes. They depend on no other file, so any thread that has its outline can list them. */
export function publishedKeysOf(outline: Outline, path: RepoPath, rules: LinkRules): string[] {
  const namespace = rules.namespaceOf?.(path, outline.packageName);
  const published = publicationsOf(withoutSurplusOverloads(outline), namespace, rules);
  return [...published.keys(), ...declaredKeysOf(outline, rules)];
}

function declaredKeysOf({ declarations, modules }: Outline, rules: LinkRules): string[] {
  const counts = ({ kind, name }: Declaration): boolean =>
    rules.untypedValues
      ? name !== "" && kind !== "interface" && kind !== "type"
      : kind === "method" || name.startsWith(CONCRETE);
  const counted = declarations.filter(counts);
  const isScript = rules.untypedValues && modules.length === 0;
  const globals = isScript ? counted.filter(({ parent, fileLocal }) => fileLocal && parent?.kind === "file") : [];
  const names = [...counted.map(({ name }) => name), ...globals.map(({ name }) => asScriptGlobal(name))];
  return unique(names).map((name) => declaredKey(rules, name));
}

/** A type is filed under the simple name of each of its direct supertypes. */
export function subtypeKey(rules: LinkRules, supertypeName: string): string {
  return `${rules.family}>${supertypeName}`;
}

/** The qualified names that exist only because this key does. */
export function namespacesOfKey(key: string): string[] {
  return [...key.matchAll(/\./g)].map(({ index }) => key.slice(0, index));
}

export function publicationsOf(outline: Outline, fileNamespace: string | undefined, rules: LinkRules): Publications {
  const published = new Map<string, (Declaration | Alias)[]>();
  const firstMethods = new Map<Declaration, string>();

  for (const declaration of outline.declarations) {
    const { kind, name, parent } = declaration;
    const named = rules.extendsAnyType && (kind === "extension" || kind === "type") ? declaration.type : undefined;
    const typeNames = named ? simpleNamesOf(named, outline) : [];
    if (kind === "extension") {
      for (const each of typeNames.includes(name) ? typeNames : [name])
        appendTo(published, extensionKey(rules, fileNamespace, each), declaration);
    } else if (parent?.kind === "file" || parent?.kind === "module") {
      for (const each of typeNames) appendTo(published, synonymKey(rules, each), declaration);
    }
    if (declaration.hidden && name.startsWith(RECEIVE))
      appendTo(published, receiverKey(rules, fileNamespace, name), declaration);
    for (const { type } of declaration.supertypes ?? [])
      for (const each of simpleNamesOf(type, outline)) appendTo(published, subtypeKey(rules, each), declaration);
    if (kind === "method" && parent && !firstMethods.has(parent)) firstMethods.set(parent, name);
    // A file that is in no namespace may still add to one.
    const namespace = fileNamespace ?? (parent?.kind === "namespace" ? "" : undefined);
    if (namespace === undefined) continue;
    if (kind === "file" || kind === "namespace") {
      for (const alias of declaration.aliases ?? []) {
        if (alias.reach === "inside") continue;
        appendTo(published, nameKey(rules, qualify(qualifiedName(declaration, namespace), alias.name)), alias);
      }
      for (const { value, reach } of rules.publishedWildcards ? (declaration.wildcards ?? []) : []) {
        const key = nameKey(rules, qualify(qualifiedName(declaration, namespace), ANY));
        if (reach !== "inside") appendTo(published, key, { name: ANY, value, reach });
      }
    } else if (isPublished(declaration)) {
      appendTo(published, nameKey(rules, qualifiedName(declaration, namespace)), declaration);
      // A C# extension method is found through its namespace, not through the static class around it.
      if (declaration.receiver && declaration.static && parent?.parent && !isNamespace(parent)) {
        appendTo(
          published,
          nameKey(rules, qualify(qualifiedName(parent.parent, namespace), asExtension(name))),
          declaration,
        );
      }
    }
  }

  if (rules.implicitInterfaces) {
    for (const declaration of outline.declarations) {
      if (declaration.kind !== "interface" || declaration.hidden) continue;
      appendTo(published, interfaceKey(rules, firstMethods.get(declaration) ?? ANY), declaration);
    }
  }
  for (const key of outline.hasDamagedNames ? published.keys() : [])
    if (key.includes(REPLACEMENT)) published.delete(key);
  return published;
}

export function qualifiedName(declaration: Declaration, namespace: string): string {
  const { parent, qualifier, name } = declaration;
  if (!parent) return namespace;
  const owner = qualifiedName(parent, namespace);
  return name === "" ? owner : qualify(qualifier ? qualify(owner, qualifier) : owner, name);
}

/** As written, and as it was before an import renamed it. */
function simpleNamesOf(type: Expression, outline: Outline): string[] {
  switch (type.kind) {
    case "generic":
      return simpleNamesOf(type.base, outline);
    case "first":
    case "intersection":
      return unique(type.parts.flatMap((part) => simpleNamesOf(part, outline)));
    case "declared":
      return [type.declaration.name];
    case "member":
    case "global":
      return [lastSegment(type.name)];
    case "name": {
      const source = type.bound ?? outline.declarations[0].aliases?.find(({ name }) => name === type.name)?.value;
      return unique([type.name, ...(source && source.kind !== "name" ? simpleNamesOf(source, outline) : [])]);
    }
    default:
      return [];
  }
}

function isPublished({ kind, local, name, open, parent, receiver }: Declaration): boolean {
  if (kind === "extension" || local || name === "" || !parent) return false;
  return isNamespace(parent) || open === true || receiver !== undefined;
}

function isNamespace({ kind }: Declaration): boolean {
  return kind === "file" || kind === "namespace";
}
