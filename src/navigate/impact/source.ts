/** A graph together with its text, for what edges alone do not say. */
import type { Graph } from "../../graph/graph.ts";
import type { Evidence, GraphNode, SymbolNode } from "../../graph/model.ts";
import type { RepoPath } from "../../graph/paths.ts";
import type { Snapshot } from "../../scan/snapshot.ts";
import { decodeText } from "../../scan/text.ts";

export class Source {
  readonly graph: Graph;
  private readonly snapshot: Snapshot;
  private readonly linesByPath = new Map<RepoPath, readonly string[]>();
  private readonly ownersByPath = new Map<RepoPath, readonly SymbolNode[][]>();

  constructor({ graph, snapshot }: { readonly graph: Graph; readonly snapshot: Snapshot }) {
    this.graph = graph;
    this.snapshot = snapshot;
  }

  /** Whether or not it is indexed. */
  has(path: RepoPath): boolean {
    return this.graph.file(path) !== undefined || this.snapshot.entries.some((entry) => entry.path === path);
  }

  lines(path: RepoPath): readonly string[] {
    let lines = this.linesByPath.get(path);
    if (!lines) {
      const bytes = this.snapshot.read(path);
      lines = "skipped" in bytes ? [] : decodeText(bytes).split("\n");
      this.linesByPath.set(path, lines);
    }
    return lines;
  }

  lineAt({ path, line }: Evidence): string {
    return this.lines(path)[line - 1] ?? "";
  }

  /** With its decorators or annotations. */
  signatureOf({ path, signature }: SymbolNode): string {
    return this.lines(path)
      .slice(signature.startLine - 1, signature.endLine)
      .join("\n");
  }

  languageOf({ path }: Pick<GraphNode, "path">): string {
    return this.graph.file(path)?.language ?? "";
  }

  /** The innermost symbols around a line, and those that are named on it; else the file. */
  ownersAt({ path, line }: Evidence): readonly GraphNode[] {
    const owners = this.ownersByPath.get(path) ?? ownersByLine(this.graph.symbolsIn(path));
    this.ownersByPath.set(path, owners);
    return owners[line] ?? [this.graph.file(path) ?? []].flat();
  }
}

function ownersByLine(symbols: readonly SymbolNode[]): SymbolNode[][] {
  const owners = new Array<SymbolNode[]>(symbols.reduce((last, { endLine }) => Math.max(last, endLine), 0) + 1);
  for (const symbol of symbols) {
    const alone = [symbol];
    for (let line = symbol.startLine; line <= symbol.endLine; line++) {
      const isKept = (other: SymbolNode): boolean => other.id !== symbol.parent || other.line === line;
      const earlier = owners[line];
      owners[line] = earlier?.some(isKept) ? [...earlier.filter(isKept), symbol] : alone;
    }
  }
  return owners;
}
