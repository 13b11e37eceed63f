/** How many callers each function of a file has, for the line that an editor shows above it. */
import * as z from "zod";
import { unique } from "../../base/collections.ts";
import { MENTION_EDGES } from "../../graph/edge-kinds.ts";
import { isCallableKind } from "../../graph/model.ts";
import { damageAffecting } from "../../query/damage.ts";
import { possibleUsesOf } from "../../query/possible-uses.ts";
import type { Operation } from "../../session/operation.ts";
import { Places, type Range } from "../../session/places.ts";
import { directCallers } from "./calls.ts";
import { occurrencesIn } from "./session-occurrences.ts";

export interface CallerCount {
  readonly id: string;
  readonly range: Range;
  readonly callers: number;
  /** Those that name it without calling it. */
  readonly users: number;
  /** The likely ones. */
  readonly possibleUses: number;
  /** Files that are not valid UTF-8, and may hold more. */
  readonly damagedFiles: number;
}

/** The functions of a source file that lie in no other function, with their numbers of callers. */
export const functionsIn: Operation<{ readonly path: string }, CallerCount[]> = {
  input: z.object({ path: z.string() }),
  run({ path }, session) {
    const { graph } = session;
    const file = graph.file(path);
    if (file?.role !== "source") return [];
    const places = new Places(session);
    const occurrences = occurrencesIn(session);
    return graph
      .symbolsIn(file.path)
      .filter(({ kind, parent }) => isCallableKind(kind) && !isCallableKind(graph.node(parent)?.kind ?? ""))
      .map((node) => ({
        id: node.id,
        range: places.itemOf(node).range,
        callers: unique(directCallers(graph, node.id).map(({ id }) => id)).length,
        users: unique(graph.edgesTo(node.id, MENTION_EDGES).map(({ from }) => from)).length,
        possibleUses: possibleUsesOf(occurrences, [node]).possible.filter(({ unlikely }) => !unlikely).length,
        damagedFiles: damageAffecting(graph, () => ({ used: [node] }))?.length ?? 0,
      }));
  },
};
