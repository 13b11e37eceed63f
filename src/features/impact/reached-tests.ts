/** Which tests can run changed code, how surely, and by what way. */
import { getOrMake } from "../../base/collections.ts";
import { derived } from "../../base/derived.ts";
import type { RepoPath } from "../../base/paths.ts";
import { qualifiedNameOf } from "../../graph/ids.ts";
import { isTypeKind } from "../../graph/model.ts";
import type { Search } from "../../graph/search.ts";
import { stemsOf, tokensOf } from "../../syntax/text/words.ts";
import type { BuildGraph } from "../build/graph.ts";
import { affectedNodes, ownerFinderOf } from "./affected-build.ts";
import type { ChangeSet } from "./changes.ts";
import { familyAt } from "./conventions.ts";
import { EVERY_TEST, Flood } from "./flood.ts";
import type { AffectedTest, Step } from "./result.ts";
import { isWide, type Slice } from "./slice.ts";
import type { CodeView } from "./source.ts";
import { type SuiteMember, testCodeIn } from "./suite.ts";
import { instanceOf, isAtLeast, type Manner, OUTSIDE, plainId, type Usage } from "./use.ts";

export interface Reached {
  readonly reach: AffectedTest["reach"];
  readonly chain: readonly Step[];
}

export interface Setting {
  readonly source: CodeView;
  readonly search: Search;
  readonly suite: readonly SuiteMember[];
  readonly build: BuildGraph;
}

interface Stage {
  readonly reach: Reached["reach"];
  readonly takes: (use: Usage) => boolean;
  /** It is only for the changes that no test has reached so far. */
  readonly isLastResort?: boolean;
}

const startsOf = derived(({ source, suite }: Setting) => {
  const starts = new Map([[OUTSIDE, bitOf(suite.length) - 1n]]);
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

/** Gives the tests that may set off a framework that runs a file: those of its component, or else of its language. */
const testsAroundIn = derived(({ source, suite, build }: Setting) => {
  const known = new Map<string, bigint>();
  const testsWhere = (passes: (member: SuiteMember) => boolean): bigint =>
    suite.reduce((tests, member, index) => (passes(member) ? tests | bitOf(index) : tests), 0n);
  return (path: RepoPath): bigint => {
    const family = familyAt(source, path);
    return getOrMake(known, [family, ...ownerFinderOf(build)(path).map(({ id }) => id)].join("\0"), () => {
      const needing = affectedNodes(build, [path]);
      const isAkin = (member: SuiteMember): boolean => !member.path || familyAt(source, member.path) === family;
      const isAround = ({ runBy }: SuiteMember): boolean =>
        runBy.length === 0 || runBy.some(({ id }) => needing.has(id));
      return testsWhere((member) => isAround(member) && isAkin(member)) || testsWhere(isAkin);
    });
  };
});

/** Each lets the tests take more uses than the one before. */
const STAGES: readonly Stage[] = [
  { reach: "direct", takes: ({ strength }) => strength === "direct" },
  { reach: "indirect", takes: (use) => isLikely(use) && use.kind !== "runs-outside" },
  { reach: "component", takes: isLikely },
  { reach: "component", takes: (use) => isLikely(use) || use.isLastResort === true, isLastResort: true },
  { reach: "component", takes: isLaunch },
  { reach: "possible", takes: ({ isLastResort }) => !isLastResort },
];

export function reachedTests(
  setting: Setting,
  slice: Slice,
  { seeds }: ChangeSet,
  signal?: AbortSignal,
): Map<SuiteMember, Reached> {
  if (setting.suite.length === 0) return new Map();
  const starts = startsOf(setting);
  const flood = new Flood(slice, signal);
  const testsAround = testsAroundIn(setting);
  const around = (use: Usage): bigint => {
    const path =
      (use.kind === "launches" || ("from" in use && use.from === OUTSIDE)) &&
      setting.source.graph.node(plainId(use.to))?.path;
    return path ? testsAround(path) : EVERY_TEST;
  };
  const likely = likelyTests(setting, creatorsIn(slice, flood, starts, around));
  flood.startFrom(starts);
  const reached = new Map<SuiteMember, Reached>();
  for (const { reach, takes, isLastResort } of STAGES) {
    if (reached.size === setting.suite.length) break;
    const least = reach === "component" ? "indirect" : reach;
    const goals = [...seeds].flatMap(([id, strength]) =>
      isAtLeast(strength, least) && !(isLastResort && flood.at(id)) ? id : [],
    );
    if (goals.length === 0) continue;
    flood.spread(({ use }) => (takes(use) ? around(use) & (reach === "possible" ? EVERY_TEST : likely(use)) : 0n));
    const met = goals.filter((id) => flood.at(id));
    for (const [index, member] of setting.suite.entries()) {
      const way = reached.has(member) ? undefined : flood.shortestWay(met, bitOf(index));
      const chain = way?.map((step) => (step.from === OUTSIDE ? { ...step, from: member.name } : step));
      if (chain) reached.set(member, { reach, chain });
    }
  }
  return reached;
}

function isLikely(use: Manner): boolean {
  return isAtLeast(use.strength, "indirect") && !isLaunch(use);
}

function isLaunch({ kind }: Manner): boolean {
  return kind === "launches" || kind === "browses";
}

/** The tests that reach each instance that a use needs. */
function creatorsIn(
  slice: Slice,
  flood: Flood,
  starts: ReadonlyMap<string, bigint>,
  around: (use: Usage) => bigint,
): Map<string, bigint> {
  const needed = new Set<string>();
  for (const uses of slice.values()) for (const { needs } of uses) if (needs) needed.add(needs);
  if (needed.size === 0) return new Map();
  flood.startFrom(starts);
  flood.spread(({ use, needs }) => (isLikely(use) ? (needs?.tests ?? around(use)) : 0n));
  return new Map([...needed].map((id) => [id, flood.at(id)]));
}

/**
 * A method that is chosen at run time counts only for the tests that can create its class. Where a registry creates
 * it among many rivals for nearly every test, that tells nothing, and it counts for those that speak of its subject.
 */
function likelyTests(setting: Setting, creation: ReadonlyMap<string, bigint>): (use: Manner) => bigint {
  const speakers = new Map<string, bigint>();
  return (use) => {
    // No test is seen to create a class that is injected or loaded by name.
    const creators = (use.needs && creation.get(use.needs)) || EVERY_TEST;
    if (!isWide(setting.source, use)) return creators;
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
  const candidates = wordsIn(plainId(needs))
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
