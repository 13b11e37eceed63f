/** What a list of callers must add to be whole: the places where a name occurs without an edge. */
import { unique } from "../../base/collections.ts";
import type { Graph } from "../../graph/graph.ts";
import type { Evidence, GraphNode, SymbolNode } from "../../graph/model.ts";
import type { Occurrences } from "../../query/occurrences.ts";
import type { PossibleUse } from "../../query/possible-uses.ts";
import { isCode } from "../../scan/file-kinds.ts";
import type { Session } from "../../session/operation.ts";
import { type CallsOptions, type CallsResult, callersOf, expanded } from "./calls.ts";
import { snippetAt } from "./quoted-uses.ts";

export interface NameUses {
  /** The likely ones first, by kind. The first few have their line of code. */
  readonly possibleUses: readonly (PossibleUse & { readonly code?: string })[];
  /** Where the files that use it import its name. */
  readonly imports: readonly Evidence[];
  /** The language or a library may call it with no mention of its name. */
  readonly mayRunUnnamed?: true;
  /** Source files that could not be indexed or linked, and so were not searched. Present when there are any. */
  readonly unsearched?: readonly string[];
}

export interface CallersResult extends CallsResult, NameUses {
  /** The likely ones of the callers that were followed further. Present when there are any. */
  readonly furtherUses?: readonly PossibleUse[];
}

export const MOST_USES_WITH_CODE = 20;
/** The reasons to skip a file that leave its code in the program. */
const UNREAD = /^(larger than|permission denied|cannot be read|UTF-16)/;

/** It brings the table of languages, which the other questions of navigation can do without. */
const loadJudge = async () => ({
  ...(await import("../../query/possible-uses.ts")),
  ...(await import("../../query/library-calls.ts")),
  ...(await import("./session-occurrences.ts")),
});

export async function usesOf(
  session: Session,
  nodes: readonly GraphNode[],
  options: CallsOptions,
): Promise<CallersResult> {
  const { graph } = session;
  const result = callersOf(graph, nodes, options);
  const { compareUses, occurrencesIn, possibleUsesOf } = await loadJudge();
  const occurrences = occurrencesIn(session);
  const followed = symbolsAmong(expanded(graph, result.targets, options)).filter((node) => !nodes.includes(node));
  const further = [...new Set(followed)].flatMap((symbol) => {
    options.signal?.throwIfAborted();
    return symbol.isTest ? [] : possibleUsesOf(occurrences, [symbol]).possible.filter((use) => mayRun(graph, use));
  });
  const distinct = new Map(further.map((use) => [`${use.line} ${use.name} ${use.path}`, use]));
  return {
    ...result,
    ...(await nameUsesOf(session, nodes, occurrences)),
    ...(distinct.size > 0 && { furtherUses: [...distinct.values()].sort(compareUses) }),
  };
}

/** Whether a possible use may run what it names. What a generator wrote of a name follows from its declaration. */
export function mayRun(graph: Graph, { unlikely, kind, path }: PossibleUse): boolean {
  return !unlikely && kind !== "import" && (kind === "call" || graph.file(path)?.role !== "generated");
}

export async function nameUsesOf(
  session: Session,
  nodes: readonly GraphNode[],
  occurrences?: Occurrences,
): Promise<NameUses> {
  const { compareUses, mayRunUnnamed, occurrencesIn, possibleUsesOf } = await loadJudge();
  const { possible, imports } = possibleUsesOf(occurrences ?? occurrencesIn(session), symbolsAmong(nodes));
  const possibleUses = [];
  for (const use of possible.toSorted(compareUses)) {
    const hasCode: boolean = possibleUses.length < MOST_USES_WITH_CODE;
    possibleUses.push(hasCode ? { ...use, code: await snippetAt(session.quoter, use, use.name) } : use);
  }
  const unsearched = unsearchedIn(session, nodes);
  const isHook = symbolsAmong(nodes).some((symbol) => mayRunUnnamed(session.graph, symbol));
  return {
    possibleUses,
    imports,
    ...(isHook && { mayRunUnnamed: true }),
    ...(unsearched.length > 0 && { unsearched }),
  };
}

/** For uses of these nodes, or else of anything. */
export function unsearchedIn({ graph, store: { files } }: Session, nodes?: readonly GraphNode[]): string[] {
  const skipped = files.skipped().flatMap(({ path, reason }) => (UNREAD.test(reason) && isCode(path) ? path : []));
  const failed = nodes?.flatMap(({ name }) => graph.filesNotLinked(name)) ?? graph.filesNotLinked();
  return [...skipped, ...unique(failed)];
}

function symbolsAmong(nodes: readonly GraphNode[]): SymbolNode[] {
  return nodes.filter((node) => node.kind !== "file");
}
