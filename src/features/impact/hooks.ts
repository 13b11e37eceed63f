/** Which declarations the language, a library or a framework may run with no call that names them. */
import { getOrMake } from "../../base/collections.ts";
import { derived } from "../../base/derived.ts";
import { type Cue, cueFor, PASSIVE_BASE, PASSIVE_MARK, RECORD_BASE, RECORD_HOOK } from "../../frameworks/callbacks.ts";
import { SUPERTYPE_EDGES } from "../../graph/edge-kinds.ts";
import { lastSegment } from "../../graph/ids.ts";
import { type Evidence, type GraphNode, isCallableKind, type SymbolNode } from "../../graph/model.ts";
import { isProtocolName } from "../../languages/conventions.ts";
import { ancestorsOf, familyAt, isDuckTyped, isInTestFile } from "./conventions.ts";
import type { CodeView } from "./source.ts";

const MARK = /(?:^\s*(?:#?\[|@)|\s@)([\w.:\\]+)/g;

const foreignBasesByType = derived((_: CodeView) => new Map<string, readonly string[]>());
const familiesWithRoutes = derived(
  (source: CodeView) => new Set(source.graph.routes().map(({ node }) => familyAt(source, node.path))),
);

/** Whether the language itself, or a supertype outside the repository, may use this member of any instance. */
export function isHook(source: CodeView, member: SymbolNode): boolean {
  const conventions = source.conventionsOf(member);
  const bases = foreignBasesOf(source, member.parent);
  // Forms, schemas and records are made of the fields that their classes declare.
  if (member.kind === "field")
    return conventions?.isDuckTyped === true && bases.length > 0 && isInClassBody(source, member);
  if (member.kind !== "method") return false;
  if (isProtocolMethod(source, member)) return true;
  if (!conventions?.isDuckTyped) {
    const overridesLibrary = member.isOverride && source.graph.edgesFrom(member.id, ["overrides"]).length === 0;
    return overridesLibrary || (isProperty(member) && isInApplication(source, member));
  }
  if (bases.length === 0) return false;
  if (isMarked(source, member)) return true;
  return isDuckTyped(source, member) && (!isRecord(source, member.parent) || RECORD_HOOK.test(member.name));
}

/** Whether the language calls it, or its body shows that it overrides a library's method. */
export function isProtocolMethod(source: CodeView, method: SymbolNode): boolean {
  return isProtocolName(method.name, source.conventionsOf(method)) || callsLibraryUp(source, method);
}

/** Whether a decorator or an annotation may register it. */
export function isMarked(source: CodeView, { path, signature, line }: SymbolNode): boolean {
  const lines = source.lines(path).slice(signature.startLine - 1, line - 1);
  return lines.some((text) =>
    [...text.matchAll(MARK)].some(([, name = ""]) => !PASSIVE_MARK.test(name.replace(/.*[.:\\]/, ""))),
  );
}

/** Whether a class is marked, and product code is not seen to construct it. */
export function isInjected(source: CodeView, type: SymbolNode): boolean {
  const { graph } = source;
  const constructors = graph.members(type.id).filter(({ kind }) => kind === "constructor");
  const sites = [type, ...constructors]
    .flatMap(({ id }) => graph.edgesTo(id, ["calls"]))
    .flatMap(({ evidence }) => evidence);
  const isOfProduct = (site: Evidence): boolean => !isInTestFile(source, site);
  return isOfProduct(type) && isMarked(source, type) && isInApplication(source, type) && !sites.some(isOfProduct);
}

export function isRecord(source: CodeView, type: string): boolean {
  const bases = foreignBasesOf(source, type);
  return bases.length > 0 && bases.every((name) => RECORD_BASE.test(name));
}

/** What a test must say for the framework to run this class, if it runs it only on demand. */
export function cueOf(source: CodeView, { id, path }: GraphNode): Cue | undefined {
  return foreignBasesOf(source, id)
    .map((name) => cueFor(name, path))
    .find(Boolean);
}

/** In an application a framework finds code by itself. In a library, code that nothing uses is there for others. */
export function isInApplication(source: CodeView, { path }: GraphNode): boolean {
  return familiesWithRoutes(source).has(familyAt(source, path));
}

/** The names of a type's supertypes outside the repository that may call its methods. */
export function foreignBasesOf(source: CodeView, type: string): readonly string[] {
  return getOrMake(foreignBasesByType(source), type, () =>
    [type, ...ancestorsOf(source, type, SUPERTYPE_EDGES)]
      .flatMap((id) => source.graph.unboundReferencesFrom(id))
      .filter(({ kind, name }) => SUPERTYPE_EDGES.includes(kind) && !PASSIVE_BASE.test(lastSegment(name)))
      .map(({ name }) => name),
  );
}

/** Serialisers, templates and ORMs reach these by reflection. */
function isProperty({ name, arity, isAccessor, visibility }: SymbolNode): boolean {
  return visibility === "public" && (isAccessor || (arity === 0 ? /^(get|is)[A-Z]/ : /^set[A-Z]/).test(name));
}

function isInClassBody(source: CodeView, field: SymbolNode): boolean {
  return !source.ownersAt(field).some(({ kind }) => isCallableKind(kind));
}

/** A call of its own name on `super` that leaves the repository shows an override, even in a mixin. */
function callsLibraryUp(source: CodeView, { id, name }: SymbolNode): boolean {
  return source.graph
    .unboundReferencesFrom(id)
    .filter((each) => each.kind === "calls" && lastSegment(each.name) === name)
    .some(({ evidence }) => evidence.some((site) => /\b(super|parent)\b/.test(source.lineAt(site))));
}
