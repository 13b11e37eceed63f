/** The build map at a glance, and what to beware of in any answer from it. */

import { groupBy, unique } from "../../base/collections.ts";
import { compareText } from "../../base/order.ts";
import { count } from "../../base/plural.ts";
import { type BuildMap, type BuildRoot, type Component, STEPS, type Step, type Test } from "../../graph/build-map.ts";
import { formatCommand, type Prompt } from "../../graph/commands.ts";
import { type BuildGraph, type BuildNodeSummary, packagesOf } from "./graph.ts";
import { type ListedNode, listed } from "./list.ts";

export interface Caveats {
  /** Why the map may lack things, and how to complete it. */
  readonly partial?: readonly string[];
  /** The first few things that could not be read. */
  readonly problems?: readonly string[];
}

export interface BuildSummary {
  /** The main one first. */
  readonly roots: readonly RootSummary[];
  /** The most important first. */
  readonly components: readonly ListedNode[];
  readonly aggregators: number;
  readonly runners: number;
  /** By framework, the commonest first. */
  readonly tests: readonly Tally[];
  /** By manager, likewise. */
  readonly packages: readonly Tally[];
}

export interface RootSummary extends Omit<BuildRoot, "commands"> {
  /** Ready to be run from where the user stands. */
  readonly commands: Readonly<Partial<Record<Step, string>>>;
}

export interface Tally {
  readonly name: string;
  readonly count: number;
}

const MAX_CAVEATS = 5;
const TYPE_NAMES = {
  executable: "executable",
  shared_library: "shared library",
  static_library: "static library",
  package_library: "library",
  vm: "bytecode",
  interpreted: "package",
  UNKNOWN: "component",
};

export function summariseBuild(graph: BuildGraph): BuildSummary {
  const countOf = (kind: string): number => graph.nodes.filter((node) => node.kind === kind).length;
  return {
    roots: graph.roots().map((root) => summariseRoot(root, graph)),
    components: byImportance(graph).map((node) => listed(graph, node)),
    aggregators: countOf("aggregator"),
    runners: countOf("runner"),
    tests: tally(distinctTests(graph.tests).map(({ framework }) => framework)),
    packages: tally(packagesOf(graph.nodes).map(({ manager }) => manager)),
  };
}

/** Large, much needed, or a program that people run. A test's own program comes after all of those. */
export function byImportance(graph: BuildGraph): Component[] {
  const testPrograms = new Set(
    graph.tests.map(({ executable, covers }) => !covers.includes(executable ?? "") && executable),
  );
  const weighed = graph.components.map((node) => {
    const { sources, dependents, dependencies } = listed(graph, node);
    const asProgram = node.type === "executable" ? Math.log2(2 + dependencies) : 0;
    const weight = Math.log2(2 + sources) + Math.log2(1 + dependents) + asProgram;
    return { node, weight: testPrograms.has(node.id) ? 0 : weight };
  });
  return weighed.sort((left, right) => right.weight - left.weight).map(({ node }) => node);
}

export function summariseRoot(root: BuildRoot, prompt?: Prompt): RootSummary {
  const commands: Partial<Record<Step, string>> = {};
  for (const step of STEPS) {
    const command = root.commands[step];
    if (command) commands[step] = formatCommand(command, prompt);
  }
  return { ...root, commands };
}

export function caveatsOf({ roots, problems }: Omit<BuildMap, "nodes">): Caveats {
  const partial = unique(roots.flatMap((root) => root.partial ?? []));
  const messages = problems.map(({ path, line, message }) => `${path}:${line}: ${message}`);
  return {
    ...(partial.length > 0 && { partial: firstOf(partial) }),
    ...(messages.length > 0 && { problems: firstOf(messages) }),
  };
}

/** Such as `rust executable` or `junit test`. */
export function natureOf({ kind, type, language, framework }: BuildNodeSummary): string {
  const noun = type ? TYPE_NAMES[type] : kind;
  const detail = language ?? framework ?? "UNKNOWN";
  if (detail === "UNKNOWN") return noun;
  return detail.endsWith(noun) ? detail : `${detail} ${noun}`;
}

/** Such as `3 components, 120 tests (junit 118, testng 2), 9 outside packages (maven)`. */
export function describeContents({ components, aggregators, runners, tests, packages }: BuildSummary): string {
  return [
    count(components.length, "component"),
    aggregators > 0 && count(aggregators, "aggregator"),
    runners > 0 && count(runners, "runner"),
    describeTally(tests, "test"),
    packages.length > 0 && describeTally(packages, "outside package"),
  ]
    .filter(Boolean)
    .join(", ");
}

function describeTally(tallies: readonly Tally[], noun: string): string {
  const total = tallies.reduce((sum, { count }) => sum + count, 0);
  const parts = tallies
    .filter(({ name }) => name !== "UNKNOWN")
    .map(({ name, count }) => (tallies.length > 1 ? `${name} ${count}` : name));
  return count(total, noun) + (parts.length > 0 ? ` (${parts.join(", ")})` : "");
}

/** A project that has two build systems has each of its tests in both. */
function distinctTests(tests: readonly Test[]): Test[] {
  return [...groupBy(tests, ({ id, sources }) => sources.join() || id).values()].flatMap((same) =>
    same.filter(({ system }) => system === same[0]?.system),
  );
}

function tally(names: readonly string[]): Tally[] {
  return [...groupBy(names, (name) => name)]
    .map(([name, { length }]) => ({ name, count: length }))
    .sort((left, right) => right.count - left.count || compareText(left.name, right.name));
}

function firstOf(messages: readonly string[]): readonly string[] {
  const more = messages.length - MAX_CAVEATS;
  if (more <= 0) return messages;
  return [...messages.slice(0, MAX_CAVEATS), `${more} more like these; \`portolan build validate\` lists them`];
}
