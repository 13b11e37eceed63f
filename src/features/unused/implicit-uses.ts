/** Who may use a symbol without naming it in the repository: the language, a framework, a library or another project. */
import { getOrMake } from "../../base/collections.ts";
import { derived } from "../../base/derived.ts";
import { PASSIVE_MARK } from "../../frameworks/callbacks.ts";
import { SUPERTYPE_EDGES, USE_EDGES } from "../../graph/edge-kinds.ts";
import { type Evidence, isTypeKind, type SymbolNode } from "../../graph/model.ts";
import { subtypesOf } from "../../query/dispatch.ts";
import { withContents } from "../../query/summary.ts";
import { foreignBasesOf, isProtocolMethod } from "../impact/hooks.ts";
import { type Candidate, type Code, candidateOf, isInside } from "./code.ts";
import type { Hold } from "./result.ts";

/** The author knows that nothing uses it, and wants it kept. */
const KEPT = /\b(allow|expect|Suppress\w*)\(.*(dead_code|unused)/i;

const ownerHolds = derived((_: Code) => new Map<string, Hold | undefined>());

export function implicitUseOf(code: Code, candidate: Candidate): Hold | undefined {
  const { symbol, owner, rules, scope } = candidate;
  const { graph, source } = code;
  if (owner.kind === "enum" && symbol.kind !== "method") return { reason: "data" };
  if (symbol.kind === "field" && (owner.kind === "interface" || !rules.isConstant(candidate)))
    return { reason: "data" };
  const own = ownHold(candidate);
  if (own && own.reason !== "library") return own;
  if (symbol.kind === "method" || symbol.kind === "function") {
    const related = [...graph.edgesFrom(symbol.id, ["overrides"]), ...graph.edgesTo(symbol.id, ["overrides"])];
    if (symbol.isOverride || symbol.bodyKind === "none" || related.length > 0 || owner.kind === "interface")
      return { reason: "override" };
    if (isProtocolMethod(source, symbol)) return { reason: "language" };
  }
  if (scope === "any" && code.isPublished(symbol.path)) return { reason: "public" };
  const asType = isTypeKind(symbol.kind) ? typeHold(code, candidate) : undefined;
  return own ?? asType ?? (owner.kind === "file" ? undefined : memberHold(code, candidate, owner));
}

/** What its own name, place and marks say. */
function ownHold(candidate: Candidate): Hold | undefined {
  const { symbol, head, rules, frameworks } = candidate;
  const exemption = rules.exemptionOf(candidate);
  if (exemption && exemption !== "layout") return { reason: exemption };
  const marks = rules.marks ? [...head.matchAll(rules.marks)].map(([, name = ""]) => name.replace(/.*[.:\\]/, "")) : [];
  const mark = marks.find((name) => !PASSIVE_MARK.test(name) || KEPT.test(head));
  if (mark) return { reason: "marked", detail: mark };
  const framework = frameworks.find(({ finds }) =>
    finds?.some(({ path, name }) => (path?.test(symbol.path) ?? true) && (name?.test(symbol.name) ?? true)),
  );
  return framework && { reason: "framework", detail: framework.name };
}

/** A scan may find a type by its supertype, or by one of its members. */
function typeHold(code: Code, { symbol, rules }: Candidate): Hold | undefined {
  const { graph, source } = code;
  if (rules.findsTypes) {
    const detail =
      foreignBasesOf(source, symbol.id)[0] ??
      graph.node(graph.edgesFrom(symbol.id, SUPERTYPE_EDGES)[0]?.to ?? "")?.name;
    if (detail) return { reason: "library", detail };
  }
  for (const member of withContents(graph, symbol).slice(1)) {
    const hold = member.kind !== "file" && isInside(member, symbol) ? ownHold(candidateOf(code, member)) : undefined;
    if (hold && ["entry", "marked", "framework"].includes(hold.reason)) return hold;
  }
  return undefined;
}

function memberHold(code: Code, candidate: Candidate, owner: SymbolNode): Hold | undefined {
  const { symbol, rules } = candidate;
  const mayOverride = rules.mayOverride(candidate);
  if (!mayOverride && (symbol.visibility === "private" || owner.kind === "module")) return undefined;
  const inherited = mayOverride ? getOrMake(ownerHolds(code), owner.id, () => supertypeHold(code, owner)) : undefined;
  if (inherited) return inherited;
  const usesFromOutside = (id: string): Evidence[] =>
    code.graph.edgesTo(id, USE_EDGES).flatMap(({ evidence }) => evidence.filter((site) => !isInside(site, owner)));
  const literals = rules.literalsOf?.(owner.name) ?? [];
  const evidence = usesFromOutside(owner.id).find((site) =>
    literals.some((each) => code.source.lineAt(site).includes(each)),
  );
  if (evidence) return { reason: "library", evidence };
  // If the repository calls none of an object's methods, something else does.
  const isDriven = code.graph
    .members(owner.id)
    .some(
      ({ id, kind }) =>
        kind !== "constructor" && (kind !== "field" || symbol.kind === "field") && usesFromOutside(id).length > 0,
    );
  return isDriven ? undefined : { reason: "library" };
}

/** A mixin overrides the methods of whatever it is mixed with. */
function supertypeHold({ graph, source }: Code, owner: SymbolNode): Hold | undefined {
  const [detail] = [owner.id, ...subtypesOf(graph, owner.id)].flatMap((id) => foreignBasesOf(source, id));
  return detail === undefined ? undefined : { reason: "library", detail };
}
