/** Takes the graph to its tables a few files at a time, so that neither is ever in memory as a whole. */

import { realpathSync } from "node:fs";
import { relative, sep } from "node:path";
import { groupBy } from "../../../base/collections.ts";
import { baseName, folderOf, type RepoPath } from "../../../base/paths.ts";
import { SnapshotProject } from "../../../builds/manifests/snapshot-project.ts";
import { siblingUses } from "../../../builds/siblings/uses.ts";
import type { Graph } from "../../../graph/graph.ts";
import type { EdgeKind, FileNode, GraphNode } from "../../../graph/model.ts";
import { provenanceOf } from "../../../scan/provenance.ts";
import type { Session } from "../../../session/operation.ts";
import { StoredGraph } from "../../../store/stored-graph.ts";
import { inventoryOf } from "../../vulns/operation.ts";
import { describe, edgeKindsOf, edgeToMember, leadingOutside, packageNode } from "../export.ts";
import { isTableFile, TableFiles } from "./files.ts";
import { Packages } from "./packages.ts";
import type { ExportCsvInput, ExportCsvResult } from "./result.ts";
import { type Part, Rows } from "./rows.ts";

const FILES_PER_PART = 50;

export async function exportCsv(
  { out, layer, repository }: ExportCsvInput,
  session: Session,
): Promise<ExportCsvResult> {
  const { root, snapshot, graph, store, signal } = session;
  const tables = await TableFiles.open(out);
  try {
    // Tables that are written into the repository must not change its next export.
    const outFolder = relative(root, realpathSync.native(out)).replaceAll(sep, "/");
    const isOutput = (path: RepoPath): boolean => folderOf(path) === outFolder && isTableFile(baseName(path));
    const [top, ...nested] = await provenanceOf(root, snapshot, isOutput);
    const rows = new Rows([{ ...top, repository: repository ?? top.repository }, ...nested]);
    const write = async (part: Part): Promise<void> => {
      signal?.throwIfAborted();
      await tables.append(await rows.of(part));
    };

    const packages =
      layer === "symbols"
        ? undefined
        : new Packages(await inventoryOf(session), siblingUses(new SnapshotProject(snapshot)));
    const routes = groupBy(layer === "files" ? [] : graph.routes().map(({ node }) => node), ({ path }) => path);
    const files = graph.files().filter(({ path }) => !isOutput(path) || graph.edgesTo(path).length > 0);
    for (let start = 0; start < files.length; start += FILES_PER_PART) {
      // A graph keeps each node that it has read, so every part has its own.
      const view = new StoredGraph(store.db);
      for (const file of files.slice(start, start + FILES_PER_PART)) {
        const symbols = layer === "files" ? [] : [...view.symbolsIn(file.path), ...(routes.get(file.path) ?? [])];
        await write(partOf(view, file, [file, ...symbols], edgeKindsOf(layer), packages));
      }
    }
    for (const part of packages?.parts(graph) ?? []) await write(part);
    return { repositories: rows.repositories(), tables: await tables.finish(), gaps: packages?.gaps ?? [] };
  } finally {
    await tables.close();
  }
}

/** The nodes that a file declares, and the edges that its lines prove. */
function partOf(
  graph: Graph,
  file: FileNode,
  nodes: readonly GraphNode[],
  kinds: readonly EdgeKind[],
  packages: Packages | undefined,
): Part {
  const references = graph.unboundReferencesIn(file.path).filter(({ kind }) => kinds.includes(kind));
  const outward = references
    .filter(({ outcome }) => outcome !== "unresolved")
    .flatMap((reference): Part["outward"] => {
      const plain = leadingOutside(reference);
      const used = reference.kind === "imports" ? packages?.importedBy(file, reference) : undefined;
      if (!used) return [plain];
      const { name, ...facts } = used;
      const node = packageNode(name);
      const use = { node, edge: { ...plain.edge, ...facts, kind: "uses-package" as const, to: node.id } };
      return reference.package ? [use] : [plain, use];
    });
  const edges = graph.edgesIn(file.path, kinds);
  const throughSiblings = edges.flatMap(({ kind, from, to, evidence }): Part["outward"] => {
    const used = kind === "imports" ? packages?.releaseBehind(file, to as RepoPath) : undefined;
    if (!used) return [];
    const { name, ...facts } = used;
    const node = packageNode(name);
    return [{ node, edge: { ...facts, kind: "uses-package", from, to: node.id, evidence } }];
  });
  return {
    nodes: nodes.map(describe),
    edges: [...nodes.flatMap((node) => (node.kind === "file" ? [] : edgeToMember(node))), ...edges],
    outward: [...outward, ...throughSiblings],
    unresolved: references.filter(({ outcome }) => outcome === "unresolved"),
  };
}
