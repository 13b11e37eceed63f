/** The calls that a selection makes. */

import { appendTo, groupBy, unique } from "../../base/collections.ts";
import { compareText } from "../../base/order.ts";
import type { Edge, Evidence, GraphNode, SymbolNode } from "../../graph/model.ts";
import { compareEvidence } from "../../graph/order.ts";
import { damageAffecting } from "../../query/damage.ts";
import { nodesOf, tallyUnresolved, type Unresolved } from "../../query/summary.ts";
import { columnOf } from "../../syntax/text/words.ts";
import { holdsLine, type Reader, type SelectedCode } from "./selection.ts";

export interface Call {
  readonly callee: SymbolNode;
  /** The one that makes the first call. */
  readonly caller: GraphNode;
  readonly sites: readonly Evidence[];
}

export interface Calls {
  /** One for each callee in the repository, in the order of their first calls. */
  readonly calls: readonly Call[];
  readonly callers: readonly GraphNode[];
  readonly unresolved: Unresolved;
}

export async function callsIn(reader: Reader, { spans }: SelectedCode): Promise<Calls> {
  const { graph } = reader;
  const paths = unique(spans.map(({ path }) => path));
  const selected = ({ evidence }: Pick<Edge, "evidence">): Evidence[] =>
    evidence.filter((site) => holdsLine(spans, site));
  const uses = paths
    .flatMap((path) => graph.edgesIn(path, ["calls"]))
    .flatMap((edge) => selected(edge).map((site) => ({ from: edge.from, to: edge.to, site })))
    .sort(
      ({ site: left }, { site: right }) =>
        paths.indexOf(left.path) - paths.indexOf(right.path) || left.line - right.line,
    );

  const byLine = new Map<string, { call: Call; column: number }[]>();
  for (const [id, group] of groupBy(uses, ({ to }) => to)) {
    const [first] = group;
    const [callee, caller] = [graph.node(id), first && graph.node(first.from)];
    if (!first || !caller || !callee || callee.kind === "file") continue;
    const call = { callee, caller, sites: group.map(({ site }) => site).sort(compareEvidence) };
    const written = callee.kind === "constructor" ? (graph.node(callee.parent) ?? callee) : callee;
    appendTo(byLine, `${first.site.path}:${first.site.line}`, {
      call,
      column: await columnAt(reader, first.site, written),
    });
  }
  const calls = [...byLine.values()].flatMap((onLine) =>
    onLine.sort((left, right) => left.column - right.column || compareText(left.call.callee.id, right.call.callee.id)),
  );

  const unboundReferences = paths
    .flatMap((path) => graph.unboundReferencesIn(path))
    .filter(({ kind }) => kind === "calls")
    .map((end) => ({ ...end, evidence: selected(end) }));
  const users = unboundReferences.flatMap(({ from, evidence }) => (evidence.length > 0 ? from : []));
  const damage = damageAffecting(graph, () => ({ users: nodesOf(graph, users), reached: spans, quoted: spans }));
  return {
    calls: calls.map(({ call }) => call),
    callers: nodesOf(graph, unique(uses.map(({ from }) => from))),
    unresolved: tallyUnresolved(unboundReferences, { possible: true }, damage),
  };
}

/** Evidence has only lines, so the order within one is read from its text. A name that is not there comes last. */
export async function columnAt({ quoter }: Reader, { path, line }: Evidence, { name }: GraphNode): Promise<number> {
  const text = (await quoter.lines(path))[line - 1] ?? "";
  return columnOf(name, text) ?? text.length;
}
