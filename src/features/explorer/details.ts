/** What the side panel says of one card: its place, its members, and its edges in and out with the lines that prove them. */

import { unique, uniqueBy } from "../../base/collections.ts";
import { baseName } from "../../base/paths.ts";
import { count } from "../../base/plural.ts";
import type { BuildMap, BuildNode, PackageUse } from "../../graph/build-map.ts";
import { formatCommand } from "../../graph/commands.ts";
import { EDGE_TRAITS } from "../../graph/edge-kinds.ts";
import type { Graph } from "../../graph/graph.ts";
import type { Evidence, GraphNode, LineRange } from "../../graph/model.ts";
import { damageAffecting } from "../../query/damage.ts";
import { routeOf } from "../../query/routes.ts";
import { isInTest } from "../../query/summary.ts";
import { codeOf } from "../navigate/calls.ts";
import type { NameUses } from "../navigate/name-uses.ts";
import { damageAround } from "../navigate/relations.ts";
import { sourcesOf } from "./atlas.ts";
import { type Site, sitesOf } from "./evidence.ts";
import { edgeFilterOf } from "./hops.ts";
import type { CardKind, MapRequest, SiteKind } from "./model.ts";
import { type Direction, neighboursOf, neighbourTitleOf, tagOf, titleOf } from "./neighbours.ts";
import { folderName, type Part } from "./outline.ts";

export interface Entry {
  readonly id: string;
  readonly kind: CardKind;
  readonly label: string;
  readonly note?: string;
  readonly path: string;
  readonly line?: number;
}

export interface Relation extends Entry {
  /** The most telling first. */
  readonly kinds: readonly SiteKind[];
  readonly siteCount: number;
  /** The first few. */
  readonly sites: readonly Site[];
  readonly isTest: boolean;
}

export interface Details extends Entry {
  /** Absent for a folder. */
  readonly lines?: LineRange;
  /** Where it gets to the point: past a licence, imports and a doc comment. */
  readonly excerpt?: LineRange;
  readonly facts: readonly string[];
  readonly members: readonly Entry[];
  /** Absent for a folder, whose links are those on the map. */
  readonly relations?: Readonly<Record<Direction, readonly Relation[]>>;
  /** For a symbol: where its name occurs without an edge. */
  readonly possibleUses?: NameUses["possibleUses"];
  /** How many relations and possible uses the Tests switch leaves out, and how many relations the Edges switch does. */
  readonly hidden?: Readonly<Record<"tests" | "edges", number>>;
  /** For a build node: the outside packages that it declares. */
  readonly packages?: readonly PackageUse[];
  /** For a folder: the units that matter most, however deep they lie. */
  readonly central?: readonly Entry[];
  /** Files that may affect all this, since they are not valid UTF-8. */
  readonly damagedFiles?: readonly Evidence[];
}

export type Switches = Pick<MapRequest, "tests" | "without">;

const MAX_SITES = 12;
const MAX_CENTRAL = 8;
const MANIFEST_LINES = 5;

export function describeNode(
  graph: Graph,
  node: GraphNode,
  uses: NameUses["possibleUses"],
  switches: Switches,
): Details {
  const isShown = edgeFilterOf(switches);
  const relationsTowards = (direction: Direction): Relation[] =>
    neighboursOf(graph, node, direction)
      .map((each) => {
        const entry = { ...entryOf(graph, each.node), label: neighbourTitleOf(graph, each) };
        return relationOf(entry, sitesOf(graph, each.edges.filter(isShown)), isInTest(graph, each.node));
      })
      .sort((left, right) => slightnessOf(left) - slightnessOf(right));
  const tests = switches.tests || isInTest(graph, node);
  const lines = node.kind === "file" ? { startLine: 1, endLine: node.lineCount } : node;
  const opening = node.kind === "file" ? graph.symbolsIn(node.path).find(({ kind }) => kind !== "module") : node;
  const { role = "source", language } = graph.file(node.path) ?? {};
  const unresolved = codeOf(graph, node)
    .flatMap(({ id }) => graph.unboundReferencesFrom(id))
    .flatMap(({ outcome, evidence }) => (outcome === "unresolved" ? evidence : []));
  return {
    ...entryOf(graph, node),
    lines: { startLine: lines.startLine, endLine: lines.endLine },
    excerpt: { startLine: opening?.signature.startLine ?? 1, endLine: lines.endLine },
    facts: [
      ...(language ? [language] : []),
      routeOf(graph, node)?.framework ?? count(lines.endLine - lines.startLine + 1, "line"),
      ...(role === "source" ? [] : [role]),
      ...(unresolved.length > 0 ? [count(unresolved.length, "unresolved use")] : []),
    ],
    members: membersOf(graph, node).map((member) => ({ ...entryOf(graph, member), label: member.name })),
    ...switched({ in: relationsTowards("in"), out: relationsTowards("out") }, uses, tests),
    damagedFiles: damageAround(graph, node),
  };
}

