/** The fewest commands that run some tests. */
import type { Command, Test, TestSelector } from "../../graph/build-map.ts";
import { groupBy, unique } from "../../graph/collections.ts";
import type { BuildGraph } from "../build/graph.ts";

/** `cmd.exe` takes 8,191 characters, and quoting needs some. */
const MAX_ITEM_CHARACTERS = 7000;

export function commandsFor(build: BuildGraph, tests: readonly Test[]): Command[] {
  const suites = groupBy(build.tests, (test) => build.rootOf(test));
  const commands = [...groupBy(tests, (test) => build.rootOf(test))].flatMap(([root, chosen]) => {
    const selectors = chosen.flatMap(({ selector }) => selector ?? []);
    const isWhole = chosen.length > 1 && chosen.length === suites.get(root)?.length;
    const alike = [...groupBy(selectors, (each) => JSON.stringify([each.command, each.flag, each.separator])).values()];
    // A root's own command may leave out a second kind of test, such as integration tests.
    if (root?.commands.test && isWhole && alike.length === 1) return root.commands.test;
    const rest = selectors.length < chosen.length ? (root?.commands.test ?? []) : [];
    return [alike.flatMap(joined), rest].flat();
  });
  return [...new Map(commands.map((command) => [JSON.stringify(command), command])).values()];
}

function joined(selectors: readonly TestSelector[]): Command[] {
  const [first] = selectors;
  if (!first) return [];
  const { command, flag = "", separator } = first;
  if (selectors.some(({ item }) => item === undefined)) return [command];
  return inBatches(unique(selectors.flatMap(({ item }) => item ?? []))).map((items) => ({
    folder: command.folder,
    words: command.words.concat(
      separator === undefined ? items.map((item) => flag + item) : flag + items.join(separator),
    ),
  }));
}

function inBatches(items: readonly string[]): string[][] {
  let length = 0;
  const batchOf = (item: string): number => {
    length += item.length + 1;
    return Math.floor(length / MAX_ITEM_CHARACTERS);
  };
  return [...groupBy(items, batchOf).values()];
}
