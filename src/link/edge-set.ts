/** Gathers one file's edges and loose ends, each once, with all the lines that prove it. */
import type { EdgeKind } from "../graph/model.ts";
import type { RepoPath } from "../graph/paths.ts";
import type { Declaration } from "../syntax/facts.ts";
import { isInSpace } from "../syntax/scopes.ts";
import type { Binder } from "./binder.ts";
import type { LinkedEdge, LinkedLooseEnd } from "./linked.ts";
import { keyOf, nodeFor } from "./nodes.ts";
import { fileOf, type SourceFile } from "./source-file.ts";

export class EdgeSet {
  readonly edges = new Map<string, LinkedEdge>();
  readonly looseEnds = new Map<string, LinkedLooseEnd>();
  private readonly binder: Binder;
  private readonly file: SourceFile;
  private readonly importsByUse: boolean;
  private readonly imported = new Set<RepoPath>();

  constructor(binder: Binder, file: SourceFile) {
    this.binder = binder;
    this.file = file;
    const { importsByUse = false } = file.rules;
    this.importsByUse = typeof importsByUse === "boolean" ? importsByUse : importsByUse(file.path, binder.workspace);
  }

  /** `from` must be a node. Only a call may lead back to where it starts. */
  add(kind: EdgeKind, from: Declaration, target: Declaration, line: number): void {
    const to = nodeFor(this.binder, target);
    if (!to?.parent || (to === from && kind !== "calls")) return;
    this.addByKeys(kind, keyOf(this.binder, from), keyOf(this.binder, to), line);
    const { path } = fileOf(to);
    if (this.importsByUse && !this.imported.has(path) && isNamedType(to)) this.addImport(path, line);
  }

  addImport(path: RepoPath, line: number): void {
    const { corpus, workspace } = this.binder;
    if (path === this.file.path || !workspace.hasFile(path)) return;
    this.imported.add(path);
    this.addByKeys("imports", corpus.nodeKey(this.file.path, 0), corpus.nodeKey(path, 0), line);
  }

  addLooseEnd(end: Omit<LinkedLooseEnd, "from" | "lines">, source: Declaration, line: number): void {
    const from = keyOf(this.binder, source);
    if (from === undefined) return;
    const identity = `${from} ${end.kind} ${end.outcome} ${end.name}`;
    const known = this.looseEnds.get(identity);
    if (known) addLine(known.lines, line);
    else this.looseEnds.set(identity, { ...end, from, lines: [line] });
  }

  private addByKeys(kind: EdgeKind, from: number | undefined, to: number | undefined, line: number): void {
    if (from === undefined || to === undefined) return;
    const identity = `${from} ${kind} ${to}`;
    const known = this.edges.get(identity);
    if (known) addLine(known.lines, line);
    else this.edges.set(identity, { kind, from, to, lines: [line] });
  }
}

/** Keeps the lines sorted and distinct. They come almost in order. */
function addLine(lines: number[], line: number): void {
  const before = lines.findLastIndex((each) => each <= line);
  if (lines[before] !== line) lines.splice(before + 1, 0, line);
}

function isNamedType({ kind }: Declaration): boolean {
  return isInSpace("type", kind) || kind === "constructor";
}
