/** Who may come to have an instance of a type. Invariant: a type that no product code creates has a framework among them. */
import { ON_DEMAND_BASE } from "../../frameworks/callbacks.ts";
import { MENTION_EDGES, SUPERTYPE_EDGES, WIRING_EDGES } from "../../graph/edge-kinds.ts";
import type { Edge, Evidence, SymbolNode } from "../../graph/model.ts";
import { nodesOf } from "../../query/summary.ts";
import { tokensOf } from "../../syntax/text/words.ts";
import { ancestorsOf, isInTestFile, mayCreate } from "./conventions.ts";
import { holdersAmong, keeping, usesAlong } from "./edge-uses.ts";
import { cueOf, foreignBasesOf, isInApplication, isMarked } from "./hooks.ts";
import { routesDeclaredAt, routesRunning } from "./routed-code.ts";
import type { CodeView } from "./source.ts";
import { asLastResort, instanceOf, type Usage, type Use, use, useFromOutside } from "./use.ts";
import type { UsersByString } from "./users-by-string.ts";

export function creatorsOf(source: CodeView, byString: UsersByString, type: SymbolNode): Usage[] {
  const { graph } = source;
  const instance = instanceOf(type.id);
  const members = graph.members(type.id);
  const constructors = members.filter(({ kind }) => kind === "constructor");
  const subtypes = nodesOf(
    graph,
    graph.edgesTo(type.id, SUPERTYPE_EDGES).map(({ from }) => from),
  );
  const cue = cueOf(source, type);
  const wired = wiredCreators(source, [type, ...members]);
  const made = [
    ...[...writtenCreators(source, type, constructors), ...wired].map(({ from, evidence, strength }) =>
      use(from, "creates", instance, evidence, strength),
    ),
    ...subtypes.map((subtype) => use(instanceOf(subtype.id), "extends", instance, subtype, "direct")),
    ...byString.ofSymbol(type, instance),
  ];
  const calls = constructors.flatMap(({ id }) => graph.edgesTo(id, ["calls"]));
  const sites = [...made.map(({ evidence }) => evidence), ...calls.flatMap(({ evidence }) => evidence)];
  const isAskedFor =
    cue || wired.length > 0 || foreignBasesOf(source, type.id).some((name) => ON_DEMAND_BASE.test(name));
  const unseen = isAskedFor ? [asLastResort(useFromOutside(instance, type))] : unseenCreators(source, type, sites);
  return [
    ...constructors.map((each) => use(instanceOf(each.id), "creates", instance, each, "direct")),
    ...made,
    ...asPartOfOthers(source, type),
    ...(cue ? [byString.saying(cue, instance)] : []),
    ...(isInTestFile(source, type) ? [] : unseen),
  ];
}

/** Without classes, a struct holds its fields by value, and a decoder that fills it makes them too. */
function asPartOfOthers(source: CodeView, type: SymbolNode): Use[] {
  if (source.conventionsOf(type)?.hasInheritance !== false) return [];
  return source.graph.edgesTo(type.id, ["field"]).flatMap(({ from, evidence: [site = type] }) => {
    const holder = source.graph.node(from);
    const owner = holder?.kind === "field" ? holder.parent : from;
    return use(instanceOf(owner), "creates", instanceOf(type.id), site, "indirect");
  });
}

function writtenCreators(source: CodeView, type: SymbolNode, constructors: readonly SymbolNode[]): Use[] {
  const { graph } = source;
  const ancestors = ancestorsOf(source, type.id, ["inherits"]);
  const inherited = constructors.length > 0 ? [] : ancestors.flatMap((id) => graph.members(id));
  const namesType = (site: Evidence): boolean => tokensOf(source.lineAt(site)).includes(type.name);
  // A library's class methods make instances of its subclasses, and a framework makes what a parameter is declared as.
  const isMadeByLibrary = foreignBasesOf(source, type.id).length > 0;
  const mentions = graph
    .edgesTo(type.id, MENTION_EDGES)
    .filter(({ kind }) => kind === "references" || (kind === "parameter" && isMadeByLibrary))
    .map(keeping((site) => isMadeByLibrary || mayCreate(source, type, site)));
  const calls = [
    ...graph.edgesTo(type.id, ["calls"]),
    ...inherited
      .flatMap(({ id, kind }) => (kind === "constructor" ? graph.edgesTo(id, ["calls"]) : []))
      .map(keeping(namesType)),
  ];
  const routes = routesRunning(
    source,
    [type.id, ...ancestors].flatMap((id) => [id, ...graph.members(id).map((member) => member.id)]),
    ["handles"],
  );
  // A class that is named as a route's handler is created for that route's requests.
  const usesOf = (edge: Edge): Use[] =>
    edge.evidence.flatMap((site) => {
      const declared = routes.length > 0 ? routesDeclaredAt(source, site) : [];
      const isRouted = declared.some(({ id }) => routes.some((route) => route.id === id));
      if (!isRouted) return usesAlong(source, { ...edge, evidence: [site] }, "direct");
      return declared.map(({ id }) => use(id, "creates", edge.to, site, "direct"));
    });
  return holdersAmong(source, [...calls, ...mentions].flatMap(usesOf));
}

/** A framework makes an instance of a controller, a job or a listener in order to run one of its methods. */
function wiredCreators(source: CodeView, parts: readonly SymbolNode[]): Use[] {
  return parts
    .flatMap(({ id }) => source.graph.edgesTo(id, WIRING_EDGES))
    .flatMap((edge) => usesAlong(source, edge, "direct"));
}

/** `sites` are where it is seen to be created. */
function unseenCreators(source: CodeView, type: SymbolNode, sites: readonly Evidence[]): Use[] {
  if (type.kind !== "class") return [];
  const others = sites.filter(({ path, line }) => path !== type.path || line < type.startLine || line > type.endLine);
  const isMade = others.some((site) => !isInTestFile(source, site));
  const hasMark = isMarked(source, type);
  const isFound = !isMade && (hasMark || (others.length === 0 && foreignBasesOf(source, type.id).length > 0));
  const instance = instanceOf(type.id);
  const outside = useFromOutside(instance, type);
  if (!isInApplication(source, type)) return isFound ? [asLastResort(outside)] : [];

  // Reflection makes what a parameter, a field or a result is declared as.
  const declared = (hasMark || !isMade ? source.graph.edgesTo(type.id, ["parameter", "field", "returns"]) : [])
    .flatMap((edge) => usesAlong(source, edge, "indirect"))
    .map(({ from, evidence }) => use(from, "creates", instance, evidence, "indirect"));
  return isMade ? declared : [...declared, isFound ? outside : asLastResort(outside)];
}
