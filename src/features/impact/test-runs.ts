/** How to run the selected tests. */
import { unique } from "../../base/collections.ts";
import { formatCommand, type Prompt } from "../../graph/commands.ts";
import type { BuildGraph } from "../build/graph.ts";
import { commandsFor, stepsOf } from "../build/test-commands.ts";
import type { AffectedComponent, ImpactResult } from "./result.ts";
import type { RankedTest } from "./selection.ts";

export function runsOf(
  build: BuildGraph,
  tests: readonly RankedTest[],
  components: readonly AffectedComponent[],
  prompt: Prompt,
): Pick<ImpactResult, "commands" | "commandLines" | "withoutCommand"> {
  const selected = tests.filter((test) => test.selected);
  const outdated = components.map(({ node }) => node.id);
  const commands = commandsFor(build, unique(selected.flatMap(({ runBy }) => runBy)), outdated);
  return {
    commands: commands.flatMap(stepsOf),
    commandLines: commands.map((command) => formatCommand(command, prompt)),
    withoutCommand: selected.filter(({ runBy }) => !runBy.some(({ selector }) => selector)).map(({ name }) => name),
  };
}
