/**
 * Who may run code by no way that is written down: the language, a library that holds the object, or a framework that
 * finds it.
 *
 * Invariant: no chain ends in silence at code that a framework is likely to run. Other unused code is dead.
 */
import { type FileNode, isCallableKind, type SymbolNode } from "../../graph/model.ts";
import { subtypesOf } from "../../query/dispatch.ts";
import { nodesOf } from "../../query/summary.ts";
import { isDuckTyped, isInert, isInTestFile, isMixin, readsModuleByName } from "./conventions.ts";
import { isHook, isInApplication, isInjected, isMarked } from "./hooks.ts";
import { byAnyRequest } from "./requesters.ts";
import type { CodeView } from "./source.ts";
import { asLastResort, instanceOf, type Usage, type Use, use, useFromOutside, usersOf } from "./use.ts";

/** Who is seen to use a symbol, other than itself. */
type Demand = "none" | "tests" | "product";

export function unseenUsersOf(source: CodeView, symbol: SymbolNode, seen: readonly Usage[]): Use[] {
  const { id, kind } = symbol;
  const owner = source.graph.node(symbol.parent);
  if (!owner || isInert(source, symbol)) return [];
  if (isCallableKind(owner.kind)) return [use(instanceOf(owner.id), "contains", id, symbol, "direct")];
  const demand = demandFor(source, symbol, seen);
  if (owner.kind === "file" || (owner.kind === "module" && !isMixin(source, owner)))
    return onLoading(source, symbol, demand);

  if (symbol.name === "__init_subclass__") return bySubclassing(source, symbol);

  const byInstance = use(instanceOf(owner.id), "runs-unseen", id, symbol, "indirect");
  // A container makes all its objects as it starts, whichever of them a test then uses.
  if (kind === "constructor") return isInjected(source, owner) ? [byInstance, useFromOutside(id, owner)] : [byInstance];
  if (demand === "none" || isHook(source, symbol) || (demand === "tests" && isMarked(source, symbol)))
    return [byInstance];
  // A library that is handed the object may call it, with no supertype to show that.
  if (demand === "tests" && isDuckTyped(source, symbol)) return [{ ...byInstance, strength: "possible" }];
  const isOnlyGuessed = seen.every((usage) => usage.strength !== "direct" || usersOf(usage)[0]?.from === id);
  return isOnlyGuessed ? [asLastResort(byInstance)] : [];
}

/** For a file of an application that no product code is seen to load. */
export function unseenLoadersOf(source: CodeView, file: FileNode, seen: readonly Usage[]): Usage[] {
  const isUnloaded = source.isLinked(file) && file.role === "source" && demandFor(source, file, seen) !== "product";
  if (!isUnloaded || !isInApplication(source, file)) return [];
  if (!source.isData(file)) return [asLastResort(useFromOutside(file.id, file))];
  // A library renders the templates of its own pages and errors, but no partial.
  const rendering = byAnyRequest(source, file);
  return [file.name.startsWith("_") ? asLastResort(rendering) : rendering];
}

/** It runs as a subclass is declared, and not for instances. */
function bySubclassing(source: CodeView, { id, parent }: SymbolNode): Use[] {
  return nodesOf(source.graph, subtypesOf(source.graph, parent))
    .filter((type) => !isInert(source, type))
    .flatMap((type) => [type.id, type.path].map((from) => use(from, "runs-unseen", id, type, "indirect")));
}

function demandFor(source: CodeView, node: SymbolNode | FileNode, seen: readonly Usage[]): Demand {
  const counted = seen.filter(({ strength }) => strength !== "possible" || node.kind === "file");
  const lists = counted.map(usersOf).filter((users) => users.some(({ from }) => from !== node.id));
  if (lists.length === 0) return "none";
  const isOfProduct = lists.some((users) =>
    users.some(({ from, evidence }) => from !== node.id && !isInTestFile(source, evidence)),
  );
  return isOfProduct || isInTestFile(source, node) ? "product" : "tests";
}

/** A function or variable at the top of a file may be registered by a decorator, or looked up in its module. */
function onLoading(source: CodeView, symbol: SymbolNode, demand: Demand): Use[] {
  const { graph } = source;
  const { id, path } = symbol;
  const conventions = source.conventionsOf(symbol);
  const byLoading = use(path, "runs-unseen", id, symbol, "indirect");
  if (conventions?.runsOnLoad?.(symbol)) return [byLoading];
  if (demand === "product" || symbol.fixture !== undefined) return [];

  const hasMark = isMarked(source, symbol);
  if (!hasMark && (demand === "tests" || !conventions?.isDuckTyped)) return [];
  const importers = graph.edgesTo(path, ["imports"]).flatMap(({ evidence }) => evidence);
  const isFound =
    isInApplication(source, symbol) &&
    !isInTestFile(source, symbol) &&
    importers.every((site) => isInTestFile(source, site));
  if (hasMark) {
    const isWired = graph.edgesTo(id).some(({ via, kind }) => via && kind !== "handles");
    return isFound && !isWired ? [byLoading, useFromOutside(id, symbol)] : [byLoading];
  }
  if ([symbol, ...importers].some((site) => readsModuleByName(source, site.path, path))) return [byLoading];
  return isFound && importers.length === 0 ? [asLastResort(useFromOutside(id, symbol))] : [];
}
