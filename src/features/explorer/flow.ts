/** How one route is served: who requests it, what runs first, and what its handler calls, renders and stores. */
import { getOrMake, groupBy, unique, uniqueBy } from "../../base/collections.ts";
import { derived } from "../../base/derived.ts";
import { MENTION_EDGES } from "../../graph/edge-kinds.ts";
import type { Graph } from "../../graph/graph.ts";
import { type Edge, type GraphNode, isCallableKind, isTypeKind, type Route } from "../../graph/model.ts";
import { handlersOf } from "../../query/routes.ts";
import { isInTest, nodesOf, unitOf } from "../../query/summary.ts";
import { codeOf } from "../navigate/calls.ts";
import { dataModelsOf } from "../overview/models.ts";
import { callsFrom, callsTo, type EdgeFilter } from "./hops.ts";
import { programsIn } from "./programs.ts";
import type { Use } from "./sketch.ts";

export type Stage = "clients" | "tests" | "handlers" | "calls" | "templates" | "requests" | "models";

export interface Member {
  readonly node: GraphNode;
  /** What brings it into the flow, the nearest to the route first. They lead from a client or test, and to all else. */
  readonly uses: readonly Use[];
}

export type Flow = Readonly<Record<Stage, readonly Member[]>> & {
  /** Outermost first. One from a library has no node. */
  readonly guards: readonly { readonly name: string; readonly node?: GraphNode }[];
};

const modelsIn = derived((graph: Graph) => {
  const { models } = dataModelsOf(graph, (path) => graph.file(path)?.role !== "test");
  return new Set(models.map(({ id }) => id));
});

/** A model's method that is no longer than this, and calls nothing, only gets or sets. */
const ACCESSOR_LINES = 3;

/** `depth` counts calls from the handler. */
export function flowOf(graph: Graph, route: Route, depth: number, isShown: EdgeFilter): Flow {
  const { id } = route.node;
  const membersAt = (end: "from" | "to", uses: readonly Use[]): Member[] =>
    [...groupBy(uses.filter(isShown), (use) => use[end])].flatMap(([each, own]) =>
      nodesOf(graph, [each]).map((node) => ({ node, uses: own })),
    );
  const isTest = ({ node }: Member): boolean => isInTest(graph, node);

  const handlers = handlersOf(graph, route.node);
  const requests = graph.edgesTo(id, ["requests"]);
  // Another program's request is mostly made by a thin client, and it is the callers of that which say why.
  const servers = new Set([route.node, ...handlers].map(({ path }) => programsIn(graph)(path)));
  const wrappers = membersAt("from", requests).filter(
    (member) =>
      !isTest(member) && isCallableKind(member.node.kind) && !servers.has(programsIn(graph)(member.node.path)),
  );
  const users = membersAt("from", [...requests, ...wrappers.flatMap(({ node }) => callsTo(graph, node.id))]);
  const callers = handlers.flatMap((handler) => callsTo(graph, handler.id)).filter(({ kind }) => kind === "calls");

  const guards = isShown({ kind: "guards" }) ? route.guards : [];
  const onward = new Onward(graph, route, isShown);
  onward.walk([route.node, ...handlers], depth);
  return {
    clients: users.filter((member) => !isTest(member)),
    tests: uniqueBy([...users, ...membersAt("from", callers)].filter(isTest), ({ node }) => node.id),
    guards: guards.map(({ name, id = "" }) => ({ name, node: graph.node(id) })),
    handlers: handlers.map((node) => ({
      node,
      uses: graph.edgesFrom(id, ["handles"]).filter(({ to }) => to === node.id),
    })),
    calls: membersAt("to", onward.calls),
    templates: membersAt("to", onward.templates),
    requests: membersAt("to", onward.requests),
    models: membersAt("to", onward.models).sort((left, right) => right.uses.length - left.uses.length),
  };
}

/** What lies behind a handler. Templates and other routes are where it ends. */
class Onward {
  readonly calls: Use[] = [];
  readonly templates: Use[] = [];
  readonly requests: Use[] = [];
  readonly models: Use[] = [];
  readonly #graph: Graph;
  readonly #route: Route;
  readonly #isShown: EdgeFilter;
  readonly #mentions = new Map<string, readonly Edge[]>();

