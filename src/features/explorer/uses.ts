/** The lines that use a node, as `callers` finds them, each with its code. */
import { firstOfEach } from "../../base/collections.ts";
import type { Evidence, GraphNode } from "../../graph/model.ts";
import { compareEvidence } from "../../graph/order.ts";
import { enclosingNode } from "../../query/summary.ts";
import type { Session } from "../../session/operation.ts";
import { usesOf } from "../navigate/name-uses.ts";
import { snippetAt } from "../navigate/quoted-uses.ts";
import { tagOf, titleOf } from "./neighbours.ts";

export interface UseLine extends Evidence {
  readonly code: string;
  /** The title of the symbol around it, if there is one. */
  readonly within?: string;
}

export interface UseList {
  /** The first few hundred, by place, with tests last. */
  readonly lines: readonly UseLine[];
  readonly total: number;
}

export interface Uses extends Readonly<Record<"bound" | "possible" | "unlikely", UseList>> {
  readonly title: string;
  /** The language or a library may call it with no mention of its name. */
  readonly mayRunUnnamed: boolean;
  /** How many files could not be searched, or are damaged and may hide a use. */
  readonly unsearched: number;
}

const MOST_LINES = 300;

export async function usesWithCode(session: Session, node: GraphNode): Promise<Uses> {
  const { graph, quoter, signal } = session;
  const found = await usesOf(session, [node], { depth: 1, signal });
  const isTest = ({ path }: Evidence): number => Number(graph.file(path)?.role === "test");
  const listOf = async (sites: readonly Evidence[]): Promise<UseList> => {
    const distinct = firstOfEach(sites, ({ path, line }) => `${line} ${path}`);
    distinct.sort((left, right) => isTest(left) - isTest(right) || compareEvidence(left, right));
    const lines: UseLine[] = [];
    for (const { path, line } of distinct.slice(0, MOST_LINES)) {
      const around = enclosingNode(graph, { path, line });
      const within = around.kind === "file" ? undefined : titleOf(graph, around);
      lines.push({ path, line, within, code: await snippetAt(quoter, { path, line }, node.name) });
    }
    return { lines, total: distinct.length };
  };
  const users = found.targets.flatMap(({ calls, references = [] }) => [
    ...calls.filter(({ depth }) => depth === 1),
    // A subtype of a subtype does not name it.
    ...references.filter(({ supertype = node.id }) => supertype === node.id),
  ]);
  const importers = node.kind === "file" ? graph.edgesTo(node.id, ["imports"]) : [];
  return {
    title: titleOf(graph, node) + tagOf(node),
    bound: await listOf([...users.flatMap(({ sites }) => sites), ...importers.flatMap(({ evidence }) => evidence)]),
    possible: await listOf(found.possibleUses.filter(({ unlikely }) => !unlikely)),
    unlikely: await listOf(found.possibleUses.filter(({ unlikely }) => unlikely)),
    mayRunUnnamed: found.mayRunUnnamed === true,
    unsearched: (found.unsearched?.length ?? 0) + (found.unresolved.damagedFiles?.length ?? 0),
  };
}