export function describeFolder(graph: Graph, part: Part): Details {
  const { units, children } = part;
  const ranked = units.toSorted((left, right) => right.importance - left.importance);
  const lines = units.reduce((sum, unit) => sum + unit.lines, 0);
  const languages = unique(ranked.flatMap(({ language }) => language ?? [])).slice(0, 3);
  const hasFolders = children.some(({ kind }) => kind === "folder");
  return {
    ...plain(part),
    facts: [part.note ?? "", count(lines, "line"), ...languages],
    members: children.map(plain),
    central: hasFolders
      ? ranked.slice(0, MAX_CENTRAL).map((unit) => ({ ...plain(unit), note: folderName(unit.folder) }))
      : undefined,
    damagedFiles: damageAffecting(graph, () => ({ reached: units })),
  };
}

export function describeBuildNode({ nodes }: BuildMap, node: BuildNode, switches: Switches): Details {
  const between = (from: BuildNode, to: BuildNode, other: BuildNode): Relation[] => {
    const edges = from.dependsOn.filter((edge) => edge.to === to.id);
    const sites = edges.map(({ evidence }): Site => ({ ...evidence, kind: "build", from: from.name, to: to.name }));
    return sites.length > 0
      ? [relationOf(buildEntryOf(other), sites.filter(edgeFilterOf(switches)), other.kind === "test")]
      : [];
  };
  const entry = buildEntryOf(node);
  const packages = uniqueBy(node.packages ?? [], ({ name }) => name);
  const relations = {
    in: nodes.flatMap((other) => between(other, node, other)),
    out: nodes.flatMap((other) => between(node, other, other)),
  };
  return {
    ...entry,
    lines: entry.line === undefined ? undefined : { startLine: entry.line, endLine: entry.line },
    excerpt: entry.line === undefined ? undefined : { startLine: entry.line, endLine: entry.line + MANIFEST_LINES },
    facts: [
      node.system,
      ...(packages.length > 0 ? [count(packages.length, "outside package")] : []),
      ...(node.kind === "component" && node.command ? [formatCommand(node.command)] : []),
    ],
    members: sourcesOf(node).map((path) => ({ id: path, kind: "file", label: baseName(path), path })),
    packages,
    ...switched(relations, [], switches.tests || node.kind === "test"),
  };
}

/** A relation comes without sites if the Edges switch has hidden them all. */
function switched(
  all: Readonly<Record<Direction, readonly Relation[]>>,
  uses: NameUses["possibleUses"],
  tests: boolean,
): Pick<Details, "relations" | "possibleUses" | "hidden"> {
  const isShown = ({ siteCount, isTest }: Relation): boolean => siteCount > 0 && (tests || !isTest);
  const possibleUses = uses.filter(({ inTest }) => tests || !inTest);
  const left = [...all.in, ...all.out].filter((each) => !isShown(each));
  const edges = left.filter(({ siteCount }) => siteCount === 0).length;
  return {
    relations: { in: all.in.filter(isShown), out: all.out.filter(isShown) },
    possibleUses,
    hidden: { edges, tests: left.length - edges + uses.length - possibleUses.length },
  };
}

export function entryOf(graph: Graph, node: GraphNode): Entry {
  const { id, kind, path, line } = node;
  return { id, kind, label: titleOf(graph, node), note: tagOf(node) || undefined, path, line };
}

function buildEntryOf({ id, kind, name, folder, evidence: [at] }: BuildNode): Entry {
  return { id, kind, label: name, path: at?.path ?? folder, line: at?.line };
}

function membersOf(graph: Graph, node: GraphNode): GraphNode[] {
  if (node.kind !== "file") return [...graph.members(node.id)];
  return graph.symbolsIn(node.path).filter(({ parent }) => {
    const owner = graph.node(parent);
    return owner?.kind === "file" || owner?.kind === "module" || owner?.path !== node.path;
  });
}

export function relationOf(entry: Entry, sites: readonly Site[], isTest: boolean): Relation {
  const kinds = unique(sites.map(({ kind }) => kind)).sort((left, right) => rankOf(left) - rankOf(right));
  return { ...entry, kinds, siteCount: sites.length, sites: sites.slice(0, MAX_SITES), isTest };
}

function rankOf(kind: SiteKind): number {
  return kind === "build" || kind === "possible" ? 0 : EDGE_TRAITS[kind].rank;
}

/** Supertypes and subtypes come first, tests last, and before them what is merely named. */
function slightnessOf({ isTest, kinds: [kind] }: Relation): number {
  if (!isTest && (kind === "inherits" || kind === "implements")) return -1;
  return isTest ? 2 : Number(kind === "references" || kind === "imports");
}

function plain({ id, kind, label, note, path, line }: Entry): Entry {
  return { id, kind, label, note, path, line };
}
