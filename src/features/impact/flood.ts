/**
 * Follows all tests through a slice at once. Each test is one bit, and each node collects those that reach it.
 *
 * Invariant: a bit arrives at a node once, by a shortest way among the uses allowed so far, and that way is kept.
 */
import { getOrMake } from "../../base/collections.ts";
import type { Step } from "./result.ts";
import type { Slice } from "./slice.ts";
import { asStep, type Usage, type User } from "./use.ts";

export const EVERY_TEST = -1n;

/** A use, with its nodes looked up once rather than at each of the many times that it is tried. */
export interface Channel {
  readonly use: Usage;
  readonly from: Basin;
  readonly to: Basin;
  readonly needs: Basin | undefined;
}

/** A node, or a junction, where the tests of all the users in a shared list meet. To pass one takes no step. */
interface Basin {
  /** The uses that are worth trying again when more tests have arrived here. */
  readonly outlets: Channel[];
  /** The shared lists of users that this node is in. */
  readonly junctions: { readonly junction: Basin; readonly user: User }[];
  tests: bigint;
  /** With those that are arriving in this round, and may go on only in the next. */
  testsNext: bigint;
  arrivals: Arrival[];
}

/** One at a junction has only the user, and the one that follows it has only the use. */
interface Arrival {
  readonly tests: bigint;
  readonly from: Basin;
  readonly by: Usage | User;
}

export class Flood {
  private readonly basins = new Map<string, Basin>();
  private readonly junctions = new Map<readonly User[], Basin>();
  private readonly signal: AbortSignal | undefined;
  /** In the order in which they were first reached. */
  private reached: Basin[] = [];

  constructor(slice: Slice, signal?: AbortSignal) {
    this.signal = signal;
    const basinOf = (id: string): Basin => getOrMake(this.basins, id, newBasin);
    const junctionOf = (users: readonly User[]): Basin =>
      getOrMake(this.junctions, users, () => {
        const junction = newBasin();
        for (const user of users) basinOf(user.from).junctions.push({ junction, user });
        return junction;
      });
    for (const [id, uses] of slice) {
      basinOf(id);
      for (const use of uses) {
        const needs = use.needs === undefined ? undefined : basinOf(use.needs);
        const from = "users" in use ? junctionOf(use.users) : basinOf(use.from);
        const channel = { use, from, to: basinOf(use.to), needs };
        channel.from.outlets.push(channel);
        needs?.outlets.push(channel);
      }
    }
  }

  /** Forgets all that has spread so far. */
  startFrom(starts: ReadonlyMap<string, bigint>): void {
    for (const basin of [...this.reached, ...this.junctions.values()])
      Object.assign(basin, { tests: 0n, testsNext: 0n, arrivals: [] });
    this.reached = [];
    for (const [id, tests] of starts) {
      const basin = this.basins.get(id);
      if (basin) this.reached.push(Object.assign(basin, { tests, testsNext: tests }));
    }
  }

  at(id: string): bigint {
    return this.basins.get(id)?.tests ?? 0n;
  }

  /** `admitted` gives the tests that may take a use. It may look at what has reached the use's `needs` so far. */
  spread(admitted: (channel: Channel) => bigint): void {
    for (let front = [...this.reached]; front.length > 0; ) {
      this.signal?.throwIfAborted();
      const next: Basin[] = [];
      for (const { outlets } of withJunctionsFilled(front)) {
        for (const channel of outlets) {
          const { from, to } = channel;
          const arriving = from.tests === to.testsNext ? 0n : from.tests & ~to.testsNext;
          const tests = arriving && arriving & admitted(channel);
          if (tests === 0n) continue;
          if (to.testsNext === 0n) this.reached.push(to);
          if (to.testsNext === to.tests) next.push(to);
          to.testsNext |= tests;
          to.arrivals.push({ tests, from, by: channel.use });
        }
      }
      for (const basin of next) basin.tests = basin.testsNext;
      front = next;
    }
  }

  /** From a test to the nearest of the goals that it has reached. */
  shortestWay(goals: readonly string[], test: bigint): Step[] | undefined {
    const ways = goals.filter((id) => this.at(id) & test).map((id) => this.wayTo(id, test));
    return ways.sort((left, right) => left.length - right.length)[0];
  }

  private wayTo(id: string, test: bigint): Step[] {
    const arrivalAt = (basin?: Basin) => basin?.arrivals.find(({ tests }) => tests & test);
    const way: Step[] = [];
    let manner: Usage | undefined;
    for (let at = arrivalAt(this.basins.get(id)); at; at = arrivalAt(at.from)) {
      if ("to" in at.by) manner = at.by;
      if (manner && "from" in at.by) way.push(asStep(at.by, manner));
    }
    return way.reverse();
  }
}

/** Each junction follows its first user, since the earlier in a front are the nearer to the tests. */
function withJunctionsFilled(front: readonly Basin[]): Set<Basin> {
  const basins = new Set<Basin>();
  for (const from of front) {
    basins.add(from);
    for (const { junction, user } of from.junctions) {
      basins.add(junction);
      const tests = from.tests & ~junction.tests;
      if (tests === 0n) continue;
      junction.tests |= tests;
      junction.arrivals.push({ tests, from, by: user });
    }
  }
  return basins;
}

function newBasin(): Basin {
  return { outlets: [], junctions: [], tests: 0n, testsNext: 0n, arrivals: [] };
}
