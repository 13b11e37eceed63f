/** The symbols inside the units of a view. They are read from the graph only for the units that are open. */
import { getOrMake, groupBy } from "../../base/collections.ts";
import type { Graph } from "../../graph/graph.ts";
import type { Edge, GraphNode, SymbolNode } from "../../graph/model.ts";
import { withContents } from "../../query/summary.ts";
import type { Atlas } from "./atlas.ts";
import { tagOf } from "./neighbours.ts";
import { byImportance, type Part } from "./outline.ts";

/** It caches, so make one for each answer. */
export class Interior {
  readonly #graph: Graph;
  readonly #atlas: Atlas;
  readonly #edgesTo = new Map<string, readonly Edge[]>();

  constructor(graph: Graph, atlas: Atlas) {
    this.#graph = graph;
    this.#atlas = atlas;
  }

  /** The id of the unit that holds a node, and then those of the symbols down to it. Empty if no unit does. */
  trailTo(id: string): string[] {
    const { units, builders } = this.#atlas;
    let node = this.#graph.node(id);
    if (builders) return [builders.get(node?.path ?? "") ?? []].flat();
    const trail: string[] = [];
    for (; node; node = this.#ownerOf(node)) {
      trail.unshift(node.id);
      if (units.has(node.id)) return trail;
    }
    return [];
  }

  /** Most used and longest first. Overloads get a note that tells them apart. */
  partsIn(owner: Part): Part[] {
    const members = this.membersOf(owner.id);
    const namesakes = groupBy(members, ({ name }) => name);
    const parts = members.map((member): Part => {
      const { id, kind, name, path, line, startLine, endLine } = member;
      const importance = Math.sqrt(endLine - startLine + 1) + Math.sqrt(this.#edgesInto(id).length);
      const note = namesakes.get(name)?.length === 1 ? undefined : tagOf(member) || `line ${line}`;
      return { id, kind, label: name, note, path, line, importance, units: owner.units, children: [] };
    });
    return parts.sort(byImportance);
  }

  /** Namespaces are looked through. */
  membersOf(id: string): readonly SymbolNode[] {
    const node = this.#graph.node(id);
    if (node?.kind !== "file") {
      return this.#graph.members(id).filter((member) => this.#ownerOf(member)?.id === id);
    }
    return this.#graph.symbolsIn(node.path).filter((each) => each.kind !== "module" && this.#ownerOf(each)?.id === id);
  }

  /** Every edge that starts anywhere in a unit. */
  edgesOut(unit: string): Edge[] {
    return this.#contentsOf(unit).flatMap(({ id }) => this.#graph.edgesFrom(id));
  }

  edgesIn(unit: string): Edge[] {
    return this.#contentsOf(unit).flatMap(({ id }) => this.#edgesInto(id));
  }

  #contentsOf(id: string): GraphNode[] {
    const node = this.#graph.node(id);
    return node ? withContents(this.#graph, node) : [];
  }

  #edgesInto(id: string): readonly Edge[] {
    return getOrMake(this.#edgesTo, id, () => this.#graph.edgesTo(id));
  }

  /** Among files, a method that is declared away from its type belongs to the file that declares it. */
  #ownerOf(node: GraphNode): GraphNode | undefined {
    if (node.kind === "file") return undefined;
    const owner = this.#graph.node(node.parent);
    const isElsewhere = this.#atlas.view === "files" && owner?.path !== node.path;
    return isElsewhere || owner?.kind === "module" ? this.#graph.file(node.path) : owner;
  }
}
