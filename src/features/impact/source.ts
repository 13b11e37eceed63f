/** A graph together with its text, for what edges alone do not say. */

import { derived } from "../../base/derived.ts";
import type { RepoPath } from "../../base/paths.ts";
import type { Graph } from "../../graph/graph.ts";
import type { Evidence, GraphNode, SymbolNode } from "../../graph/model.ts";
import type { Conventions } from "../../languages/conventions.ts";
import { conventionsOf, languageNamed, tierOf } from "../../languages/table.ts";
import { reasonToSkip } from "../../scan/admission.ts";
import { checkoutsOf } from "../../scan/checkouts.ts";
import { type Snapshot, targetOfLink } from "../../scan/snapshot.ts";
import { decodeText } from "../../scan/text.ts";

const entriesByPath = derived(({ entries }: Snapshot) => new Map(entries.map((entry) => [entry.path, entry])));
const linksIn = derived(({ entries }: Snapshot) => {
  const links = new Map<RepoPath, RepoPath>();
  for (const { path, skipped } of entries) {
    const target = targetOfLink(skipped);
    if (target !== undefined) links.set(path, target);
  }
  return links;
});

export class CodeView {
  readonly graph: Graph;
  readonly checkouts: readonly RepoPath[];
  private readonly snapshot: Snapshot;
  private readonly linesByPath = new Map<RepoPath, readonly string[]>();
  private readonly ownersByPath = new Map<RepoPath, readonly SymbolNode[][]>();

  constructor({ graph, snapshot }: { readonly graph: Graph; readonly snapshot: Snapshot }) {
    this.graph = graph;
    this.checkouts = checkoutsOf(snapshot);
    this.snapshot = snapshot;
  }

  bytes(path: RepoPath): Buffer | undefined {
    const bytes = this.snapshot.read(path);
    return "skipped" in bytes ? undefined : Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  /** Why a file that exists is not in the graph. */
  reasonNotIndexed(path: RepoPath): string {
    const entry = entriesByPath(this.snapshot).get(path);
    if (!entry) return "left out by portolan.json";
    return entry.skipped ?? reasonToSkip(this.lines(path).join("\n")) ?? "not indexed";
  }

  /** Where each symbolic link within the repository leads. */
  links(): ReadonlyMap<RepoPath, RepoPath> {
    return linksIn(this.snapshot);
  }

  lines(path: RepoPath): readonly string[] {
    let lines = this.linesByPath.get(path);
    if (!lines) {
      const bytes = this.bytes(path);
      lines = bytes ? decodeText(bytes).split("\n") : [];
      this.linesByPath.set(path, lines);
    }
    return lines;
  }

  lineAt({ path, line }: Evidence): string {
    return this.lines(path)[line - 1] ?? "";
  }

  /** Whether code may open the file by its name, which leaves no edge. A template or script is both code and data. */
  isData(place: Pick<GraphNode, "path">): boolean {
    return !this.isLinked(place) || languageNamed(this.languageOf(place))?.host !== undefined;
  }

  /** Whether its edges can be trusted to show what it uses. Those of the outline tier show only a part. */
  isLinked(place: Pick<GraphNode, "path">): boolean {
    return tierOf(this.languageOf(place)) === "linked";
  }

  conventionsOf(place: Pick<GraphNode, "path">): Conventions | undefined {
    return conventionsOf(this.languageOf(place));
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

/** Languages of one family can call each other. */
export function familyOf(language: string | undefined): string | undefined {
  return languageNamed(language)?.rules.family;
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
