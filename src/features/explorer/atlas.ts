/** What one view is drawn from: its units, which are files, types or build nodes, and the counted edges between them. */

import { baseName, folderOf, type RepoPath } from "../../base/paths.ts";
import type { BuildMap, BuildNode, Component } from "../../graph/build-map.ts";
import type { Graph } from "../../graph/graph.ts";
import { importsAmong } from "../../graph/imports.ts";
import type { Coupling, EdgeKind, FileNode, ImportGroup } from "../../graph/model.ts";
import type { CardKind, LinkKind, View } from "./model.ts";

export interface Atlas {
  readonly view: Exclude<View, "routes">;
  readonly units: ReadonlyMap<string, Unit>;
  /** Both ends are units. */
  readonly ties: readonly Tie[];
  /** In the view of files, where they are not among the ties. They hold only units. */
  readonly imports: readonly ImportGroup[];
  /** In the build view: the unit that is built from each file. */
  readonly builders?: ReadonlyMap<string, string>;
}

export interface Unit {
  readonly id: string;
  readonly kind: CardKind;
  readonly label: string;
  readonly note?: string;
  readonly path: string;
  readonly line?: number;
  readonly folder: RepoPath;
  readonly lines: number;
  readonly language?: string;
  readonly isTest: boolean;
  readonly importance: number;
}

export type Tie = Omit<Coupling, "kind"> & { readonly kind: EdgeKind | "build" };

type Draft = Omit<Unit, "importance"> & { readonly isCopy?: boolean };

/** Tests, and generated and vendored code, can be vast and yet say little about a design. */
const ASIDE = 0.15;

/** A plain package, as most components are, needs no note. */
const TYPE_NOTES: Partial<Record<Component["type"], string>> = {
  executable: "executable",
  shared_library: "shared library",
  static_library: "static library",
};

export function fileAtlas(graph: Graph, ties: readonly Tie[], tests: boolean): Atlas {
  const drafts = graph
    .files()
    .filter((file) => isCharted(file, tests))
    .map((file): Draft => ({ ...placeOf(file), id: file.id, kind: "file", label: file.name, lines: file.lineCount }));
  const atlas = weigh("files", drafts, ties);
  return { ...atlas, imports: importsAmong(graph.importGroups(), (path) => atlas.units.has(path)) };
}

export function typeAtlas(graph: Graph, ties: readonly Tie[], tests: boolean): Atlas {
  const drafts = graph.outermostTypes().flatMap(({ id, kind, name, path, line, startLine, endLine }): Draft[] => {
    const file = graph.file(path);
    if (!file || !isCharted(file, tests)) return [];
    return [{ ...placeOf(file), id, kind, label: name, line, lines: endLine - startLine + 1 }];
  });
  return weigh("types", drafts, ties);
}

export function buildAtlas(graph: Graph, build: BuildMap, tests: boolean): Atlas {
  const nodes = build.nodes.filter(({ kind }) => tests || kind !== "test");
  const drafts = nodes.map(
    (node): Draft => ({
      id: node.id,
      kind: node.kind,
      label: node.name === node.folder ? baseName(node.name) : node.name === "." ? "root" : node.name,
      note: node.kind === "component" ? TYPE_NOTES[node.type] : node.kind,
      path: node.evidence[0]?.path ?? node.folder,
      line: node.evidence[0]?.line,
      folder: node.folder,
      lines: sourcesOf(node).reduce((sum, path) => sum + (graph.file(path)?.lineCount ?? 0), 0),
      language: node.kind === "component" && node.language !== "UNKNOWN" ? node.language : undefined,
      isTest: node.kind === "test",
    }),
  );
  const ties = nodes.flatMap(({ id, dependsOn }) =>
    dependsOn.map(({ to }): Tie => ({ kind: "build", from: id, to, count: 1 })),
  );
  const builders = new Map(nodes.toReversed().flatMap((node) => sourcesOf(node).map((path) => [path, node.id])));
  return { ...weigh("build", drafts, ties), builders };
}

export function sourcesOf(node: BuildNode): readonly RepoPath[] {
  return "sources" in node ? node.sources : [];
}

function isCharted({ language, role }: FileNode, tests: boolean): boolean {
  return language !== undefined && role !== "doc" && role !== "config" && (tests || role !== "test");
}

export function linkKindOf(kind: Tie["kind"]): LinkKind {
  return kind === "overrides" ? "references" : kind;
}

function placeOf({ path, language, role }: FileNode) {
  const isCopy = role === "generated" || role === "vendored";
  return { path, folder: folderOf(path), language, isTest: role === "test", isCopy };
}

/** A unit matters if it is both large and widely used. PageRank would favour the trifles at the bottom of everything. */
function weigh(view: Atlas["view"], drafts: readonly Draft[], allTies: readonly Tie[]): Atlas {
  const users = new Map(drafts.map(({ id }) => [id, new Set<string>()]));
  const ties = allTies.filter(({ from, to }) => users.has(from) && users.has(to));
  const asides = new Set(drafts.filter(({ isTest, isCopy }) => isTest || isCopy).map(({ id }) => id));
  // An import may name an index file or a whole package, so only what is really used counts.
  for (const { from, to } of ties) if (!asides.has(from)) users.get(to)?.add(from);
  const units = drafts.map((draft): [string, Unit] => {
    const merit = (draft.lines + 1) ** 0.7 * Math.sqrt(1 + (users.get(draft.id)?.size ?? 0));
    return [draft.id, { ...draft, importance: asides.has(draft.id) ? merit * ASIDE : merit }];
  });
  return { view, units: new Map(units), ties, imports: [] };
}
