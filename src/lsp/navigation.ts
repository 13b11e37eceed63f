/** Call and type hierarchies, and workspace symbols. */
import {
  type CallHierarchyItem,
  type CancellationToken,
  type Connection,
  SymbolKind,
  type TextDocumentPositionParams,
} from "vscode-languageserver";
import type { Item } from "../session/places.ts";
import type { Workspace } from "./workspace.ts";

const KINDS: Readonly<Record<Item["kind"], SymbolKind>> = {
  file: SymbolKind.File,
  module: SymbolKind.Module,
  class: SymbolKind.Class,
  interface: SymbolKind.Interface,
  enum: SymbolKind.Enum,
  type: SymbolKind.Struct,
  function: SymbolKind.Function,
  method: SymbolKind.Method,
  constructor: SymbolKind.Constructor,
  macro: SymbolKind.Function,
  field: SymbolKind.Field,
  variable: SymbolKind.Variable,
  route: SymbolKind.Event,
};

export function serveNavigation(connection: Connection, workspace: Workspace): void {
  const { callHierarchy, typeHierarchy } = connection.languages;
  const shown = ({ id, kind, name, container, path, range, extent }: Item): CallHierarchyItem => ({
    name,
    kind: KINDS[kind],
    detail: container ?? path,
    uri: workspace.uriOf(path),
    range: extent,
    selectionRange: range,
    data: id,
  });
  const prepare =
    (operation: "callablesAt" | "typesAt") =>
    async ({ textDocument, position }: TextDocumentPositionParams, token: CancellationToken) => {
      const path = workspace.pathOf(textDocument.uri);
      const items = path === undefined ? [] : await workspace.ask(operation, { path, position }, [token]);
      return items.length > 0 ? items.map(shown) : null;
    };

  callHierarchy.onPrepare(prepare("callablesAt"));
  callHierarchy.onIncomingCalls(async ({ item }, token) => {
    const calls = await workspace.ask("incomingCalls", { id: item.data }, [token]);
    return calls.map(({ item: caller, sites }) => ({ from: shown(caller), fromRanges: [...sites] }));
  });
  callHierarchy.onOutgoingCalls(async ({ item }, token) => {
    const calls = await workspace.ask("outgoingCalls", { id: item.data }, [token]);
    return calls.map(({ item: callee, sites }) => ({ to: shown(callee), fromRanges: [...sites] }));
  });

  typeHierarchy.onPrepare(prepare("typesAt"));
  typeHierarchy.onSupertypes(async ({ item }, token) =>
    (await workspace.ask("relatedTypes", { id: item.data, direction: "up" }, [token])).map(shown),
  );
  typeHierarchy.onSubtypes(async ({ item }, token) =>
    (await workspace.ask("relatedTypes", { id: item.data, direction: "down" }, [token])).map(shown),
  );

  connection.onWorkspaceSymbol(async ({ query }, token) =>
    (await workspace.ask("symbolsLike", { query }, [token])).map((item) => ({
      name: item.name,
      kind: KINDS[item.kind],
      containerName: item.container,
      location: workspace.locationOf(item),
    })),
  );
}
