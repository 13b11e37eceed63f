import { Command } from "commander";
import packageJson from "../../package.json" with { type: "json" };
import { addExportCommand } from "./commands/export.ts";

export function createProgram(): Command {
  const program = new Command("portolan")
    .description(packageJson.description)
    .version(packageJson.version)
    .option("-C <folder>", "the repository (default: the enclosing git work tree, else this folder)")
    .option("--json", "print the result as JSON")
    .option("--verbose", "also show graph size, cache use and scores, on stderr")
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: (text, write) => write(`${text.trim().replaceAll("\n", " ")}\n`) })
    .exitOverride();
  addExportCommand(program);
  return program;
}
