/** Decides which declarations are nodes of the graph, and which node stands for each of the rest. */
import { qualify, twinNumberer } from "../graph/ids.ts";
import { isCallableKind, type SymbolKind } from "../graph/model.ts";
import type { Declaration } from "../syntax/facts/facts.ts";
import { isInSpace } from "../syntax/facts/scopes.ts";
import type { Binder } from "./binder.ts";
import { selfOf } from "./evaluate.ts";
import type { LinkedSymbol } from "./linked.ts";
import { mainPartOf } from "./parts.ts";
import { fileOf, type SourceFile } from "./source-file.ts";

export function symbolsOf(binder: Binder, file: SourceFile): LinkedSymbol[] {
  const numberTwin = twinNumberer();
  const prefixes = new Map<Declaration | undefined, string>();
  const symbols: LinkedSymbol[] = [];
  for (const declaration of file.outline.declarations) {
    const { kind, name, parent, position, qualifier, tag = "", hidden } = declaration;
    const owner = prefixes.get(parent) ?? "";
    const written = qualify(qualifier ? qualify(owner, qualifier) : owner, name + tag);
    const isNode = nodeFor(binder, declaration) === declaration && parent !== undefined;
    const qualifiedName = isNode ? numberTwin(written) : written;
    prefixes.set(declaration, hidden || name === "" || kind === "file" || kind === "namespace" ? owner : qualifiedName);
    if (!isNode) continue;
    const [key, parentKey] = [keyOf(binder, declaration), keyOf(binder, nearestNode(binder, parent))];
    if (key === undefined || parentKey === undefined) continue;
    const { overrides, accessor, test, visibility, fixture, parameters } = declaration;
    symbols.push({
      key,
      parent: parentKey,
      kind: kind as SymbolKind,
      name,
      qualifiedName,
      position,
      overrides,
      accessor,
      test,
      visibility,
      fixture,
      arity: parameters?.length ?? 0,
    });
  }
  return symbols;
}

/** Nothing for what has no node: a namespace, an anonymous class, anything in a library. */
export function nodeFor(binder: Binder, declaration: Declaration): Declaration | undefined {
  const shown = declaration.standsFor ?? declaration;
  if (shown.kind === "extension") {
    const target = selfOf(binder, shown);
    return target.kind === "instance" ? nodeFor(binder, target.declaration) : undefined;
  }
  if (shown.hidden || shown.kind === "namespace" || (shown.name === "" && shown.parent) || fileOf(shown).isLibrary)
    return undefined;
  return mainPartOf(binder, shown);
}

/** Where an edge starts: at the enclosing function, else the enclosing type, else the file. */
export function sourceFor(binder: Binder, place: Declaration): Declaration {
  for (let scope = place; scope.parent; scope = scope.parent) {
    if (scope.wrapsCode) return scope;
    const canBeSource = isCallableKind(scope.kind) || isInSpace("type", scope.kind) || scope.kind === "extension";
    const node = canBeSource && !(scope.hidden && scope.kind === "type") && nodeFor(binder, scope);
    if (node && node.kind !== "field" && node.kind !== "variable") return node;
  }
  return fileOf(place).root;
}

export function keyOf(binder: Binder, node: Declaration): number | undefined {
  const file = fileOf(node);
  return binder.corpus.nodeKey(file.path, file.indexOf(node));
}

function nearestNode(binder: Binder, declaration: Declaration): Declaration {
  const node = declaration.standsFor ? undefined : nodeFor(binder, declaration);
  return node ?? (declaration.parent ? nearestNode(binder, declaration.parent) : declaration);
}
