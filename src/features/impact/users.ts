/**
 * Who may notice a change in a piece of code: the graph's edges read backwards, and the ways in which code runs
 * without a call that names it.
 */
import { getOrMake } from "../../base/collections.ts";
import type { RepoPath } from "../../base/paths.ts";
import { USE_EDGES, WIRING_EDGES } from "../../graph/edge-kinds.ts";
import { type Edge, type FileNode, isCallableKind, isTypeKind, type SymbolNode } from "../../graph/model.ts";
import type { Search } from "../../graph/search.ts";
import { mayBeCalledOn } from "../../query/dispatch.ts";
import { holdsMethods, isInTestFile, isMixin } from "./conventions.ts";
import { creatorsOf } from "./creators.ts";
import { Dispatch } from "./dispatch.ts";
import { holdersAmong, isExport, usesAlong } from "./edge-uses.ts";
import { Loaders } from "./loaders.ts";
import { Mentions } from "./mentions.ts";
import { requestersOf } from "./requesters.ts";
import { apartFromRoutes, isRunByRequests } from "./routed-code.ts";
import type { CodeView } from "./source.ts";
import { unseenLoadersOf, unseenUsersOf } from "./unseen-users.ts";
import { instanceOf, OUTSIDE, plainId, receiverIn, type Usage, type Use, use, usersOf } from "./use.ts";
import { UsersByName } from "./users-by-name.ts";
import { UsersByString } from "./users-by-string.ts";
import { UsersOfModule } from "./users-of-module.ts";

export class Users {
  private readonly source: CodeView;
  private readonly mentions: Mentions;
  private readonly byName: UsersByName;
  private readonly byString: UsersByString;
  private readonly ofModule: UsersOfModule;
  private readonly dispatch: Dispatch;
  private readonly loaders: Loaders;
  private readonly known = new Map<string, readonly Usage[]>();

  constructor(source: CodeView, search?: Search) {
    this.source = source;
    this.mentions = new Mentions(source, search);
    this.byName = new UsersByName(source, this.mentions);
    this.byString = new UsersByString(source, this.mentions);
    this.ofModule = new UsersOfModule(source);
    this.dispatch = new Dispatch(source);
    this.loaders = new Loaders(source);
  }

  of(id: string): readonly Usage[] {
    return getOrMake(this.known, id, () =>
      this.findUses(id).filter((usage) => usersOf(usage).some(({ from }) => from !== id)),
    );
  }

  private findUses(id: string): Usage[] {
    const node = this.source.graph.node(plainId(id));
    if (!node) return id === OUTSIDE || id !== plainId(id) ? [] : this.byString.ofUnindexed(id as RepoPath);
    if (node.kind === "file") return this.ofFile(node);
    if (node.id === id) return this.ofSymbol(node);
    const receiver = receiverIn(id);
    return receiver === undefined ? this.ofInstance(node) : this.ofInherited(node, id, receiver);
  }

  private ofFile(file: FileNode): Usage[] {
    const { source } = this;
    const { id } = file;
    const strength = source.isData(file) || source.conventionsOf(file)?.runsTopLevel ? "indirect" : "possible";
    const seen = [
      ...this.loaders.importing(file, strength),
      ...this.along(source.graph.edgesTo(id, WIRING_EDGES)),
      ...this.loaders.silent(file, strength),
      ...this.byString.ofFile(file),
    ];
    return [...seen, ...unseenLoadersOf(source, file, seen)];
  }

