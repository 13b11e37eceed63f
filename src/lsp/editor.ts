/** Shows things in an editor, by the best standard request that it supports. */

import {
  type ClientCapabilities,
  type Connection,
  type Location,
  MessageType,
  type ShowDocumentParams,
  ShowMessageNotification,
  type WorkDoneProgressServerReporter,
} from "vscode-languageserver";
import { uniqueBy } from "../base/collections.ts";

export interface Choice {
  readonly title: string;
  readonly location: Location;
}

/** Some editors make a button of each. */
const MAX_CHOICES = 8;
const ALL = { title: "All, in the explorer" };

export class Editor {
  readonly #connection: Connection;
  readonly #client: ClientCapabilities;

  constructor(connection: Connection, client: ClientCapabilities) {
    this.#connection = connection;
    this.#client = client;
  }

  tell(message: string, type: MessageType = MessageType.Info): void {
    void this.#connection.sendNotification(ShowMessageNotification.type, { type, message });
  }

  /** `otherwise` tells the user where to look when the editor cannot open it. */
  async show(document: ShowDocumentParams, otherwise: string): Promise<void> {
    if (!this.#client.window?.showDocument?.support) return this.tell(otherwise);
    const outcome = await this.#connection.window.showDocument({ ...document, takeFocus: true }).catch(() => undefined);
    if (!outcome?.success) this.tell(otherwise);
  }

  /** Goes to the only place, or to the one that the user picks. */
  async offer(heading: string, choices: readonly Choice[], showAll: () => Promise<unknown>): Promise<void> {
    const distinct = uniqueBy(choices, ({ title }) => title);
    if (distinct.length === 0) return this.tell(heading);
    const actions = distinct.slice(0, MAX_CHOICES).map(({ title }) => ({ title }));
    if (distinct.length > MAX_CHOICES) actions.push(ALL);
    const picked =
      actions.length === 1 ? actions[0] : await this.#connection.window.showInformationMessage(heading, ...actions);
    const choice = distinct.find(({ title }) => title === picked?.title);
    if (choice) await this.show({ uri: choice.location.uri, selection: choice.location.range }, choice.title);
    else if (picked) await showAll();
  }

  async withProgress<T>(title: string, work: (progress: WorkDoneProgressServerReporter) => Promise<T>): Promise<T> {
    const progress = await this.#connection.window.createWorkDoneProgress();
    progress.begin(title, undefined, undefined, true);
    try {
      return await work(progress);
    } finally {
      progress.done();
    }
  }
}
