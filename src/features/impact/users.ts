/**
 * Who may notice a change in a piece of code: the graph's edges read backwards, and the ways in which code runs
 * without a call that names it.
 */
import { getOrMake } from "../../base/collections.ts";
import type { RepoPath } from "../../base/paths.ts";
import { EDGE_TRAITS, SUPERTYPE_EDGES, USE_EDGES, WIRING_EDGES } from "../../graph/edge-kinds.ts";
import {
  type Edge,
  type Evidence,
  type FileNode,
  type GraphNode,
  isCallableKind,
  isTypeKind,
  type SymbolNode,
} from "../../graph/model.ts";
import type { Search } from "../../graph/search.ts";
import { nodesOf } from "../../query/summary.ts";
import { tokensOf } from "../../syntax/text/words.ts";
import { ancestorsOf, isCalledFromOutside, isDuckTyped, isInert, mayCreate, silentLoadersOf } from "./conventions.ts";
import type { Strength } from "./result.ts";
import type { CodeView } from "./source.ts";
import {
  firstOfEachUser,
  instanceOf,
  type SharedUse,
  type Usage,
  type Use,
  type User,
  use,
  usersAt,
  usersOf,
  withoutInstance,
} from "./use.ts";
import { UsersByName } from "./users-by-name.ts";

export class Users {
  private readonly source: CodeView;
  private readonly byName: UsersByName;
  private readonly known = new Map<string, readonly Usage[]>();
  private readonly callers = new Map<string, readonly User[]>();

  constructor(source: CodeView, search?: Search) {
    this.source = source;
    this.byName = new UsersByName(source, search);
  }

  of(id: string): readonly Usage[] {
    return getOrMake(this.known, id, () => this.findUses(id));
  }

  private findUses(id: string): Usage[] {
    const node = this.source.graph.node(withoutInstance(id));
    if (!node) return id === withoutInstance(id) ? this.byName.ofUnindexed(id as RepoPath) : [];
    const uses =
      node.kind === "file" ? this.ofFile(node) : node.id === id ? this.ofSymbol(node) : this.ofInstance(node);
    return uses.filter((usage) => isByOthers(usage, id));
  }

  private ofFile(file: FileNode): Usage[] {
    const { id } = file;
    const strength =
      this.source.isData(file) || this.source.conventionsOf(file)?.runsTopLevel ? "indirect" : "possible";
    return [
      ...this.source.graph.edgesTo(id, ["imports"]).flatMap((edge) => this.along(edge, strength)),
      ...this.source.graph.edgesTo(id, WIRING_EDGES).flatMap((edge) => this.along(edge, "direct")),
      ...silentLoadersOf(this.source, file).map((from) => use(from, "imports", id, file, strength)),
      ...this.byName.ofFile(file),
    ];
  }

  private ofSymbol(symbol: SymbolNode): Usage[] {
    const { graph } = this.source;
    const { id, kind } = symbol;
    const edges = graph.edgesTo(id, USE_EDGES);
    const named = edges.filter(({ via }) => !via).flatMap((edge) => this.along(edge, "direct"));
    const wired = edges.filter(({ via }) => via).flatMap((edge) => this.along(edge, this.strengthOfWiring(edge)));
    if (kind === "route") return wired;
    if (isTypeKind(kind) || kind === "module") {
      return [...named, ...wired, ...graph.members(id).map((member) => use(member.id, "uses", id, member, "direct"))];
    }
    const seen = [...named, ...this.byDispatch(symbol), ...this.byName.ofSymbol(symbol)];
    // A framework may run it in more ways than its wiring shows.
    return [...seen, ...wired, ...this.unseen(symbol, seen)];
  }

  /** Outside tests, code that names a route may only link to it, and a test of that code seldom runs the server. */
  private strengthOfWiring({ kind, evidence }: Edge): Strength {
    return kind === "requests" && this.source.graph.file(evidence[0]?.path ?? "")?.role !== "test"
      ? "possible"
      : "direct";
  }

