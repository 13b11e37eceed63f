import type { Command } from "commander";
import type { FindInput } from "../../features/navigate/operations.ts";
import type { ShowInput } from "../../features/navigate/show-operation.ts";
import type { FindResult } from "../../query/find.ts";
import { invoke } from "../invoke.ts";
import { damageLines, nodeRows, table } from "../listing.ts";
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
      const { findOperation } = await import("../../features/navigate/operations.ts");
      await invoke(command, findOperation, { query, kinds: kind, limit }, formatMatches);
    });
  program
    .command("show")
    .description("A symbol's source, members, supertypes and subtypes")
    .argument("<target>", TARGET_HELP)
    .option("--budget <tokens>", "the most that the answer may take (default: the budget setting)", wholeNumber)
    .option("--possible", POSSIBLE_HELP)
    .action(async (target: string, options: Omit<ShowInput, "target">, command: Command) => {
      const [{ showOperation }, { formatShown }] = await Promise.all([
        import("../../features/navigate/show-operation.ts"),
        import("../show-text.ts"),
      ]);
      await invoke(command, showOperation, { target, ...options }, formatShown);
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
