import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createMessageConnection, StreamMessageReader, StreamMessageWriter } from "vscode-languageserver/node";
import { startServer } from "../place.js";

/** An editor resolves about this many lenses for one screen. */
const LENSES_IN_VIEW = 10;

/** Its operations are the server's capabilities and commands. Each request is a function of the open connection. */
export const editor = {
  async start({ tool, place }) {
    const server = startServer(tool, ["lsp", "--stdio"], place);
    const connection = createMessageConnection(
      new StreamMessageReader(server.stdout),
      new StreamMessageWriter(server.stdin),
    );
    connection.onRequest(() => ({ success: true }));
    connection.listen();
    const { capabilities } = await connection.sendRequest("initialize", {
      processId: process.pid,
      rootUri: pathToFileURL(place.copy).href,
      capabilities: { window: { showDocument: { support: true } } },
    });
    await connection.sendNotification("initialized", {});
    const { executeCommandProvider, ...others } = capabilities;
    const client = clientOf(connection, place.copy);
    return {
      offered: [...Object.keys(others), ...executeCommandProvider.commands],
      send: async (_, request) => JSON.stringify(await request(client)),
      async close() {
        await connection.sendRequest("shutdown");
        await Promise.all([once(server, "exit"), connection.sendNotification("exit")]);
        connection.dispose();
      },
    };
  },
  requests({ hub, caller, type }) {
    const about =
      (method, { id }) =>
      (client) =>
        client.ask(method, { item: { data: id } });
    const prepare = (method, node) => (client) => client.ask(`textDocument/${method}`, client.cursorOn(node));
    const run = (command, argumentOf) => ({
      [command]: (client) => client.ask("workspace/executeCommand", { command, arguments: [argumentOf(client)] }),
    });
    const selection = (client) => {
      const { textDocument, position } = client.cursorOn(caller);
      return { textDocument, uri: textDocument.uri, range: { start: position, end: position } };
    };
    const lenses = (client) => client.ask("textDocument/codeLens", client.cursorOn(hub));
    return {
      workspaceSymbolProvider: (client) => client.ask("workspace/symbol", { query: hub.name }),
      "callHierarchyProvider, prepare": prepare("prepareCallHierarchy", hub),
      "callHierarchyProvider, incoming": about("callHierarchy/incomingCalls", hub),
      "callHierarchyProvider, outgoing": about("callHierarchy/outgoingCalls", caller),
      "typeHierarchyProvider, prepare": type && prepare("prepareTypeHierarchy", type),
      "typeHierarchyProvider, supertypes": type && about("typeHierarchy/supertypes", type),
      "typeHierarchyProvider, subtypes": type && about("typeHierarchy/subtypes", type),
      codeLensProvider: lenses,
      "codeLensProvider, and resolve a screenful": async (client) => {
        const unresolved = (await lenses(client)).filter(({ command }) => !command).slice(0, LENSES_IN_VIEW);
        return Promise.all(unresolved.map((lens) => client.ask("codeLens/resolve", lens)));
      },
      codeActionProvider: (client) =>
        client.ask("textDocument/codeAction", { ...selection(client), context: { diagnostics: [] } }),
      inlineCompletionProvider: prepare("inlineCompletion", caller),
      ...run("portolan.showCallers", () => ({ id: hub.id, quiet: true })),
      ...run("portolan.showTests", () => ({ id: hub.id, quiet: true })),
      ...run("portolan.explain", selection),
      ...run("portolan.checkAdvisories", () => ({})),
      "textDocumentSync, from an unsaved edit to its diagnostics": (client) => client.diagnoseEdited(caller),
      "codeLensProvider, with an unsaved edit": lenses,
      ...run("portolan.explore", selection),
    };
  },
};

function clientOf(connection, root) {
  const uriOf = (path) => pathToFileURL(join(root, path)).href;
  const textOf = (path) => readFileSync(join(root, path), "utf8");
  let version = 0;
  return {
    ask: (method, params) => connection.sendRequest(method, params),
    cursorOn: ({ path, line, name }) => ({
      textDocument: { uri: uriOf(path) },
      position: { line: line - 1, character: Math.max(0, textOf(path).split("\n")[line - 1].indexOf(name)) },
    }),
    /** The time includes the server's wait for a pause in typing. */
    diagnoseEdited: ({ path }) =>
      new Promise((resolve, reject) => {
        connection.onNotification("textDocument/publishDiagnostics", ({ diagnostics }) => resolve(diagnostics));
        connection.onNotification("window/logMessage", ({ message }) => reject(new Error(message)));
        const text = textOf(path) + "\n".repeat(++version);
        connection.sendNotification("textDocument/didOpen", {
          textDocument: { uri: uriOf(path), languageId: "", version, text },
        });
      }),
  };
}
