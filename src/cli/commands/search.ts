import type { Command } from "commander";
import type { SearchInput } from "../../features/navigate/search.ts";
import { invoke } from "../invoke.ts";
import { wholeNumber } from "../options.ts";

type Options = Omit<SearchInput, "pattern" | "in"> & { readonly literal?: boolean };

export function addSearchCommand(program: Command): void {
  program
    .command("search")
    .description("Lines by text or regular expression, by file and enclosing symbol")
    .argument("<pattern>", "literal text or, if no line has it, a regular expression; lower case matches any case")
    .argument("[paths...]", "only these folders, files or globs")
    .option("-E, --regex", "read the pattern only as a regular expression")
    .option("-F, --literal", "read the pattern only as literal text")
    .option("-i, --ignore-case", "match in any case, even with capitals")
    .option("--context <lines>", "quote this many lines before and after each match", wholeNumber)
    .option("--limit <count>", "how many matches to quote; the rest are listed (default: 60)", wholeNumber)
    .option("--all", "quote every match, in tests, generated and vendored code too")
    .action(async (pattern: string, paths: string[], { literal, ...options }: Options, command: Command) => {
      if (literal && options.regex) command.error("error: give either --regex or --literal", { exitCode: 2 });
      const [{ searchOperation }, { searchReport }] = await Promise.all([
        import("../../features/navigate/search.ts"),
        import("../../features/navigate/report/search.ts"),
      ]);
      const input = { ...options, ...(literal && { regex: false }), pattern, in: paths };
      await invoke(command, searchOperation, input, searchReport);
    });
}
