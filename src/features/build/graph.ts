/** The build map as a graph that can be walked both ways, and the short form in which answers name its nodes. */

import { groupBy, unique } from "../../base/collections.ts";
import { compareText } from "../../base/order.ts";
import { foldersAbove, isWithin, type RepoPath, ROOT } from "../../base/paths.ts";
import type { BuildMap, BuildNode, BuildRoot, Component, PackageUse, Test } from "../../graph/build-map.ts";
import type { Evidence } from "../../graph/model.ts";
import { walk } from "../../graph/walks.ts";

export interface Link {
  readonly from: BuildNode;
  readonly to: BuildNode;
  readonly evidence: Evidence;
}

export interface BuildNodeSummary {
  readonly id: string;
  readonly kind: BuildNode["kind"];
  readonly name: string;
  readonly system: string;
  /** Where it is declared. */
  readonly path: string;
  readonly line: number;
  /** For a component. */
  readonly type?: Component["type"];
  readonly language?: string;
  /** For a test. */
  readonly framework?: string;
}

export interface ExternalPackage {
  /** Such as `npm/react`. */
  readonly id: string;
  readonly manager: string;
  readonly name: string;
  /** As declared. */
  readonly versions: readonly string[];
  /** The nodes that declare it, each with its declaration. */
  readonly uses: readonly (Pick<PackageUse, "version" | "scope" | "evidence"> & {
    readonly by: Pick<BuildNode, "id" | "name">;
  })[];
}

export class BuildGraph {
  readonly map: BuildMap;
  /** Where the user stands, and so where the commands in answers start. */
  readonly workingFolder: RepoPath;
  /** By name. */
  readonly nodes: readonly BuildNode[];
  readonly components: readonly Component[];
  readonly tests: readonly Test[];
  private readonly byId: ReadonlyMap<string, BuildNode>;
  private readonly outgoing: ReadonlyMap<string, readonly Link[]>;
  private readonly incoming: ReadonlyMap<string, readonly Link[]>;

  constructor(map: BuildMap, workingFolder = ROOT) {
    this.map = map;
    this.workingFolder = workingFolder;
    this.nodes = map.nodes.toSorted(byName);
    this.components = this.nodes.filter((node) => node.kind === "component");
    this.tests = this.nodes.filter((node) => node.kind === "test");
    this.byId = new Map(map.nodes.map((node) => [node.id, node]));
    const links = this.nodes.flatMap((node) => this.linksOf(node));
    this.outgoing = groupBy(links, ({ from }) => from.id);
    this.incoming = groupBy(links, ({ to }) => to.id);
  }

  node(id: string): BuildNode | undefined {
    return this.byId.get(id);
  }

  /** A test also needs what it runs and what it covers. */
  dependencies(id: string): readonly Link[] {
    return this.outgoing.get(id) ?? [];
  }

  /** Without tests, which would outnumber all else. */
  dependents(id: string): readonly Link[] {
    return (this.incoming.get(id) ?? []).filter(({ from }) => from.kind !== "test");
  }

  testsNeeding(id: string): Test[] {
    return (this.incoming.get(id) ?? []).flatMap(({ from }) => (from.kind === "test" ? from : []));
  }

  testsOf(id: string): Test[] {
    return this.testsNeeding(id).filter(({ covers, executable }) => covers.includes(id) || executable === id);
  }

  /** The nodes and all that they need, nearest first. */
  closure(starts: readonly BuildNode[]): BuildNode[] {
    const steps = walk(
      starts.map(({ id }) => id),
      (id) => this.dependencies(id),
      ({ to }) => to.id,
    );
    return unique([...starts, ...[...steps].map(({ step }) => step.to)]);
  }

  /** The main one first: the outermost, and of those the one that builds most. */
  roots(): BuildRoot[] {
    const ranked = this.map.roots.map((root) => ({
      root,
      depth: root.folder === "" ? 0 : foldersAbove(root.folder).length,
      size: this.components
        .filter((node) => isUnder(node, root))
        .reduce((sum, { sources }) => sum + 1 + sources.length, 0),
    }));
    return ranked.sort((left, right) => left.depth - right.depth || right.size - left.size).map(({ root }) => root);
  }

  rootOf(node: BuildNode): BuildRoot | undefined {
    return this.map.roots.findLast((root) => isUnder(node, root));
  }

  private linksOf(from: BuildNode): Link[] {
    const implied = from.kind === "test" ? [from.executable ?? [], from.covers].flat() : [];
    const edges = [...implied.map((to) => ({ to, evidence: declarationOf(from) })), ...from.dependsOn];
    return [...new Map(edges.map(({ to, evidence }) => [to, evidence]))]
      .flatMap(([id, evidence]) => {
        const to = this.byId.get(id);
        return to ? { from, to, evidence } : [];
      })
      .sort((left, right) => byName(left.to, right.to));
  }
}

/** The part of a map that builds or tests something in a folder. */
export function mapWithin(map: BuildMap, folder: RepoPath): BuildMap {
  if (folder === "") return map;
  const nodes = map.nodes.filter(
    (node) => isWithin(node.folder, folder) || sourcesOf(node).some((path) => isWithin(path, folder)),
  );
  return { ...map, nodes, roots: map.roots.filter((root) => nodes.some((node) => isUnder(node, root))) };
}

export function summariseNode(node: BuildNode): BuildNodeSummary {
  const { id, kind, name, system } = node;
  return {
    id,
    kind,
    name,
    system,
    ...declarationOf(node),
    ...(node.kind === "component" && { type: node.type, language: node.language }),
    ...(node.kind === "test" && { framework: node.framework }),
  };
}

export function declarationOf({ evidence, folder }: BuildNode): Evidence {
  return evidence[0] ?? { path: folder, line: 1 };
}

/** Each once, by name. */
export function packagesOf(nodes: readonly BuildNode[]): ExternalPackage[] {
  const uses = nodes.flatMap(({ id, name, packages = [] }) => packages.map((use) => ({ ...use, by: { id, name } })));
  return [...groupBy(uses, packageId)]
    .flatMap(([id, group]) =>
      group.slice(0, 1).map(({ manager, name }) => ({
        id,
        manager,
        name,
        versions: unique(group.flatMap(({ version }) => version ?? [])).sort(compareText),
        uses: group.map(({ by, version, scope, evidence }) => ({ by, version, scope, evidence })),
      })),
    )
    .sort(byName);
}

export function packageId({ manager, name }: PackageUse): string {
  return `${manager}/${name}`;
}

export function sourcesOf(node: BuildNode): Component["sources"] {
  return "sources" in node ? node.sources : [];
}

function isUnder(node: BuildNode, { system, folder }: BuildRoot): boolean {
  return node.system === system && isWithin(node.folder, folder);
}

function byName(left: Pick<BuildNode, "id" | "name">, right: Pick<BuildNode, "id" | "name">): number {
  return compareText(left.name, right.name) || compareText(left.id, right.id);
}
