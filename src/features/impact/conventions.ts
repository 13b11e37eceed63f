/** How languages and test frameworks run code without a call that the graph could see. */

import { baseName, type RepoPath } from "../../base/paths.ts";
import { SUPERTYPE_EDGES } from "../../graph/edge-kinds.ts";
import { type EdgeKind, type Evidence, type GraphNode, isTypeKind, type SymbolNode } from "../../graph/model.ts";
import { walk } from "../../graph/walks.ts";
import { type CodeView, familyOf } from "./source.ts";

const inertLines = new WeakMap<readonly string[], ReadonlySet<number>>();

/** Whether any code that holds the object can call this method, without knowing its class. */
export function isDuckTyped(source: CodeView, symbol: SymbolNode): boolean {
  return symbol.kind === "method" && source.conventionsOf(symbol)?.isDuckTyped === true && !/^[_#]/.test(symbol.name);
}

/** A read of these on a value of unknown type leaves no trace in the graph, as a call would. */
export function isReadUnseen(source: CodeView, symbol: SymbolNode): boolean {
  return (symbol.kind === "field" || symbol.isAccessor) && source.conventionsOf(symbol)?.isDuckTyped === true;
}

/** Whether a line does not run when its file is imported. */
export function isInert(source: CodeView, site: Evidence): boolean {
  const find = source.conventionsOf(site)?.inertLines;
  if (!find) return false;
  const lines = source.lines(site.path);
  const inert = inertLines.get(lines) ?? find(lines);
  inertLines.set(lines, inert);
  return inert.has(site.line);
}

/** Whether naming a class on a line may lead to an instance, as a literal does or passing the class on. */
export function mayCreate(source: CodeView, type: SymbolNode, site: Evidence): boolean {
  const line = source.lineAt(site);
  const mentions = [...line.matchAll(/[\p{L}\p{N}_$]+/gu)].filter(([word]) => word === type.name);
  const conventions = source.conventionsOf(site);
  if (type.kind === "enum" || mentions.length === 0 || !conventions) return true;
  return mentions.some(({ index }) =>
    conventions.mayCreate(line.slice(0, index), line.slice(index + type.name.length)),
  );
}

export function inlineTestsIn(source: CodeView, path: RepoPath): GraphNode[] {
  if (!source.conventionsOf({ path })?.hasInlineTests) return [];
  return source.graph.symbolsIn(path).filter(({ isTest }) => isTest);
}

/** The supertypes of a type, or the methods that a method overrides, nearest first. */
export function ancestorsOf({ graph }: CodeView, id: string, kinds: readonly EdgeKind[]): string[] {
  const above = walk(
    [id],
    (each) => graph.edgesFrom(each, kinds),
    ({ to }) => to,
  );
  return [...above].filter(({ isRepeat }) => !isRepeat).map(({ step }) => step.to);
}

/** Whether one file looks a function of another, or of its own, up by a name that it computes. */
export function readsModuleByName(source: CodeView, reader: RepoPath, module: RepoPath): boolean {
  const name = source.conventionsOf({ path: module })?.moduleNameOf?.(module) ?? baseName(module).split(".")[0];
  const signs = reader === module ? ["globals()", "sys.modules[__name__]"] : [`getattr(${name},`, ` ${name}[`];
  return source.lines(reader).some((text) => signs.some((sign) => text.includes(sign)));
}

export function holdsMethods({ kind }: GraphNode): boolean {
  return isTypeKind(kind) || kind === "module";
}

export function isMixin({ graph }: CodeView, { id, kind }: GraphNode): boolean {
  return kind === "module" && graph.edgesTo(id, SUPERTYPE_EDGES).length > 0;
}

export function familyAt(source: CodeView, path: RepoPath): string | undefined {
  return familyOf(source.languageOf({ path }));
}

export function isInTestFile({ graph }: CodeView, { path }: Pick<Evidence, "path">): boolean {
  return graph.file(path)?.role === "test";
}
