/** Drives an MCP server with the official client, and watches its processes. */
import { readdirSync, readFileSync } from "node:fs";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { environmentOf } from "./place.js";

const TIME_LIMIT_MS = 600_000;
const MS_PER_TICK = 10;

export async function connect(tool, place) {
  const [command, ...launch] = tool.launcher;
  const env = { ...environmentOf(tool, place), ...tool.serverEnvironment };
  const transport = new StdioClientTransport({
    command,
    args: [...launch, ...tool.serve],
    cwd: place.copy,
    env,
    stderr: "ignore",
  });
  const client = new Client({ name: "bench", version: "1" });
  const start = performance.now();
  await client.connect(transport);
  const handshakeMs = performance.now() - start;
  return {
    client,
    handshakeMs,
    /** A tool error fails the run, since it would be timed as an answer. */
    async call([name, args]) {
      const start = performance.now();
      const { content, isError } = await client.callTool({ name, arguments: args }, { timeout: TIME_LIMIT_MS });
      const ms = performance.now() - start;
      const text = content.map((part) => part.text).join("\n");
      if (isError) throw new Error(`${name} ${JSON.stringify(args)} failed: ${text}`);
      return { ms, text };
    },
    usage: () => usageOf(transport.pid),
    close: () => client.close(),
  };
}

/** Of one process, as Linux reports it. */
function usageOf(pid) {
  const [, kilobytes] = /^VmRSS:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, "utf8"));
  const [userTicks, systemTicks] = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1).split(" ").slice(11);
  return {
    megabytes: Math.round((kilobytes * 1024) / 1e6),
    openFiles: readdirSync(`/proc/${pid}/fd`).length,
    cpuMs: (Number(userTicks) + Number(systemTicks)) * MS_PER_TICK,
  };
}
