import type { Command } from "commander";
import { groupBy } from "../../base/collections.ts";
import { count } from "../../base/plural.ts";
import type { ImpactInput } from "../../features/impact/operation.ts";
import type { AffectedTest, Change, ImpactResult, Step } from "../../features/impact/result.ts";
import { describeChain, REACHES, scopeOf, shortName, VERBS } from "../../features/impact/wording.ts";
import { chained } from "../../graph/commands.ts";
import { invoke, locatorOf } from "../invoke.ts";
import { doubtsOf, nameOf, placeOf, section, table } from "../listing.ts";
import { TARGET_HELP, wholeNumber } from "../options.ts";
import { colors } from "../output.ts";

interface Options extends ImpactInput {
  readonly limit?: number;
  readonly why?: boolean;
}

const DEFAULT_LIMIT = 10;

export function addImpactCommand(program: Command): void {
  program
    .command("impact")
    .description("What a change affects, and the tests to run")
    .argument("[targets...]", TARGET_HELP)
    .option("--since <revision>", "take all that has changed since a git revision, committed or not")
    .option("--possible", "also select the tests that only possibly reach the change, and list unresolved calls")
    .option("--why", "show every step from each test to the change")
    .option("--limit <rows>", `how many rows each list shows (default: ${DEFAULT_LIMIT})`, wholeNumber)
    .action(async (targets: string[], { limit, why, ...input }: Options, command: Command) => {
      if (limit === 0) command.error("error: --limit must be at least 1", { exitCode: 2 });
      const { impactOperation } = await import("../../features/impact/operation.ts");
      await invoke(command, impactOperation, { targets, ...input }, (result) =>
        formatImpact({ ...result, commandLines: result.commandLines.map(locatorOf(command)) }, { limit, why }),
      );
    });
}

function formatImpact(result: ImpactResult, { limit = DEFAULT_LIMIT, why }: Options): string {
  const { since, partial = [], changes, cosmetic, components, unresolved } = result;
  const when = since ? ` since ${since.slice(0, 10)}` : "";
  const gaps = partial.flatMap((gap) => ["", colors.yellow(`Partial: ${gap}.`)]);
  if (changes.length + cosmetic.length === 0)
    return [`Nothing has changed${when}${scopeOf(partial)}.`, ...gaps].join("\n");
  const componentRows = components.map(({ node, stage, chain }) => [`${stage}.`, node.name, reasonOf(chain[0])]);
  const lines = [
    ...list(`Changed${when}:`, changes.map(changeRow), limit),
    ...list(
      "Only comments or blank lines changed in:",
      cosmetic.map((path) => [path]),
      limit,
    ),
    ...codeLines(result, limit),
    ...list(`Rebuild ${count(components.length, "component")}, in this order:`, componentRows, limit),
    ...testLines(result, limit, why),
    ...doubtsOf(unresolved),
    ...gaps,
  ];
  return lines.slice(1).join("\n");
}

function changeRow({ node, status, lines, note }: Change): string[] {
  const end = lines && lines.endLine > lines.startLine ? colors.cyan(`-${lines.endLine}`) : "";
  const place = lines || node.kind !== "file" ? placeOf({ ...node, line: lines?.startLine ?? node.line }) + end : "";
  const details = [place, note && colors.dim(`(${note})`)].filter(Boolean).join(" ");
  return [colors.dim(status === "named" ? node.kind : `${status} ${node.kind}`), nameOf(node), details];
}

function codeLines({ symbols }: ImpactResult, limit: number): string[] {
  return [...groupBy(symbols, ({ reach }) => reach)].flatMap(([reach, group]) => {
    const files = new Set(group.map(({ node }) => node.path));
    const title = `Affects ${count(group.length, "symbol")} in ${count(files.size, "file")} ${REACHES[reach]}`;
    if (reach === "possible") return ["", colors.dim(`${title}; --json lists them.`)];
    const rows = group.map(({ node, step }) => [nameOf(node), reasonOf(step)]);
    return list(`${title}:`, rows, limit);
  });
}

function testLines(result: ImpactResult, limit: number, why = false): string[] {
  const { tests, suiteSize, commandLines, withoutCommand, changes } = result;
  if (changes.length === 0) return [];
  const selected = tests.filter((test) => test.selected);
  const lines = ["", colors.bold(`Run ${selected.length} of ${count(suiteSize, "test")}.`)];
  for (const [reach, group] of groupBy(selected, (test) => test.reach)) {
    const title = `Reached ${REACHES[reach]} (${group.length}):`;
    if (!why) lines.push(...list(title, group.map(testRow), limit));
    else lines.push("", title, ...group.slice(0, limit).flatMap(explanation), ...cutNote(group.length, limit));
  }
  if (commandLines.length > 0) lines.push("", ...chained(commandLines).map((line) => `  ${line}`));
  if (withoutCommand.length > 0)
    lines.push("", colors.yellow(`No command is known for ${count(withoutCommand.length, "selected test")}.`));

  const leftOut = groupBy(
    tests.filter((test) => !test.selected),
    ({ reach }) => reach,
  );
  const notes = [...leftOut].map(([reach, { length }]) => {
    const advice = reach === "possible" ? "--possible selects" : "--json lists";
    return colors.dim(`Not selected: ${count(length, "test")} reached ${REACHES[reach]}; ${advice} them.`);
  });
  return notes.length > 0 ? [...lines, "", ...notes] : lines;
}

function testRow({ name, chain }: AffectedTest): string[] {
  return [name, colors.dim(describeChain(chain))];
}

function explanation({ name, chain }: AffectedTest): string[] {
  const rows = chain.map((step) => [shortName(step.from), reasonOf(step)]);
  return [`  ${name}`, ...table(rows.length > 0 ? rows : [["has changed"]], "    ")];
}

function reasonOf(step: Step | undefined): string {
  return step ? `${colors.dim(VERBS[step.kind])} ${shortName(step.to)}  ${placeOf(step.evidence)}` : "";
}

function list(title: string, rows: readonly (readonly string[])[], limit: number): string[] {
  return [...section(title, rows.slice(0, limit)), ...cutNote(rows.length, limit)];
}

function cutNote(total: number, limit: number): string[] {
  return total > limit ? [colors.dim(`  and ${count(total - limit, "more", "more")}; --limit shows them`)] : [];
}