  constructor(graph: Graph, route: Route, isShown: EdgeFilter) {
    this.#graph = graph;
    this.#route = route;
    this.#isShown = isShown;
  }

  walk(starts: readonly GraphNode[], maxDepth: number): void {
    const graph = this.#graph;
    const before = new Set([...starts, ...this.#route.guards].map(({ id }) => id));
    const reached = new Map(starts.map((node) => [node.id, { node, depth: 0 }]));
    for (const { node, depth } of reached.values()) {
      // Making an object runs none of its type's methods, but any of a handler's may serve the route.
      const parts = depth === 0 ? codeOf(graph, node) : [node];
      const inside = new Set(parts.map(({ id }) => id));
      const mentions = this.#mentionsIn(node, depth === 0 || !isTypeKind(node.kind) ? "whole" : "signature");
      const calls = callsFrom(graph, node.id, [...inside]).filter(({ to }) => !inside.has(to) && !before.has(to));
      const isCalled = (type: string): boolean =>
        calls.some(({ to }) => graph.node(to)?.kind !== "file" && this.#typeOf(to) === type);
      const stores = mentions
        .flatMap((use) => this.#storesBehind(use))
        .filter(({ to }) => !isCalled(to) && !before.has(to));
      for (const use of mentions) this.#noteModel(use);
      for (const use of [...calls, ...stores].filter(this.#isShown)) {
        const [target] = nodesOf(graph, [use.to]);
        if (!target || isInTest(graph, target)) continue;
        if (use.kind === "renders") this.templates.push(use);
        else if (use.kind === "requests") this.requests.push(use);
        else if (this.#noteModel(use) && this.#isPlain(target)) continue;
        else if (depth < maxDepth) {
          this.calls.push(use);
          if (!reached.has(target.id)) reached.set(target.id, { node: target, depth: depth + 1 });
        }
      }
    }
  }

  #noteModel(use: Use): boolean {
    const type = this.#typeOf(use.to);
    const isModel = modelsIn(this.#graph).has(type);
    if (isModel && type !== use.from) this.models.push({ ...use, to: type });
    return isModel;
  }

  #typeOf(id: string): string {
    const node = this.#graph.node(id);
    return node ? unitOf(this.#graph, node).id : id;
  }

  #isPlain(node: GraphNode): boolean {
    if (node.kind !== "method") return true;
    return node.endLine - node.line < ACCESSOR_LINES && this.#graph.edgesFrom(node.id, ["calls"]).length === 0;
  }

  /** The type of a field, if it is declared over a model, as a repository is whose methods all come from a library. */
  #storesBehind(use: Use): Use[] {
    const graph = this.#graph;
    const field = graph.node(use.to);
    if (field?.kind !== "field") return [];
    const isModel = ({ to }: Use): boolean => modelsIn(graph).has(to);
    const types = unique(this.#mentionsIn(field, "whole").flatMap((each) => (isModel(each) ? [] : each.to)));
    return nodesOf(graph, types)
      .filter((type) => isTypeKind(type.kind) && this.#mentionsIn(type, "signature").some(isModel))
      .map(({ id }) => ({ ...use, to: id }));
  }

  /** The types in a signature have their edges from its class, so they are known by their lines. */
  #mentionsIn(node: GraphNode, part: "whole" | "signature"): Use[] {
    const graph = this.#graph;
    if (node.kind === "file" || node.kind === "route") return [...graph.edgesFrom(node.id, MENTION_EDGES)];
    const [first, last] = [node.signature.startLine, part === "whole" ? node.endLine : node.signature.endLine];
    return getOrMake(this.#mentions, node.path, () => graph.edgesIn(node.path, MENTION_EDGES)).flatMap((edge) => {
      const evidence = edge.evidence.filter(({ path, line }) => path === node.path && first <= line && line <= last);
      return evidence.length > 0 ? { ...edge, from: node.id, evidence } : [];
    });
  }
}
