/**
 * The product code that a change reaches, whether or not any test runs it.
 *
 * Invariant: a chain with more than one guess in it is only `possible`. Tests are chosen so as to miss none, but a
 * list of symbols is for reading, and guesses that multiply soon take in the whole program.
 */
import { groupBy } from "../../base/collections.ts";
import { nodesOf, summarise } from "../../query/summary.ts";
import type { ChangeSet } from "./changes.ts";
import { holdsMethods, isInTestFile } from "./conventions.ts";
import { type AffectedFile, type AffectedSymbol, STRENGTHS, type Strength } from "./result.ts";
import { isWide, onceEach, rivalsAt, type Slice } from "./slice.ts";
import type { CodeView } from "./source.ts";
import { asStep, isAtLeast, plainId, type Usage } from "./use.ts";

interface Arrival {
  readonly depth: number;
  readonly guesses: number;
}

export function affectedSymbols(source: CodeView, slice: Slice, { seeds }: ChangeSet): AffectedSymbol[] {
  const { graph } = source;
  const newUsersOf = onceEach();
  const arrivals = new Map<string, Arrival>([...seeds.keys()].map((id) => [id, { depth: 0, guesses: 0 }]));
  const symbols = new Map<string, AffectedSymbol>();
  for (const reach of STRENGTHS) {
    const found: AffectedSymbol[] = [];
    for (const [id, { depth, guesses: before }] of arrivals) {
      if (!isAtLeast(seeds.get(id) ?? reach, reach)) continue;
      for (const usage of slice.get(id) ?? []) {
        if ("from" in usage && arrivals.has(usage.from)) continue;
        const guesses = before + guessesIn(source, usage);
        const strength: Strength =
          (guesses > 1 && usage.kind !== "runs") || isWide(source, usage) ? "possible" : usage.strength;
        if (!isAtLeast(strength, reach) || (depth > 0 && onlyLoads(source, usage))) continue;
        for (const user of newUsersOf(usage)) {
          const node = arrivals.has(user.from) ? undefined : graph.node(plainId(user.from));
          if (!node || isInTestFile(source, node)) continue;
          // What makes an object, or names the change in a type's body, says little of the code that uses it in turn.
          const isEnd =
            usage.kind === "creates" || (node.id === user.from && holdsMethods(node) && usage.kind !== "extends");
          arrivals.set(user.from, { depth: depth + 1, guesses: isEnd ? 2 : guesses });
          found.push({ node: summarise(node), reach, depth: depth + 1, step: asStep(user, usage) });
        }
      }
    }
    const overriding = reach === "direct" ? [...seeds.keys()].flatMap((id) => overridesOf(source, id)) : [];
    for (const each of [...found, ...overriding].sort((left, right) => left.depth - right.depth)) {
      const { id, path } = each.node;
      if (!symbols.has(id) && !seeds.has(id) && graph.file(path)?.role !== "test") symbols.set(id, each);
    }
  }
  return [...symbols.values()];
}

/** A name that several members have says so little that it counts twice, and so does a link to a route. */
function guessesIn(source: CodeView, { kind, to, through, needs }: Usage): number {
  const { graph } = source;
  if (through !== undefined) return Number(rivalsAt(source, through) > 1);
  if (kind === "calls-route") return 2;
  if (needs !== undefined) return graph.symbolsNamed(graph.node(plainId(to))?.name ?? "").length > 1 ? 2 : 1;
  return Number(kind === "runs-unseen");
}

/** Importing a file does not change what the importer's own code does. Including a template does. */
function onlyLoads(source: CodeView, { kind, to }: Usage): boolean {
  const file = source.graph.file(to);
  return kind === "imports" && file !== undefined && !source.isData(file);
}

export function affectedFiles(symbols: readonly AffectedSymbol[]): AffectedFile[] {
  return [...groupBy(symbols, ({ node }) => node.path)].map(([path, group]) => ({
    path,
    reach: group[0]?.reach ?? "possible",
    symbols: group.map(({ node }) => node.id),
  }));
}

/** They must keep in step with the method, but do not run it, so their callers are unaffected. */
function overridesOf({ graph }: CodeView, id: string): AffectedSymbol[] {
  const overriding = graph.edgesTo(id, ["overrides"]).map(({ from }) => from);
  return nodesOf(graph, overriding).map((node) => ({
    node: summarise(node),
    reach: "direct",
    depth: 1,
    step: { from: node.id, to: id, kind: "overrides", evidence: { path: node.path, line: node.line } },
  }));
}
