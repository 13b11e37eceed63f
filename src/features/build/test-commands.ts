/**
 * The fewest commands that run some tests.
 *
 * Invariant: they run the code as it is now, so whatever a test loads in built form is built first.
 */

import { groupBy } from "../../base/collections.ts";
import type { Command, Test, TestSelector } from "../../graph/build-map.ts";
import { joinSelectors } from "../../graph/commands.ts";
import type { BuildGraph } from "./graph.ts";

/** A long list that names nearly all of a suite saves little, and may be too long for a shell. */
const MOST_NAMED = 40;
const NEARLY_ALL = 0.8;

/** `outdated` are the ids of the components that may need building, in the order in which to build them. */
export function commandsFor(build: BuildGraph, tests: readonly Test[], outdated: readonly string[]): Command[] {
  const chosen = selectorsOf(tests);
  const loaded = new Set(chosen.flatMap(({ loadsBuilt }) => loadsBuilt ?? []));
  const building = outdated.flatMap((id) => {
    const node = build.node(id);
    return (loaded.has(id) && node?.kind === "component" && node.command) || [];
  });
  const suiteOf = ({ whole }: TestSelector): string => JSON.stringify(whole ?? null);
  const suites = groupBy(selectorsOf(build.tests), suiteOf);
  const widened = [...groupBy(chosen, suiteOf)].flatMap(([suite, alike]) => {
    const share = alike.length / (suites.get(suite)?.length ?? Infinity);
    const isWhole = alike.length > 1 && share >= (alike.length > MOST_NAMED ? NEARLY_ALL : 1);
    return alike.map((each) => (isWhole && each.whole ? { command: each.whole, preparation: each.preparation } : each));
  });
  // The build's own command may run a test that has none, though nothing says that it does.
  const others = tests.flatMap((test) => (test.selector ? [] : (build.rootOf(test)?.commands.test ?? [])));
  const all: TestSelector[] = [...widened, ...others.map((command) => ({ command }))];
  // A runner that is given no names runs its usual suite, so a test outside that suite still needs naming.
  const own = new Set(chosen);
  const bare = new Set(all.flatMap((each) => (own.has(each) ? [] : JSON.stringify(each.command))));
  const isApart = (each: TestSelector): boolean =>
    each.item !== undefined && bare.has(JSON.stringify(each.command)) && !bare.has(suiteOf(each));
  return [...building, ...joinSelectors(all.filter((each) => !isApart(each))), ...joinSelectors(all.filter(isApart))];
}

/** Each step as a command of its own, for a program that runs them. */
export function stepsOf({ folder, before = [], words }: Command): Command[] {
  return [...before, words].map((step) => ({ folder, words: step }));
}

function selectorsOf(tests: readonly Test[]): TestSelector[] {
  return tests.flatMap(({ selector }) => selector ?? []);
}
