import { Command } from "commander";
import packageJson from "../../package.json" with { type: "json" };
import { addAskCommand } from "./commands/ask.ts";
import { addBatchesCommand } from "./commands/batches.ts";
import { addBuildCommands } from "./commands/build.ts";
import { addClonesCommand } from "./commands/clones.ts";
import { addCompleteCommand } from "./commands/complete.ts";
import { addConfigCommand } from "./commands/config.ts";
import { addContextCommand } from "./commands/context.ts";
import { addExplainCommand } from "./commands/explain.ts";
import { addExportCommand } from "./commands/export.ts";
import { addGenerateCommand } from "./commands/generate.ts";
import { addImpactCommand } from "./commands/impact.ts";
import { addLspCommand } from "./commands/lsp.ts";
import { addMcpCommand } from "./commands/mcp.ts";
import { addNavigationCommands } from "./commands/navigate.ts";
import { addOverviewCommand } from "./commands/overview.ts";
import { addRoutesCommand } from "./commands/routes.ts";
import { addSearchCommand } from "./commands/search.ts";
import { addUiCommand } from "./commands/ui.ts";
import { addUnusedCommand } from "./commands/unused.ts";
import { addUpkeepCommands } from "./commands/upkeep.ts";
import { addVulnsCommand } from "./commands/vulns.ts";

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
  program.commandsGroup("Understand:");
  addContextCommand(program);
  addOverviewCommand(program);
  addBuildCommands(program);
  addImpactCommand(program);
  program.commandsGroup("Navigate:");
  addNavigationCommands(program);
  addSearchCommand(program);
  addRoutesCommand(program);
  program.commandsGroup("With a model:");
  addAskCommand(program);
  addExplainCommand(program);
  addCompleteCommand(program);
  addGenerateCommand(program);
  program.commandsGroup("Analyse:");
  addClonesCommand(program);
  addUnusedCommand(program);
  addVulnsCommand(program);
  addBatchesCommand(program);
  program.commandsGroup("Serve:");
  addUiCommand(program);
  addMcpCommand(program);
  addLspCommand(program);
  program.commandsGroup("Upkeep:");
  addUpkeepCommands(program);
  addExportCommand(program);
  addConfigCommand(program);
  program.helpCommand(true);
  return program;
}
