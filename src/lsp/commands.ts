/** The server's commands. Each shows its result through standard requests, so an editor needs no code of its own. */
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import {
  type CancellationToken,
  type CodeAction,
  type CodeActionParams,
  type Connection,
  ErrorCodes,
  type ExecuteCommandParams,
  type Location,
  ResponseError,
} from "vscode-languageserver";
import * as z from "zod";
import { baseName } from "../base/paths.ts";
import { count } from "../base/plural.ts";
import { pageReport } from "../features/explain/report.ts";
import { describeDoubts, describeFindings } from "../features/vulns/wording.ts";
import type { Explorer } from "../http/explorer.ts";
import { renderMarkdown } from "../report/markdown.ts";
import { positionInput } from "../session/places.ts";
import type { Editor } from "./editor.ts";
import type { Workspace } from "./workspace.ts";

export const COMMANDS = {
  explain: "portolan.explain",
  explore: "portolan.explore",
  showCallers: "portolan.showCallers",
  showTests: "portolan.showTests",
  checkAdvisories: "portolan.checkAdvisories",
} as const;

const selectionInput = z.object({ uri: z.string(), range: z.object({ start: positionInput, end: positionInput }) });
/** With `quiet`, the editor shows the locations that the command returns. */
const nodeInput = z.object({ id: z.string(), quiet: z.boolean().optional() });

export class Commands {
  readonly #workspace: Workspace;
  readonly #editor: Editor;
  readonly #onAdvisories: () => void;
  #explorer: Promise<Explorer> | undefined;
  #pagesFolder: string | undefined;
  #pages = 0;

  constructor(connection: Connection, editor: Editor, workspace: Workspace, onAdvisories: () => void) {
    this.#workspace = workspace;
    this.#editor = editor;
    this.#onAdvisories = onAdvisories;
    connection.onCodeAction((params) => this.#actionsFor(params));
    connection.onExecuteCommand((params, token) => this.#execute(params, token));
  }

  async close(): Promise<void> {
    if (this.#pagesFolder) rmSync(this.#pagesFolder, { recursive: true, force: true });
    await (await this.#explorer)?.close();
  }

  /** They are of no kind, so an editor that asks for fixes or refactorings, as on saving, gets none. */
  #actionsFor({ textDocument: { uri }, range, context }: CodeActionParams): CodeAction[] {
    if (context.only?.length || this.#workspace.pathOf(uri) === undefined) return [];
    return [
      { title: "Explain with Portolan", command: COMMANDS.explain },
      { title: "Show in Portolan's explorer", command: COMMANDS.explore },
    ].map(({ title, command }) => ({ title, command: { title, command, arguments: [{ uri, range }] } }));
  }

  #execute({ command, arguments: [argument] = [] }: ExecuteCommandParams, token: CancellationToken): Promise<unknown> {
    switch (command) {
      case COMMANDS.explain:
        return this.#explain(this.#targetOf(argument), token);
      case COMMANDS.explore:
        return this.#explore(argument === undefined ? undefined : this.#targetOf(argument));
      case COMMANDS.showCallers:
      case COMMANDS.showTests:
        return this.#showUsers(command, checked(nodeInput, argument, "{ id }"), token);
      case COMMANDS.checkAdvisories:
        return this.#checkAdvisories(token);
      default:
        throw invalid(`no command is called ${command}; there are ${Object.values(COMMANDS).join(", ")}`);
    }
  }

  /** A bare cursor means the symbol around it. */
  #targetOf(argument: unknown): string {
    const { uri, range } = checked(selectionInput, argument, "{ uri, range }");
    const path = this.#workspace.pathOf(uri);
    if (path === undefined) throw invalid(`${uri} is no file of ${this.#workspace.root}`);
    const { start, end } = range;
    if (start.line === end.line && start.character === end.character) return `${path}:${start.line + 1}`;
    // Whole lines are selected up to the start of the next.
    return `${path}:${start.line + 1}-${end.character === 0 ? end.line : end.line + 1}`;
  }

  async #explain(target: string, token: CancellationToken): Promise<string> {
    const result = await this.#editor.withProgress("Explaining", (progress) =>
      this.#workspace.ask("explain", { target }, [token, progress.token], {
        onNotice: (text) => progress.report(text),
      }),
    );
    this.#pagesFolder ??= mkdtempSync(join(tmpdir(), "portolan-explanations-"));
    const file = join(
      this.#pagesFolder,
      `${++this.#pages}-${baseName(target)
        .replace(/[^\w.-]/g, "-")
        .slice(-80)}.md`,
    );
    writeFileSync(
      file,
      renderMarkdown(pageReport(target, result), (path) => this.#workspace.uriOf(path)),
    );
    const uri = pathToFileURL(file).href;
    await this.#editor.show({ uri }, `The explanation is in ${file}`);
    return uri;
  }

  async #explore(target: string | undefined): Promise<string> {
    const { addressOf, startExplorer } = await import("../http/explorer.ts");
    const { root, cacheFolder } = this.#workspace;
    this.#explorer ??= startExplorer({ root, cacheFolder });
    const uri = addressOf((await this.#explorer).url, target);
    await this.#editor.show({ uri, external: true }, `Portolan's explorer is at ${uri}`);
    return uri;
  }

  async #showUsers(
    command: string,
    { id, quiet }: z.infer<typeof nodeInput>,
    token: CancellationToken,
  ): Promise<Location[]> {
    const workspace = this.#workspace;
    const isAboutTests = command === COMMANDS.showTests;
    const places = isAboutTests
      ? (await workspace.ask("testsReaching", { ids: [id] }, [token])).flat()
      : (await workspace.ask("incomingCalls", { id }, [token])).flatMap(({ item: { path }, sites }) =>
          sites.map((range) => ({ path, range })),
        );
    const choices = places.map((place) => ({
      title: `${place.path}:${place.range.start.line + 1}`,
      location: workspace.locationOf(place),
    }));
    const heading = count(places.length, isAboutTests ? "test file" : "call");
    // The user may take their time, and the request need not wait for that.
    if (!quiet) this.#editor.offer(heading, choices, () => this.#explore(id)).catch(() => {});
    return choices.map(({ location }) => location);
  }

  async #checkAdvisories(token: CancellationToken): Promise<string> {
    const result = await this.#editor.withProgress("Looking up advisories", (progress) =>
      this.#workspace.ask("vulns", {}, [token, progress.token], { onNotice: (text) => progress.report(text) }),
    );
    this.#onAdvisories();
    const doubts = describeDoubts(result);
    const summary = describeFindings(result) + (doubts && `; ${doubts}, and \`portolan vulns\` says why`);
    this.#editor.tell(summary);
    return summary;
  }
}

function checked<T>(schema: z.ZodType<T>, argument: unknown, form: string): T {
  const { data } = schema.safeParse(argument);
  if (data === undefined) throw invalid(`the command takes one argument, ${form}`);
  return data;
}

function invalid(message: string): ResponseError {
  return new ResponseError(ErrorCodes.InvalidParams, message);
}
