/** Which tests can run changed code, how surely, and by what way. */
import { getOrMake } from "../../base/collections.ts";
import { derived } from "../../base/derived.ts";
import { qualifiedNameOf } from "../../graph/ids.ts";
import { isTypeKind } from "../../graph/model.ts";
import type { Search } from "../../graph/search.ts";
import { stemsOf, tokensOf } from "../../syntax/text/words.ts";
import type { ChangeSet } from "./changes.ts";
import { EVERY_TEST, Flood } from "./flood.ts";
import { STRENGTHS, type Step, type Strength } from "./result.ts";
import { type Slice, wideDispatchTest } from "./slice.ts";
import type { CodeView } from "./source.ts";
import { type SuiteMember, testCodeIn } from "./suite.ts";
import { instanceOf, isAtLeast, type Manner, withoutInstance } from "./use.ts";

export interface Reached {
  readonly reach: Strength;
  readonly chain: readonly Step[];
}

export interface Setting {
  readonly source: CodeView;
  readonly search: Search;
  readonly suite: readonly SuiteMember[];
}

const startsOf = derived(({ source, suite }: Setting) => {
  const starts = new Map<string, bigint>();
  for (const [index, { path, setUp }] of suite.entries()) {
    for (const { id, kind } of [...(path ? testCodeIn(source, path) : []), ...setUp.flatMap(({ code }) => code)]) {
      for (const start of isTypeKind(kind) ? [id, instanceOf(id)] : [id])
        starts.set(start, (starts.get(start) ?? 0n) | bitOf(index));
    }
  }
  return starts;
});

/** Gives the tests that hold a word. */
const holdersIn = derived(({ search, suite }: Setting) => {
  const known = new Map<string, bigint>();
  return (word: string): bigint =>
    getOrMake(known, word, () => {
      const files = search.occurrences("text", word);
      return suite.reduce((tests, { path }, index) => (path && files.has(path) ? tests | bitOf(index) : tests), 0n);
    });
});

export function reachedTests(setting: Setting, slice: Slice, { seeds }: ChangeSet): Map<SuiteMember, Reached> {
  const starts = startsOf(setting);
  const flood = new Flood(slice);
  const likely = likelyTests(setting, creatorsIn(slice, flood, starts));
  flood.startFrom(starts);
  const reached = new Map<SuiteMember, Reached>();
  for (const reach of STRENGTHS) {
    if (reached.size === setting.suite.length) break;
    flood.spread(({ use }) => (reach === "possible" ? EVERY_TEST : isAtLeast(use.strength, reach) ? likely(use) : 0n));
    const goals = [...seeds].filter(([id, strength]) => isAtLeast(strength, reach) && flood.at(id)).map(([id]) => id);
    for (const [index, member] of setting.suite.entries()) {
      const way = reached.has(member) ? undefined : flood.shortestWay(goals, bitOf(index));
      if (way) reached.set(member, { reach, chain: way });
    }
  }
  return reached;
}

/** The tests that reach each instance that a use needs. */
function creatorsIn(slice: Slice, flood: Flood, starts: ReadonlyMap<string, bigint>): Map<string, bigint> {
  const needed = new Set<string>();
  for (const uses of slice.values()) for (const { needs } of uses) if (needs) needed.add(needs);
  if (needed.size === 0) return new Map();
  flood.startFrom(starts);
  flood.spread(({ use, needs }) => (isAtLeast(use.strength, "indirect") ? (needs?.tests ?? EVERY_TEST) : 0n));
  return new Map([...needed].map((id) => [id, flood.at(id)]));
}

/**
 * A method that is chosen at run time counts only for the tests that can create its class. Where a registry creates
 * it among many rivals for nearly every test, that tells nothing, and it counts for those that speak of its subject.
 */
function likelyTests(setting: Setting, creation: ReadonlyMap<string, bigint>): (use: Manner) => bigint {
  const isWide = wideDispatchTest(setting.source);
  const speakers = new Map<string, bigint>();
  return (use) => {
    // No test is seen to create a class that is injected or loaded by name.
    const creators = (use.needs && creation.get(use.needs)) || EVERY_TEST;
    if (!isWide(use)) return creators;
    return getOrMake(speakers, use.to, () => {
      const isTelling = creators !== EVERY_TEST && sizeOf(creators) <= setting.suite.length / 2;
      return isTelling ? creators : creators & speakingOf(setting, use);
    });
  };
}

/** The tests that hold the rarest word by which a class's name differs from its supertype's: `date` in `DateCodec`. */
function speakingOf(setting: Setting, { needs = "", through = "" }: Manner): bigint {
  const wordsIn = (id: string): string[] => {
    const node = setting.source.graph.node(id);
    return node ? tokensOf(qualifiedNameOf(node)).flatMap(stemsOf) : [];
  };
  const shared = new Set(wordsIn(through));
  const candidates = wordsIn(withoutInstance(needs))
    .filter((word) => !shared.has(word))
    .map(holdersIn(setting))
    .filter((tests) => tests !== 0n);
  return candidates.sort((left, right) => sizeOf(left) - sizeOf(right))[0] ?? EVERY_TEST;
}

function bitOf(index: number): bigint {
  return 1n << BigInt(index);
}

function sizeOf(tests: bigint): number {
  return tests.toString(2).replaceAll("0", "").length;
}