  /** Code that nothing is seen to use is dead, or else is found by reflection or registered by a decorator. */
  private unseen(symbol: SymbolNode, seen: readonly Usage[]): Use[] {
    const { source } = this;
    const { graph } = source;
    const owner = graph.node(symbol.parent);
    const byOthers = seen.filter((usage) => isByOthers(usage, symbol.id));
    const isUnused = byOthers.length === 0;
    const runBy = (from: string, strength: Strength = "indirect") => [
      use(from, "runs-unseen", symbol.id, symbol, strength),
    ];
    if (!owner || isInert(source, symbol)) return [];
    if (isCallableKind(owner.kind)) return [use(owner.id, "contains", symbol.id, symbol, "direct")];
    if (owner.kind === "file" || owner.kind === "module") {
      return source.conventionsOf(symbol)?.runsOnLoad(symbol, isUnused) ? runBy(symbol.path) : [];
    }
    const isHook = symbol.kind === "method" && isCalledFromOutside(source, symbol);
    if (isUnused || isHook) return runBy(instanceOf(owner.id));
    // A library that is handed the object may call it, with no supertype to show that.
    const isOnlyTested = byOthers.every(
      (usage) => "users" in usage || usage.strength !== "direct" || graph.file(usage.evidence.path)?.role === "test",
    );
    return isOnlyTested && isDuckTyped(source, symbol) ? runBy(instanceOf(owner.id), "possible") : [];
  }

  private ofInstance(holder: SymbolNode): Use[] {
    const { source } = this;
    const { graph } = source;
    const instance = instanceOf(holder.id);
    if (!isTypeKind(holder.kind)) return [use(holder.id, "creates", instance, holder, "direct")];

    const constructorsOf = (type: string) => graph.members(type).filter(({ kind }) => kind === "constructor");
    const own = constructorsOf(holder.id);
    const inherited = own.length > 0 ? [] : ancestorsOf(source, holder.id, ["inherits"]).flatMap(constructorsOf);
    const namesHolder = (site: Evidence): boolean => tokensOf(source.lineAt(site)).includes(holder.name);
    const edges = [
      ...graph.edgesTo(holder.id, ["calls"]),
      ...graph.edgesTo(holder.id, ["references"]).map(keeping((site) => mayCreate(source, holder, site))),
      ...inherited.flatMap(({ id }) => graph.edgesTo(id, ["calls"])).map(keeping(namesHolder)),
    ];
    const subtypes = graph.edgesTo(holder.id, SUPERTYPE_EDGES).map(({ from }) => from);
    return [
      ...own.map((each) => use(each.id, "creates", instance, each, "direct")),
      ...edges
        .flatMap((edge) => this.along(edge, "direct"))
        .map(({ from, evidence }) => use(from, "creates", instance, evidence, "direct")),
      ...nodesOf(graph, subtypes).map((subtype) => use(instanceOf(subtype.id), "extends", instance, subtype, "direct")),
    ];
  }

  private byDispatch({ id, kind, parent }: SymbolNode): SharedUse[] {
    const manner = { to: id, kind: "dispatches", strength: "indirect", needs: instanceOf(parent) } as const;
    const overridden = kind === "method" ? ancestorsOf(this.source, id, ["overrides"]) : [];
    return overridden.map((through) => ({ ...manner, through, users: this.callersOf(through) }));
  }

  /** A method may also be passed on, to be called later. */
  private callersOf(method: string): readonly User[] {
    return getOrMake(this.callers, method, () => {
      const sites = this.source.graph.edgesTo(method, ["calls", "references"]).flatMap(({ evidence }) => evidence);
      return usersAt(this.source, sites);
    });
  }

  private along(edge: Edge, strength: Strength): Use[] {
    const { source } = this;
    const user = source.graph.node(edge.from);
    const kind = EDGE_TRAITS[edge.kind].verb;
    const uses = edge.evidence.flatMap((site) => {
      if (!user || isInert(source, site)) return [];
      if (user.kind === "route") return use(user.id, kind, edge.to, site, strength);
      // An edge from a file or type comes from the variable, field or signature that is on its line.
      const owners = isCallableKind(user.kind) || kind === "extends" ? [user] : source.ownersAt(site);
      const found = owners.map(({ id }) => use(id, kind, edge.to, site, strength));
      const isInitialiser = (kind === "calls" || kind === "imports") && !owners.some((owner) => isInBody(owner, site));
      if (!isInitialiser) return found;
      if (source.conventionsOf(site)?.runsTopLevel) return [...found, use(site.path, kind, edge.to, site, strength)];
      return isTypeKind(user.kind) ? [...found, use(user.id, kind, edge.to, site, "indirect")] : found;
    });
    return firstOfEachUser(uses);
  }
}

function isByOthers(usage: Usage, id: string): boolean {
  return usersOf(usage).some(({ from }) => from !== id);
}

function keeping(passes: (site: Evidence) => boolean): (edge: Edge) => Edge {
  return (edge) => ({ ...edge, evidence: edge.evidence.filter(passes) });
}

/** Decorators come before the name. */
function isInBody(owner: GraphNode, { line }: Evidence): boolean {
  return isCallableKind(owner.kind) && line >= owner.line;
}
