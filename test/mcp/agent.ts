/** Two ways to call the tools: through the built executable with the official client, and in this process. */
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { onTestFinished, vi } from "vitest";
import { OPERATIONS } from "../../src/mcp/operations.ts";
import { Runner } from "../../src/service/runner.ts";
import { EXECUTABLE } from "../support/portolan.ts";

export async function connect({ root, env }, { launch = {}, options } = {}) {
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [EXECUTABLE, "mcp"],
    cwd: root,
    ...launch,
    env: { ...env, CLAUDE_PROJECT_DIR: "", ...launch.env },
  });
  const client = new Client({ name: "test", version: "1" }, options);
  onTestFinished(() => client.close());
  await client.connect(transport);
  const call = async (name, args = {}, requestOptions = {}) => {
    const { content, isError = false } = await client.callTool({ name, arguments: args }, requestOptions);
    return { text: content[0].text, isError };
  };
  const text = async (...request) => {
    const result = await call(...request);
    if (result.isError) throw new Error(result.text);
    return result.text;
  };
  return { client, call, text };
}

export function toolsOf({ root, cache, config }) {
  vi.stubEnv("PORTOLAN_CONFIG_DIR", config);
  const runner = new Runner(root, cache);
  onTestFinished(async () => {
    await runner.close();
    vi.unstubAllEnvs();
  });
  return (name, args = {}, controls = {}) => runner.run(OPERATIONS[name], args, controls);
}
