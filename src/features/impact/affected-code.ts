/** The product code that a change reaches, whether or not any test runs it. */
import { groupBy } from "../../base/collections.ts";
import { nodesOf, summarise } from "../../query/summary.ts";
import type { ChangeSet } from "./changes.ts";
import { type AffectedFile, type AffectedSymbol, STRENGTHS } from "./result.ts";
import { onceEach, type Slice, wideDispatchTest } from "./slice.ts";
import type { CodeView } from "./source.ts";
import { asStep, isAtLeast, withoutInstance } from "./use.ts";

export function affectedSymbols(source: CodeView, slice: Slice, { seeds }: ChangeSet): AffectedSymbol[] {
  const { graph } = source;
  const isWide = wideDispatchTest(source);
  const newUsersOf = onceEach();
  const depths = new Map([...seeds.keys()].map((id) => [id, 0]));
  const symbols = new Map<string, AffectedSymbol>();
  for (const reach of STRENGTHS) {
    const found: AffectedSymbol[] = [];
    for (const [id, depth] of depths) {
      if (!isAtLeast(seeds.get(id) ?? reach, reach)) continue;
      for (const usage of slice.get(id) ?? []) {
        if (!isAtLeast(isWide(usage) ? "possible" : usage.strength, reach)) continue;
        for (const user of newUsersOf(usage)) {
          if (depths.has(user.from)) continue;
          depths.set(user.from, depth + 1);
          const node = graph.node(withoutInstance(user.from));
          if (node) found.push({ node: summarise(node), reach, depth: depth + 1, step: asStep(user, usage) });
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
