/**
 * Checks that the copies of a method could move to the parent of their classes.
 *
 * The graph keeps no unresolved mention of a field and no import that the parent lacks, so this asks the linker.
 * Invariant: what cannot be shown to be safe is a blocker.
 */

import { firstOfEach } from "../../base/collections.ts";
import type { Project } from "../../builds/manifests/project.ts";
import type { Graph } from "../../graph/graph.ts";
import type { SymbolNode } from "../../graph/model.ts";
import { type Corpus, fileOf, SemanticModel } from "../../link/index.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { Copies } from "./grouping.ts";
import { hierarchyBlockers } from "./move-hierarchy.ts";
import { checkNames } from "./move-names.ts";
import { isInside, type Move, type Moved, type MoveReport } from "./move-plan.ts";
import type { Fingerprints } from "./source.ts";
import { type Unit, wordingOf } from "./units.ts";

export class MoveChecker {
  private readonly model: SemanticModel;
  private readonly project: Project;
  private readonly graph: Graph;
  private readonly fingerprints: Fingerprints;

  constructor(corpus: Corpus, graph: Graph, fingerprints: Fingerprints) {
    this.model = new SemanticModel(corpus);
    this.project = corpus.project;
    this.graph = graph;
    this.fingerprints = fingerprints;
  }

  check(copies: Copies, classes: readonly SymbolNode[], parentNode: SymbolNode): MoveReport {
    return this.model.inRound((): MoveReport => {
      const parent = this.declarationOf(parentNode);
      const methods = copies.map(({ unit }) => this.moved(unit));
      if (!parent || !methods.every((method) => method !== undefined)) {
        const message = "the methods are declared apart from their classes, where they cannot be checked";
        return { hooks: [], imports: [], blockers: [{ kind: "unresolved", message }] };
      }
      const others = this.otherSubclasses(parentNode, classes).flatMap((node) => this.declarationOf(node) ?? []);
      const move: Move = { model: this.model, project: this.project, graph: this.graph, parent, methods, others };
      const { hooks, imports, blockers, reached } = checkNames(move);
      const all = [...blockers, ...hierarchyBlockers(move, reached)];
      return { hooks, imports, blockers: firstOfEach(all, ({ kind, message }) => `${kind} ${message}`) };
    });
  }

  private moved(unit: Unit): Moved | undefined {
    const method = this.model.declarationsIn(unit.path)[unit.index];
    if (method?.parent?.kind !== "class") return undefined;
    const uses = this.model
      .usesInFileOf(method)
      .flatMap(({ from, expression }) => (isInside(from, method) ? expression : []));
    const wording = wordingOf(this.fingerprints, unit);
    return { method, owner: method.parent, file: fileOf(method), language: unit.language, uses, wording };
  }

  private declarationOf({ path, name, line }: SymbolNode): Declaration | undefined {
    const declarations = this.model.declarationsIn(path);
    return declarations.find((each) => each.kind === "class" && each.name === name && each.position.line === line);
  }

  /** Those that would get the method although they have no copy of it. */
  private otherSubclasses(parent: SymbolNode, classes: readonly SymbolNode[]): SymbolNode[] {
    const withCopy = new Set(classes.map(({ id }) => id));
    const reached = new Set([parent.id]);
    for (const id of reached) {
      for (const { from } of this.graph.edgesTo(id, ["inherits"])) if (!withCopy.has(from)) reached.add(from);
    }
    return [...reached]
      .slice(1)
      .map((id) => this.graph.node(id))
      .filter((node) => node !== undefined && node.kind !== "file");
  }
}
