/**
 * The Model Context Protocol over stdio. The index lives in another thread, so this one always answers at once.
 *
 * Invariant: whatever a call does wrong, it gets a tool error and the server lives on.
 */
import { type CallToolResult, McpServer, type ServerContext } from "@modelcontextprotocol/server";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import { PortolanError } from "../base/errors.ts";
import type { Bookmark } from "../features/status/read-ahead.ts";
import type { Workplace } from "../scan/workplace.ts";
import { type InputOf, Service } from "../service/service.ts";
import { defaultCacheFolder } from "../store/location.ts";
import { checkedArguments, listedSchema } from "./arguments.ts";
import { CATALOGUE, instructionsFor, type Tool, type ToolName } from "./catalogue.ts";
import type { OPERATIONS } from "./operations.ts";
import { describeFailure } from "./outgoing.ts";
import { progressReporter } from "./progress.ts";

type Operations = typeof OPERATIONS;
type Ask = (name: ToolName | "rig", input: unknown, context: ServerContext) => Promise<string>;

const RIG = { uri: "portolan://rig", mimeType: "application/json" };

/** Serves until the client closes its end. */
export function serveAgents({ root, indexing }: Workplace, version: string): void {
  const service = new Service<Operations>("mcp", root, defaultCacheFolder());
  let hasStarted = false;
  // It belongs to no call: if one that timed out could stop it, a large repository would never be indexed.
  const startIndexing = (): void => {
    // The next call meets the same failure, and has somebody to tell.
    if (!hasStarted) prepare(service).catch(() => {});
    hasStarted = true;
  };
  const ask: Ask = async (name, input, context) => {
    if (indexing === "never") throw new PortolanError(misplaced(root));
    startIndexing();
    const controls = { signal: context.mcpReq.signal, onProgress: progressReporter(context) };
    return service.call(name, input as InputOf<Operations[typeof name]>, controls);
  };

  const instructions = indexing === "never" ? misplaced(root) : instructionsFor(root);
  // The transport closes at the end of input, and also on input that it cannot take.
  const transport = new (class extends StdioServerTransport {
    override async close(): Promise<void> {
      await super.close();
      await service.close();
    }
  })();
  serveStdio(() => createServer(instructions, version, ask), { transport });
  if (indexing === "eager") startIndexing();
}

async function prepare(service: Service<Operations>): Promise<void> {
  let bookmark: Bookmark | undefined = { files: 0, lines: 0 };
  while (bookmark) bookmark = await service.call("readAhead", bookmark);
}

function createServer(instructions: string, version: string, ask: Ask): McpServer {
  const server = new McpServer({ name: "portolan", version }, { instructions });
  for (const [name, tool] of Object.entries(CATALOGUE) as [ToolName, Tool][]) {
    const { description, isOpenWorld = false } = tool;
    const annotations = { readOnlyHint: true, openWorldHint: isOpenWorld };
    const call = async (sent: unknown, context: ServerContext): Promise<CallToolResult> => {
      try {
        return { content: [{ type: "text", text: await ask(name, checkedArguments(name, tool, sent), context) }] };
      } catch (error) {
        return { content: [{ type: "text", text: describeFailure(error) }], isError: true };
      }
    };
    server.registerTool(name, { description, inputSchema: listedSchema(tool), annotations }, call);
  }
  const description = "The build map as a Repository Intelligence Graph: components, tests and packages";
  server.registerResource("rig", RIG.uri, { description, mimeType: RIG.mimeType }, async (_uri, context) => {
    const text = await ask("rig", null, context).catch((error) => {
      throw new Error(describeFailure(error));
    });
    return { contents: [{ ...RIG, text }] };
  });
  return server;
}

function misplaced(root: string): string {
  return (
    `Portolan was started in ${root}, which is not a project, so it indexes nothing. Ask the user to add ` +
    '"-C", "/path/to/the/repository" to the arguments of this server; `portolan mcp --print-config CLIENT` shows how.'
  );
}
