import type { Command } from "commander";
import { count } from "../../graph/words.ts";
import type { FindResult } from "../../navigate/find.ts";
import type { FindInput } from "../../operations/navigation.ts";
import type { ShowInput, Shown } from "../../operations/show.ts";
import { invoke } from "../invoke.ts";
import { damageLines, doubtsOf, heading, nameOf, nodeRows, placeOf, section, table } from "../listing.ts";
import { POSSIBLE_HELP, TARGET_HELP, wholeNumber } from "../options.ts";
import { colors } from "../output.ts";

export function addSymbolCommands(program: Command): void {
  program
    .command("find")
    .description("Symbols and files by a whole, partial, abbreviated or misspelt name")
    .argument("<query>")
    .option("--kind <kinds>", "only these kinds, such as class,interface", (text: string, kinds: string[] = []) => [
      ...kinds,
      ...text.split(","),
    ])
    .option("--limit <count>", "how many to list (default: 20)", wholeNumber)
    .action(async (query: string, { kind, limit }: { kind?: FindInput["kinds"]; limit?: number }, command: Command) => {
      const { findOperation } = await import("../../operations/navigation.ts");
      await invoke(command, findOperation, { query, kinds: kind, limit }, formatMatches);
    });
  program
    .command("show")
    .description("A symbol's source, members, supertypes and subtypes")
    .argument("<target>", TARGET_HELP)
    .option("--budget <tokens>", "how much source to quote", wholeNumber)
    .option("--possible", POSSIBLE_HELP)
    .action(async (target: string, options: Omit<ShowInput, "target">, command: Command) => {
      const { showOperation } = await import("../../operations/show.ts");
      await invoke(command, showOperation, { target, ...options }, ({ nodes }) => nodes.map(formatShown).join("\n\n"));
    });
}

function formatMatches({ matches, hasMore, damagedFiles }: FindResult): string {
  return [
    ...(matches.length === 0 ? ["Nothing has such a name. `portolan context` searches the text too."] : []),
    ...table(nodeRows(matches), ""),
    ...(hasMore ? [colors.dim("There are more; --limit lists them.")] : []),
    ...damageLines(damagedFiles),
  ].join("\n");
}

function formatShown(node: Shown): string {
  const { source, startLine, endLine, callerCount, calleeCount } = node;
  const numbered = (line: string, index: number): string =>
    `${colors.dim(String(startLine + index).padStart(String(endLine).length))}  ${line}`.trimEnd();
  const left = endLine - (source?.endLine ?? startLine - 1);
  return [
    heading(node) +
      (node.kind !== "file" && callerCount + calleeCount > 0
        ? `  ${count(callerCount, "caller")}, ${count(calleeCount, "callee")}`
        : ""),
    "",
    ...(source?.text.split("\n").map(numbered) ?? []),
    ...(left > 0
      ? [colors.dim(`… ${count(left, "more line")}, to line ${endLine}; a larger --budget shows them`)]
      : []),
    ...section("Supertypes:", [
      ...nodeRows(node.supertypes),
      ...node.otherSupertypes.map((name) => ["", name, colors.dim("not in the index")]),
    ]),
    ...section("Subtypes:", nodeRows(node.subtypes)),
    ...section("Overrides:", nodeRows(node.overrides)),
    ...section("Overridden by:", nodeRows(node.overriddenBy)),
    ...section(
      "Members:",
      node.members.map((member) => [
        colors.dim(member.kind),
        nameOf(member).replace(`${nameOf(node)}.`, ""),
        member.path === node.path ? colors.dim(`line ${member.line}`) : placeOf(member),
      ]),
    ),
    ...doubtsOf(node.unresolved),
  ].join("\n");
}
