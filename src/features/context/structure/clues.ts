/** The code that takes part in authentication, found along calls from what is known to, and by names. */
import { unique } from "../../../base/collections.ts";
import type { RepoPath } from "../../../base/paths.ts";
import type { Graph } from "../../../graph/graph.ts";
import { type Evidence, isCallableKind, type SymbolNode } from "../../../graph/model.ts";
import { code } from "../../../packing/markdown.ts";
import { isInTest, symbolNodesOf } from "../../../query/summary.ts";
import { shortName } from "../../../query/wording.ts";
import type { IndexView } from "../../../retrieval/request.ts";
import { directCallees, directCallers } from "../../navigate/calls.ts";
import {
  CREDENTIALS,
  isMiddleware,
  isNamedForAccess,
  isNamedForChecking,
  isNamedForIt,
  isNamedForLogin,
  isOfAClient,
  isOnTheSide,
  spelled,
  subjectsIn,
} from "./credentials.ts";
import { isProduct } from "./product.ts";

export interface Clue extends Evidence {
  readonly kind: "guard" | "login" | "setting" | "use" | "middleware" | "callee" | "caller" | "named";
  readonly node?: SymbolNode;
  readonly reason: string;
  /** From 0 to about 1, among those of its kind. */
  readonly strength: number;
}

/** Code that speaks of this many of the subjects does the work, and does not merely mention a user. */
export const TELLING_SUBJECTS = 2;

const MOST = { callers: 20, steps: 3, files: 30, lines: 120 };

/** A guard often only hands on to the function that does the checking. */
export async function calledBy(callers: readonly Clue[], sources: IndexView): Promise<Clue[]> {
  const { graph } = sources;
  const clues: Clue[] = [];
  const seen = new Set<string>();
  let frontier = callers.flatMap(({ node }) => node ?? []);
  for (let step = 0; step < MOST.steps; step++) {
    const next: SymbolNode[] = [];
    for (const caller of frontier) {
      const parts = [caller, ...graph.members(caller.id)].map(({ id }) => id);
      const handed = parts.flatMap((id) => graph.edgesFrom(id, ["references"]).map(({ to }) => to));
      for (const node of symbolNodesOf(
        graph,
        unique([...directCallees(graph, parts).map(({ id }) => id), ...handed]),
      )) {
        if (seen.has(node.id) || !doesWork(graph, node) || node.parent === caller.id) continue;
        seen.add(node.id);
        if ((await subjectsOf(node, sources)) < TELLING_SUBJECTS && !CREDENTIALS.test(spelled(node.name))) continue;
        next.push(node);
        clues.push({
          ...at(node),
          kind: "callee",
          reason: `used by ${code(shortName(caller.id))}`,
          strength: 0.9 ** step,
        });
      }
    }
    frontier = next;
  }
  return clues;
}

/** Where no guard is known, what leads to the check of a token or password is the guard. */
export async function callersOf(checks: readonly Clue[], sources: IndexView): Promise<Clue[]> {
  const { graph } = sources;
  const clues: Clue[] = [];
  let frontier = checks.flatMap(({ node }) => node ?? []);
  for (let step = 0; step < MOST.steps; step++) {
    const next: SymbolNode[] = [];
    for (const callee of frontier.slice(0, MOST.callers)) {
      const callers = symbolNodesOf(
        graph,
        directCallers(graph, callee.id).map(({ id }) => id),
      );
      for (const node of callers.filter((caller) => doesWork(graph, caller)).slice(0, MOST.callers)) {
        if (!isNamedForAccess(node.id) && (await subjectsOf(node, sources)) < TELLING_SUBJECTS) continue;
        next.push(node);
        clues.push({
          ...at(node),
          kind: "caller",
          reason: `calls ${code(shortName(callee.id))}`,
          strength: 0.9 ** step,
        });
      }
    }
    frontier = next;
  }
  return clues;
}

/** Where no route logs in, a socket's event or an unknown framework's handler does, by calling such a function. */
export function callsThatLogIn(clues: readonly Clue[], graph: Graph): Clue[] {
  return unique(clues.flatMap(({ node }) => (node && isNamedForLogin(node.name) ? node.id : []))).flatMap((id) =>
    graph
      .edgesTo(id, ["calls"])
      .flatMap(({ evidence }) => evidence.filter(({ path }) => isProduct(graph, path)).slice(0, 1))
      .map((site): Clue => ({ ...site, kind: "login", reason: `calls ${code(shortName(id))}`, strength: 0.8 })),
  );
}

/** What a framework runs by its own configuration has no edge from a route, but it or its file is named for it. */
export async function namedForIt(isServer: (path: RepoPath) => boolean, sources: IndexView): Promise<Clue[]> {
  const { graph } = sources;
  const files = graph
    .files()
    .filter(({ path, role }) => role === "source" && isNamedForIt(path) && isProduct(graph, path) && isServer(path))
    .sort(
      (left, right) =>
        Number(isMiddleware(right.path)) - Number(isMiddleware(left.path)) || left.path.length - right.path.length,
    );
  const named = graph
    .symbolNames()
    .filter(isNamedForChecking)
    .flatMap((name) => graph.symbolsNamed(name))
    .filter(({ path }) => isServer(path));
  const clues: Clue[] = [];
  for (const node of [...named, ...files.slice(0, MOST.files).flatMap(({ path }) => graph.symbolsIn(path))]) {
    const isNamed = named.includes(node);
    if (!doesWork(graph, node) || isOfAClient(node.id)) continue;
    if ((await subjectsOf(node, sources)) < TELLING_SUBJECTS) continue;
    if (isMiddleware(node.path))
      clues.push({ ...at(node), kind: "middleware", reason: "middleware named for authentication", strength: 1 });
    else if (isNamed) clues.push({ ...at(node), kind: "named", reason: "named for authentication", strength: 1.2 });
    else clues.push({ ...at(node), kind: "named", reason: "in a file named for authentication", strength: 1 });
  }
  return clues;
}

export async function subjectsOf({ path, line, endLine }: SymbolNode, { quoter }: IndexView): Promise<number> {
  return subjectsIn(
    (await quoter.quote(path, { startLine: line, endLine: Math.min(endLine, line + MOST.lines) })).text,
  );
}

export function doesWork(graph: Graph, node: SymbolNode): boolean {
  const isCode = isCallableKind(node.kind) && node.kind !== "constructor" && node.bodyKind === "code";
  return isCode && !isOnTheSide(node.id) && isProduct(graph, node.path) && !isInTest(graph, node);
}

export function at(node: SymbolNode): Pick<Clue, "node" | "path" | "line"> {
  return { node, path: node.path, line: node.line };
}