  private ofSymbol(symbol: SymbolNode): Usage[] {
    const { source } = this;
    const { id, kind } = symbol;
    if (kind === "route") return requestersOf(source, this.mentions, symbol);
    const edges = this.edgesTo(symbol);
    const wired = this.along(edges.filter(({ via }) => via));
    const written = this.along(apartFromRoutes(source, symbol, edges));
    // An export stands for unseen users, as when a whole module is handed to a library, only if the product has no others.
    const beyond = written.filter((usage) => !isExport(source, usage));
    const named = [...beyond, ...wired].some(({ evidence }) => !isInTestFile(source, evidence)) ? beyond : written;
    if (holdsMethods(symbol)) {
      const members = source.graph.members(id).map((member) => use(member.id, "uses", id, member, "direct"));
      // A new supertype or field changes every instance, however it was made.
      const made = isTypeKind(kind) ? [use(instanceOf(id), "creates", id, symbol, "indirect")] : [];
      return [...named, ...wired, ...members, ...made, ...this.ofModule.of(symbol), ...this.byName.inOutlines(symbol)];
    }
    const seen = [
      ...named,
      ...this.dispatch.to(symbol, id, symbol.parent),
      ...this.byName.of(symbol),
      ...this.byName.inOutlines(symbol),
      ...this.ofModule.of(symbol),
      ...this.byString.ofSymbol(symbol, id),
    ];
    // A framework may run a job or a listener in more ways than its wiring shows, but a handler only for a request.
    return [...seen, ...wired, ...(isRunByRequests(source, symbol) ? [] : unseenUsersOf(source, symbol, seen))];
  }

  /** A getter and its setter are used by one name. To name a closure is only to hand it on. */
  private edgesTo({ id, name, parent, isAccessor }: SymbolNode): readonly Edge[] {
    const { graph } = this.source;
    if (isCallableKind(graph.node(parent)?.kind ?? ""))
      return graph.edgesTo(id, USE_EDGES).filter(({ kind, from }) => kind !== "references" || from !== parent);
    if (!isAccessor) return graph.edgesTo(id, USE_EDGES);
    const twins = graph.members(parent).filter((each) => each.name === name && each.isAccessor);
    return twins.flatMap((twin) => graph.edgesTo(twin.id, USE_EDGES)).map((edge) => ({ ...edge, to: id }));
  }

  private along(edges: readonly Edge[]): Use[] {
    return edges.flatMap((edge) => usesAlong(this.source, edge, "direct"));
  }

  private ofInstance(holder: SymbolNode): Usage[] {
    const { source } = this;
    const to = instanceOf(holder.id);
    if (isTypeKind(holder.kind) || isMixin(source, holder))
      return [
        ...creatorsOf(source, this.byString, holder),
        ...this.ofModule.of(holder).map((usage) => ({ ...usage, to })),
      ];
    if (!isCallableKind(holder.kind)) return [use(holder.id, "creates", to, holder, "direct")];
    // What a function makes is had by those who call it. What a container makes as it starts is not yet put to use.
    return this.of(holder.id)
      .filter(({ kind }) => kind !== "runs-outside" || holder.kind !== "constructor")
      .flatMap((usage): Usage[] =>
        "users" in usage || usage.kind !== "calls" ? [usage] : holdersAmong(source, [usage]),
      )
      .map((usage) => ({ ...usage, to }));
  }

  /** The method's users, less those that call it on another type. */
  private ofInherited(method: SymbolNode, to: string, type: string): Usage[] {
    const { source, dispatch } = this;
    const calls = source.graph.edgesTo(method.id, ["calls"]).filter(({ via }) => !via);
    const byCaller = new Map(calls.map((call) => [call.from, call]));
    const own = this.of(method.id).flatMap((usage): Usage | [] => {
      if (usage.kind === "dispatches") return [];
      if ("users" in usage) return { ...usage, to, needs: usage.needs && instanceOf(type) };
      if (usage.from === instanceOf(method.parent)) return { ...usage, to, from: instanceOf(type) };
      const call = usage.kind === "calls" ? byCaller.get(usage.from) : undefined;
      if (call && !mayBeCalledOn(source.graph, call, type)) return [];
      return { ...usage, to, from: call?.onSelf ? dispatch.runningOn(usage.from, type) : usage.from };
    });
    return [...own, ...dispatch.to(method, to, type)];
  }
}
