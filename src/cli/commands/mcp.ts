import { type Command, Option } from "commander";
import { CLIENTS } from "../../mcp/clients.ts";
import type { CommonOptions } from "../invoke.ts";
import { note, print } from "../output.ts";

export function addMcpCommand(program: Command): void {
  program
    .command("mcp")
    .description("Serve coding agents by the Model Context Protocol, over stdio")
    .addOption(new Option("--print-config <client>", "print how to add it to a client").choices([...CLIENTS.keys()]))
    .action(async ({ printConfig = "" }: { printConfig?: string }, command: Command) => {
      const { workplaceOf } = await import("../../scan/workplace.ts");
      const workplace = workplaceOf(command.optsWithGlobals<CommonOptions>().C, process.env.CLAUDE_PROJECT_DIR || ".");
      const client = CLIENTS.get(printConfig);
      if (client) {
        note(`Add this to ${client.file} in ${workplace.root}:`);
        print(client.snippet);
        note("It needs `portolan` on the client's PATH, where `npm install -g .` in a clone of Portolan puts it.");
        return;
      }
      if (process.stdin.isTTY) note("Waiting for an MCP client on stdin; --print-config shows how to set one up.");
      const { serveAgents } = await import("../../mcp/server.ts");
      serveAgents(workplace, program.version() ?? "");
    });
}
