import type { Command } from "commander";
import { count } from "../../base/plural.ts";
import type { CyclesResult } from "../../features/navigate/cycles.ts";
import type { DependenciesResult } from "../../features/navigate/dependencies.ts";
import type { PathResult } from "../../features/navigate/path.ts";
import { invoke } from "../invoke.ts";
import { asTree, doubtsOf, heading, nameOf, placeOf, placesOf, section, table } from "../listing.ts";
import { addWalkCommand, POSSIBLE_HELP, TARGET_HELP, type WalkOptions } from "../options.ts";
import { colors } from "../output.ts";

export function addDependencyCommands(program: Command): void {
  addWalkCommand(program, "deps", "What a file, folder or type depends on").action(
    async (target: string, options: WalkOptions, command: Command) => {
      const { depsOperation } = await import("../../features/navigate/operations.ts");
      await invoke(command, depsOperation, { target, ...options }, (result) =>
        formatDependencies(result, count(result.nodes.length, "dependency", "dependencies")),
      );
    },
  );
  addWalkCommand(program, "dependents", "What depends on a file, folder or type").action(
    async (target: string, options: WalkOptions, command: Command) => {
      const { dependentsOperation } = await import("../../features/navigate/operations.ts");
      await invoke(command, dependentsOperation, { target, ...options }, (result) =>
        formatDependencies(result, count(result.nodes.length, "dependent")),
      );
    },
  );
  program
    .command("path")
    .description("The shortest chain from one piece of code to another")
    .argument("<from>", TARGET_HELP)
    .argument("<to>", "likewise")
    .option("--possible", POSSIBLE_HELP)
    .action(async (from: string, to: string, options: WalkOptions, command: Command) => {
      const { pathOperation } = await import("../../features/navigate/operations.ts");
      await invoke(command, pathOperation, { from, to, ...options }, (result) => formatPath(result, from, to));
    });
  program
    .command("cycles")
    .description("Groups of files that import each other")
    .action(async (_options, command: Command) => {
      const { cyclesOperation } = await import("../../features/navigate/operations.ts");
      await invoke(command, cyclesOperation, {}, formatCycles);
    });
}

function formatDependencies({ targets, nodes, external, unresolved }: DependenciesResult, tally: string): string {
  const [first] = targets;
  const isFiles = first?.kind === "file";
  const subject =
    first && (targets.length === 1 || !isFiles) ? heading(first) : colors.bold(count(targets.length, "file"));
  const rows = asTree(nodes).map(({ step: { node, kinds, sites }, indent }) => {
    const [site] = sites;
    // The evidence for a dependent file lies in that file, which then need not be named twice.
    if (node.kind === "file" && site?.path === node.path) return [indent + placeOf(site), colors.dim(kinds.join(", "))];
    return [indent + nameOf(node), colors.dim(kinds.join(", ")), placesOf(sites.slice(0, 1))];
  });
  return [
    `${subject}  ${tally}`,
    ...table(rows),
    ...section(
      "Outside the repository:",
      external.map(({ name, sites }) => [name, placesOf(sites.slice(0, 1))]),
    ),
    ...doubtsOf(unresolved, isFiles ? "use" : "call"),
  ].join("\n");
}

function formatPath({ steps, hasReverse, unresolved }: PathResult, from: string, to: string): string {
  const [first] = steps;
  const rows = steps.map(({ kind, to: node, sites, through }) => [
    colors.dim(kind),
    nameOf(node),
    `at ${placesOf(sites)}${through ? colors.dim(`  through ${through.slice(through.indexOf("#") + 1)}`) : ""}`,
  ]);
  const none = `Nothing leads from ${from} to ${to}${hasReverse ? ", but a chain runs the other way" : ""}.`;
  return [first ? heading(first.from) : none, ...table(rows), ...doubtsOf(unresolved)].join("\n");
}

function formatCycles({ cycles }: CyclesResult): string {
  if (cycles.length === 0) return "No files import each other in a cycle.";
  const blocks = cycles.map(({ files, example }) => {
    const others = files.filter((file) => !example.some(({ path }) => path === file));
    return [
      colors.bold(`${count(files.length, "file")} import each other${others.length > 0 ? ", for example" : ""}:`),
      ...table(example.map((step) => [placeOf(step), `imports ${step.imports}`])),
      ...(others.length > 0 ? ["  The others:", ...others.map((file) => `    ${file}`)] : []),
    ].join("\n");
  });
  return blocks.join("\n\n");
}
