/** Gathers one file's edges and unbound references, each once, with all the lines that prove it. */
import { appendTo, getOrMake, unique } from "../base/collections.ts";
import type { RepoPath } from "../base/paths.ts";
import { frameworksOf } from "../frameworks/table.ts";
import type { EdgeKind } from "../graph/model.ts";
import type { Declaration } from "../syntax/facts/facts.ts";
import { isInSpace } from "../syntax/facts/scopes.ts";
import type { Binder } from "./binder.ts";
import type { FileSet } from "./file-sets.ts";
import type { LinkedEdge, LinkedFile, LinkedSetImport, LinkedUnboundReference } from "./linked.ts";
import { keyOf, nodeFor } from "./nodes.ts";
import { ANY_RECEIVER } from "./receivers.ts";
import { fileOf, type SourceFile } from "./source-file.ts";

/** What starts at one node, by target. Few share a target, so each list is short. */
interface Outgoing {
  readonly key: number | undefined;
  readonly edges: Map<number, LinkedEdge[]>;
  readonly unboundReferences: Map<string, LinkedUnboundReference[]>;
}

export class EdgeSet {
  private readonly edges: LinkedEdge[] = [];
  private readonly unboundReferences: LinkedUnboundReference[] = [];
  private readonly outgoing = new Map<Declaration, Outgoing>();
  private readonly binder: Binder;
  private readonly file: SourceFile;
  private readonly importsByUse: boolean;
  private readonly imported = new Set<RepoPath>();
  private readonly importedSets = new Map<FileSet, { paths: readonly RepoPath[]; lines: number[] }>();

  constructor(binder: Binder, file: SourceFile) {
    this.binder = binder;
    this.file = file;
    this.importsByUse =
      file.rules.importsByUse ??
      frameworksOf(file.language).some((framework) => framework.autoloads?.(file.path, binder.workspace));
  }

  /** `from` must be a node. Only a call may lead back to where it starts. */
  add(kind: EdgeKind, from: Declaration, target: Declaration, line: number, receiver = ANY_RECEIVER): void {
    const to = nodeFor(this.binder, target);
    if (!to?.parent || (to === from && kind !== "calls")) return;
    this.addToKey(kind, from, keyOf(this.binder, to), line, receiver);
    if (this.importsByUse && (isNamedType(to) || this.file.rules.lexicalOnly) && !this.imported.has(fileOf(to).path))
      this.addImport(fileOf(to).path, line);
  }

  addImport(path: RepoPath, line: number): void {
    const { corpus, workspace } = this.binder;
    if (path === this.file.path || !workspace.hasFile(path)) return;
    this.imported.add(path);
    this.addToKey("imports", this.file.root, corpus.nodeKey(path, 0), line);
  }

  addImports(paths: readonly RepoPath[], line: number): void {
    if (paths.length < 2 || this.importsByUse) for (const path of paths) this.addImport(path, line);
    else
      addLine(getOrMake(this.importedSets, this.binder.fileSets.of(paths), () => ({ paths, lines: [] })).lines, line);
  }

  addUnboundReference(
    { kind, outcome, name, package: owner }: Omit<LinkedUnboundReference, "from" | "lines">,
    source: Declaration,
    line: number,
  ): void {
    const { key: from, unboundReferences } = this.outgoingOf(source);
    if (from === undefined) return;
    let end = unboundReferences.get(name)?.find((each) => each.kind === kind && each.outcome === outcome);
    if (!end) {
      end = { kind, outcome, name, package: owner, from, lines: [] };
      appendTo(unboundReferences, name, end);
      this.unboundReferences.push(end);
    }
    addLine(end.lines, line);
  }

  /** A set that shares a file with another import is given as plain edges, whose lines are merged. */
  finish(): Pick<LinkedFile, "edges" | "setImports" | "unboundReferences"> {
    const { fileSets } = this.binder;
    const [singles, sets] = [[this.file.path, ...this.imported], [...this.importedSets.keys()]];
    const setImports: LinkedSetImport[] = [];
    for (const [set, { paths, lines }] of this.importedSets) {
      const overlaps =
        singles.some((path) => fileSets.has(set, path)) || sets.some((other) => fileSets.overlap(set, other));
      if (!overlaps) setImports.push({ set, lines });
      else for (const line of lines) for (const path of paths) this.addImport(path, line);
    }
    return { edges: this.edges, setImports, unboundReferences: this.unboundReferences };
  }

  private addToKey(
    kind: EdgeKind,
    source: Declaration,
    to: number | undefined,
    line: number,
    receiver = ANY_RECEIVER,
  ): void {
    const { key: from, edges } = this.outgoingOf(source);
    if (from === undefined || to === undefined) return;
    let edge = edges.get(to)?.find((each) => each.kind === kind);
    const receivers = this.keysOf(receiver.subtypes);
    if (!edge) {
      edge = { kind, from, to, lines: [], callsUp: true, onSelf: true, receivers };
      appendTo(edges, to, edge);
      this.edges.push(edge);
    }
    edge.callsUp &&= receiver.isSuper;
    edge.onSelf &&= receiver.isSelf;
    if (edge.receivers !== receivers) edge.receivers &&= receivers && unique([...edge.receivers, ...receivers]);
    addLine(edge.lines, line);
  }

  /** Nothing unless each of the types is a node. */
  private keysOf(types: readonly Declaration[]): number[] | undefined {
    if (types.length === 0) return undefined;
    const keys = types.flatMap((type) => {
      const node = nodeFor(this.binder, type);
      return (node && keyOf(this.binder, node)) ?? [];
    });
    return keys.length === types.length ? unique(keys) : undefined;
  }

  private outgoingOf(source: Declaration): Outgoing {
    return getOrMake(this.outgoing, source, () => ({
      key: keyOf(this.binder, source),
      edges: new Map(),
      unboundReferences: new Map(),
    }));
  }
}

/** Keeps the lines sorted and distinct. They come almost in order. */
function addLine(lines: number[], line: number): void {
  const before = lines.findLastIndex((each) => each <= line);
  if (before === lines.length - 1 && lines.at(-1) !== line) lines.push(line);
  else if (lines[before] !== line) lines.splice(before + 1, 0, line);
}

function isNamedType({ kind }: Declaration): boolean {
  return isInSpace("type", kind) || kind === "constructor";
}
