/** Call and type hierarchies, and symbols by name. A node that has gone since the editor saw it has no relatives. */
import * as z from "zod";
import { groupBy } from "../../base/collections.ts";
import { SUPERTYPE_EDGES } from "../../graph/edge-kinds.ts";
import { type GraphNode, isCallableKind, isTypeKind, SYMBOL_KINDS } from "../../graph/model.ts";
import { findNodes } from "../../query/find.ts";
import { nodesOf } from "../../query/summary.ts";
import type { Operation, Session } from "../../session/operation.ts";
import { type Item, Places, type Position, positionInput, type Range } from "../../session/places.ts";
import { codeOf, directCallees, directCallers, type Hop, sitesOf, withConstructors } from "./calls.ts";
import { mentionsIn } from "./mentions.ts";
import { neighbours } from "./relations.ts";

export interface Call {
  readonly item: Item;
  /** In the caller's file. */
  readonly sites: readonly Range[];
}

export interface Cursor {
  readonly path: string;
  readonly position: Position;
}

export interface Named {
  readonly id: string;
}

const MAX_SYMBOLS = 100;

const cursorInput = z.object({ path: z.string(), position: positionInput });
const namedInput = z.object({ id: z.string() });

/** The functions that a cursor names, else the one that it is in. */
export const callablesAt: Operation<Cursor, Item[]> = {
  input: cursorInput,
  run: (cursor, session) => itemsAt(cursor, session, (node) => (isCallableKind(node.kind) ? node : undefined)),
};

/** The types that a cursor names, else the one that it is in. */
export const typesAt: Operation<Cursor, Item[]> = {
  input: cursorInput,
  run: (cursor, session) =>
    itemsAt(cursor, session, (node) => {
      if (node.kind === "constructor") return session.graph.node(node.parent);
      return isTypeKind(node.kind) ? node : undefined;
    }),
};

/** The callers of a node, those by dispatch included. */
export const incomingCalls: Operation<Named, Call[]> = {
  input: namedInput,
  run({ id }, session) {
    const { graph } = session;
    const places = new Places(session);
    return nodesOf(graph, [id]).flatMap((callee) =>
      callsOf(
        withConstructors(graph, callee).flatMap((each) => directCallers(graph, each.id)),
        session,
        places,
        (caller) => ({ caller, callee }),
      ),
    );
  },
};

/** What a node calls, with the overrides that may run. */
export const outgoingCalls: Operation<Named, Call[]> = {
  input: namedInput,
  run({ id }, session) {
    const { graph } = session;
    const places = new Places(session);
    return nodesOf(graph, [id]).flatMap((caller) => {
      const parts = codeOf(graph, caller).map((part) => part.id);
      return callsOf(directCallees(graph, parts), session, places, (callee) => ({ caller, callee }));
    });
  },
};

/** The direct supertypes or subtypes of a type. */
export const relatedTypes: Operation<Named & { readonly direction: "up" | "down" }, Item[]> = {
  input: namedInput.extend({ direction: z.enum(["up", "down"]) }),
  run({ id, direction }, session) {
    return itemsOf(neighbours(session.graph, id, direction, SUPERTYPE_EDGES), new Places(session));
  },
};

/** Symbols by a whole, partial, abbreviated or misspelt name. */
export const symbolsLike: Operation<{ readonly query: string }, Item[]> = {
  input: z.object({ query: z.string().trim() }),
  run({ query }, session) {
    if (query === "") return [];
    const { matches } = findNodes(session.graph, query, { kinds: SYMBOL_KINDS, limit: MAX_SYMBOLS });
    const ids = matches.map(({ id }) => id);
    return itemsOf(nodesOf(session.graph, ids), new Places(session));
  },
};

/** What the word at the cursor declares or uses. Failing that, the innermost symbol around it. */
async function itemsAt(
  { path, position: { line: index, character } }: Cursor,
  session: Session,
  meant: (node: GraphNode) => GraphNode | undefined,
): Promise<Item[]> {
  const { graph, quoter } = session;
  const file = graph.file(path);
  if (!file) return [];
  const line = index + 1;
  const mentions = await mentionsIn(session, file.path, quoter.unmaskedText(file.path).split("\n"), line);
  const named = mentions.find(({ start, end }) => start <= character && character <= end)?.nodes ?? [];
  const around = graph.symbolsIn(file.path).filter(({ startLine, endLine }) => startLine <= line && line <= endLine);
  const [exact = [], enclosing = []] = [named, around].map((nodes) => nodes.flatMap((node) => meant(node) ?? []));
  return itemsOf(exact.length > 0 ? exact : enclosing.slice(-1), new Places(session));
}

function itemsOf(nodes: readonly GraphNode[], places: Places): Item[] {
  return [...new Map(nodes.map((node) => [node.id, node])).values()].map((node) => places.itemOf(node));
}

function callsOf(
  hops: readonly Hop[],
  { graph, signal }: Session,
  places: Places,
  endsOf: (other: GraphNode) => { caller: GraphNode; callee: GraphNode },
): Call[] {
  return [...groupBy(hops, ({ id }) => id)].flatMap(([id, group]) =>
    nodesOf(graph, [id]).map((other) => {
      signal?.throwIfAborted();
      const { caller, callee } = endsOf(other);
      const lines = sitesOf(group.map(({ sites }) => ({ evidence: sites }))).filter(({ path }) => path === caller.path);
      return { item: places.itemOf(other), sites: lines.flatMap((site) => places.mentionsOf(callee, site)) };
    }),
  );
}
