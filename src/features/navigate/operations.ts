import * as z from "zod";
import { PortolanError } from "../../base/errors.ts";
import { type GraphNode, SYMBOL_KINDS } from "../../graph/model.ts";
import { type FindResult, findNodes } from "../../query/find.ts";
import type { Doubts, NodeSummary } from "../../query/summary.ts";
import { depthInput, nameInput, possibleInput, targetIn, wholeNumberInput } from "../../session/inputs.ts";
import type { Operation, Session } from "../../session/operation.ts";
import { type CallsResult, calleesOf } from "./calls.ts";
import { type CyclesResult, importCycles } from "./cycles.ts";
import { type DependenciesResult, dependenciesOf, dependentsOf } from "./dependencies.ts";
import { type CallersResult, usesOf } from "./name-uses.ts";
import { type PathResult, pathBetween, withPathQuoted } from "./path.ts";

export interface FindInput {
  readonly query: string;
  readonly kinds?: readonly NodeSummary["kind"][];
  readonly limit?: number;
}

export interface WalkInput extends Doubts {
  /** A node id, a plain or qualified name, a route, a path, `path:line` or `path:from-to`. */
  readonly target: string;
  /** How many steps to follow; one by default. */
  readonly depth?: number;
}

export interface PathInput extends Doubts {
  readonly from: string;
  readonly to: string;
  /** Add the line of code at each step. */
  readonly quote?: boolean;
}

const DEFAULT_MATCHES = 20;
const NODE_KINDS = ["file", ...SYMBOL_KINDS] as const;
const walkInput = z.strictObject({ target: nameInput, depth: depthInput, possible: possibleInput });

/** Symbols and files by a whole, partial, abbreviated or misspelt name. */
export const findOperation: Operation<FindInput, FindResult> = {
  input: z.strictObject({
    query: nameInput,
    kinds: z.array(z.enum(NODE_KINDS, `must be one of ${NODE_KINDS.join(", ")}`)).optional(),
    limit: wholeNumberInput(1, 100_000).optional(),
  }),
  run: ({ query, kinds, limit = DEFAULT_MATCHES }, { graph }) => findNodes(graph, query, { kinds, limit }),
};

/** What calls a function or constructs a type, with call sites. */
export const callersOperation: Operation<WalkInput, CallersResult> = {
  input: walkInput,
  run: ({ target, depth = 1, possible }, session) =>
    usesOf(session, symbolsOf(session, target), { depth, possible, signal: session.signal }),
};

/** What a function, type or file calls, with call sites. */
export const calleesOperation: Operation<WalkInput, CallsResult> = {
  input: walkInput,
  run: ({ target, depth = 1, possible }, session) =>
    calleesOf(session.graph, targetIn(session, target).nodes, { depth, possible }),
};

/** What a file, folder or type depends on. */
export const depsOperation: Operation<WalkInput, DependenciesResult> = {
  input: walkInput,
  run: ({ target, depth = 1, possible }, session) =>
    dependenciesOf(session.graph, targetIn(session, target).nodes, { depth, possible }),
};

/** What depends on a file, folder or type. */
export const dependentsOperation: Operation<WalkInput, DependenciesResult> = {
  readsWholeGraph: true,
  input: walkInput,
  run: ({ target, depth = 1, possible }, session) =>
    dependentsOf(session.graph, targetIn(session, target).nodes, { depth, possible }),
};

/** The shortest chain from one piece of code to another, with evidence at each step. */
export const pathOperation: Operation<PathInput, PathResult> = {
  input: z.strictObject({ from: nameInput, to: nameInput, possible: possibleInput, quote: z.boolean().optional() }),
  run({ from, to, possible, quote }, session) {
    const { graph, quoter, signal } = session;
    const result = pathBetween(graph, targetIn(session, from).nodes, targetIn(session, to).nodes, { possible, signal });
    return quote ? withPathQuoted(result, quoter) : result;
  },
};

/** Groups of files that import each other. */
export const cyclesOperation: Operation<Record<string, never>, CyclesResult> = {
  readsWholeGraph: true,
  input: z.strictObject({}),
  run: (_, { graph }) => importCycles(graph),
};

function symbolsOf(session: Session, target: string): readonly GraphNode[] {
  const { nodes } = targetIn(session, target);
  // A template is run as a whole, as a function is.
  if (nodes[0].kind === "file" && !nodes.some(({ id }) => session.graph.edgesTo(id, ["renders"]).length > 0))
    throw new PortolanError(`"${target}" names no symbol; \`dependents\` shows what imports a file`);
  return nodes;
}
