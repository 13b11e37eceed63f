/** Two lenses above each function. Finding its tests is the costly one, so it waits until the editor asks. */
import { setTimeout as sleep } from "node:timers/promises";
import {
  type CancellationToken,
  type CodeLens,
  type Connection,
  LSPErrorCodes,
  ResponseError,
} from "vscode-languageserver";
import { count } from "../base/plural.ts";
import { useCounts } from "../query/wording.ts";
import { COMMANDS } from "./commands.ts";
import type { Workspace } from "./workspace.ts";

/** An editor resolves a screenful of lenses at once, and one session over its unsaved text serves them all. */
const GATHERING_MS = 20;

export function serveCodeLenses(connection: Connection, workspace: Workspace): void {
  connection.onCodeLens(async ({ textDocument }, token) => {
    const path = workspace.pathOf(textDocument.uri);
    const functions = path === undefined ? [] : await workspace.ask("functionsIn", { path }, [token]);
    return functions.flatMap(({ id, range, callers, users, possibleUses, damagedFiles }): CodeLens[] => {
      const uses = useCounts(users, possibleUses);
      const title = [
        ...(callers > 0 || uses.length === 0 ? [count(callers, "caller")] : []),
        ...uses,
        ...(damagedFiles > 0 ? [`${count(damagedFiles, "file")} not UTF-8`] : []),
      ].join(", ");
      return [
        { range, command: { title, command: COMMANDS.showCallers, arguments: [{ id }] } },
        { range, data: id },
      ];
    });
  });

  const testsOf = testCounter(workspace);
  connection.onCodeLensResolve(async (lens, token) => {
    if (lens.command) return lens;
    const tests = await testsOf(lens.data, token);
    if (tests === undefined) throw new ResponseError(LSPErrorCodes.RequestCancelled, "cancelled");
    const title = count(tests, "test file");
    return { ...lens, command: { title, command: COMMANDS.showTests, arguments: [{ id: lens.data }] } };
  });
}

/** The count is absent for a request that was cancelled before its turn. */
function testCounter(workspace: Workspace): (id: string, token: CancellationToken) => Promise<number | undefined> {
  const waiting: { readonly id: string; readonly token: CancellationToken }[] = [];
  let next: Promise<ReadonlyMap<string, number>> | undefined;
  const countAll = async (): Promise<ReadonlyMap<string, number>> => {
    await sleep(GATHERING_MS);
    next = undefined;
    const ids = waiting.splice(0).flatMap(({ id, token }) => (token.isCancellationRequested ? [] : id));
    const tests = await workspace.ask("testsReaching", { ids });
    return new Map(ids.map((id, index) => [id, tests[index]?.length ?? 0]));
  };
  return async (id, token) => {
    waiting.push({ id, token });
    next ??= countAll();
    return (await next).get(id);
  };
}
