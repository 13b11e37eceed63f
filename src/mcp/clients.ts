/**
 * How each client is told to start the server. It imports no code, so that the command line can offer the choices.
 *
 * Invariant: teams share these files, so a snippet is the same on every machine. Each client finds the command on the
 * PATH, on Windows too, where it is `portolan.cmd`.
 */

interface Client {
  /** Where the snippet goes, from the root of the repository. */
  readonly file: string;
  readonly snippet: string;
}

// biome-ignore lint/suspicious/noTemplateCurlyInString: the editor fills it in
const WORKSPACE = "${workspaceFolder}";

/** Codex starts a server in the folder of the session. A first index can outlast its usual time limit. */
const CODEX = `[mcp_servers.portolan]
command = "portolan"
args = ["mcp"]
tool_timeout_sec = 600`;

export const CLIENTS = new Map<string, Client>([
  // It names the project in CLAUDE_PROJECT_DIR, which the server reads.
  ["claude-code", { file: ".mcp.json", snippet: asJson("mcpServers", []) }],
  ["codex", { file: ".codex/config.toml", snippet: CODEX }],
  ["cursor", { file: ".cursor/mcp.json", snippet: asJson("mcpServers", ["-C", WORKSPACE]) }],
  ["vscode", { file: ".vscode/mcp.json", snippet: asJson("servers", ["-C", WORKSPACE]) }],
]);

function asJson(key: string, options: readonly string[]): string {
  const portolan = { type: "stdio", command: "portolan", args: ["mcp", ...options] };
  return JSON.stringify({ [key]: { portolan } }, undefined, 2);
}
