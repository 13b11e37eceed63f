/**
 * Follows all tests through a slice at once. Each test is one bit, and each node collects those that reach it.
 *
 * Invariant: a bit arrives at a node once, by a shortest way among the uses allowed so far, and that way is kept.
 */
import { appendTo } from "../../graph/collections.ts";
import type { Use } from "./use.ts";

export const EVERY_TEST = -1n;

export class Flood {
  private readonly reached: Map<string, bigint>;
  private readonly arrivals = new Map<string, { readonly tests: bigint; readonly use: Use }[]>();

  constructor(starts: ReadonlyMap<string, bigint>) {
    this.reached = new Map(starts);
  }

  at(id: string): bigint {
    return this.reached.get(id) ?? 0n;
  }

  /** `admitted` gives the tests that may take a use. It may look at what has reached the use's `needs` so far. */
  spread(uses: readonly Use[], admitted: (use: Use) => bigint): void {
    const waiting = new Map<string, Use[]>();
    for (const use of uses) {
      appendTo(waiting, use.from, use);
      if (use.needs) appendTo(waiting, use.needs, use);
    }
    for (let front = [...this.reached.keys()]; front.length > 0; ) {
      const next = new Map<string, bigint>();
      for (const use of front.flatMap((id) => waiting.get(id) ?? [])) {
        const known = next.get(use.to) ?? this.at(use.to);
        const tests = this.at(use.from) & ~known & admitted(use);
        if (tests === 0n) continue;
        next.set(use.to, known | tests);
        appendTo(this.arrivals, use.to, { tests, use });
      }
      for (const [id, tests] of next) this.reached.set(id, tests);
      front = [...next.keys()];
    }
  }

  /** From a test to the nearest of the goals that it has reached. */
  shortestWay(goals: readonly string[], test: bigint): Use[] | undefined {
    const ways = goals.filter((id) => this.at(id) & test).map((id) => this.wayTo(id, test));
    return ways.sort((left, right) => left.length - right.length)[0];
  }

  private wayTo(id: string, test: bigint): Use[] {
    const arrivalAt = (node: string) => this.arrivals.get(node)?.find(({ tests }) => tests & test)?.use;
    const way: Use[] = [];
    for (let use = arrivalAt(id); use; use = arrivalAt(use.from)) way.push(use);
    return way.reverse();
  }
}
