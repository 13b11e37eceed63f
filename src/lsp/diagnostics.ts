/** Publishes the clones and advisories of the open files, a moment after they or the index have changed. */
import { CancellationTokenSource, type Connection, type Diagnostic, DiagnosticSeverity } from "vscode-languageserver";
import type { Problem } from "../session/places.ts";
import type { Options } from "./options.ts";
import type { Workspace } from "./workspace.ts";

const PAUSE_MS = 400;
const SEVERITIES = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  information: DiagnosticSeverity.Information,
};

export class Diagnostics {
  readonly #connection: Connection;
  readonly #workspace: Workspace;
  readonly #options: Options;
  #timer: NodeJS.Timeout | undefined;
  #underWay: CancellationTokenSource | undefined;

  constructor(connection: Connection, workspace: Workspace, options: Options) {
    this.#connection = connection;
    this.#workspace = workspace;
    this.#options = options;
    const { documents, service } = workspace;
    documents.onDidChangeContent(() => this.renew());
    documents.onDidSave(() => this.renew());
    documents.onDidClose(({ document }) => {
      void connection.sendDiagnostics({ uri: document.uri, diagnostics: [] });
      this.renew();
    });
    service.onChange(() => this.renew());
  }

  renew(): void {
    this.stop();
    if (this.#options.clones || this.#options.advisories) this.#timer = setTimeout(() => this.#publish(), PAUSE_MS);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#underWay?.cancel();
  }

  async #publish(): Promise<void> {
    const workspace = this.#workspace;
    const { clones, advisories } = this.#options;
    const open = workspace.documents.all().flatMap(({ uri, version }) => {
      const path = workspace.pathOf(uri);
      return path === undefined ? [] : { uri, version, path };
    });
    if (open.length === 0) return;
    this.#underWay = new CancellationTokenSource();
    const { token } = this.#underWay;
    try {
      const paths = open.map(({ path }) => path);
      const problems = await workspace.ask("problemsIn", { paths, clones, advisories }, [token]);
      for (const { uri, version, path } of open) {
        const diagnostics = problems.filter((each) => each.path === path).map((each) => this.#shown(each));
        await this.#connection.sendDiagnostics({ uri, version, diagnostics });
      }
    } catch (error) {
      if (!token.isCancellationRequested) this.#connection.console.error(`No diagnostics: ${error}`);
    }
  }

  #shown({ range, level, code, message, url, related }: Problem): Diagnostic {
    return {
      range,
      severity: SEVERITIES[level],
      source: "portolan",
      code,
      codeDescription: url === undefined ? undefined : { href: url },
      message,
      relatedInformation: related.map((each) => ({
        location: this.#workspace.locationOf(each),
        message: each.message,
      })),
    };
  }
}
