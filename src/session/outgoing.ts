/**
 * The one way out of an operation, for every front end and the library.
 *
 * Invariant: its result, its error, what it says while it runs and what it sends to a model have their secrets masked.
 */
import type { Diagnostic, Evidence } from "../graph/model.ts";
import type { Embedder, Model } from "../llm/model.ts";
import { maskData } from "../scan/secrets/data.ts";
import { maskAnyText } from "../scan/secrets/mask.ts";
import type { FlowControls } from "./operation.ts";

/** A secret may arrive in pieces, so a word that could be part of one is held back until it ends. */
const UNFINISHED_WORD = /[!-~]*$/;
const PLAIN_WORD = /^[A-Za-z]{0,12}[.,]?$/;
/** Enough of the line so far to hold the name that a value is given to. */
const LOOK_BEHIND = 200;

export interface Listeners extends FlowControls {
  /** What is wrong with the repository's settings and manifests, each time the index is about to be read. */
  onWarnings?(warnings: readonly (Diagnostic & Evidence)[]): void;
}

export async function withSecretsMasked<Controls extends Listeners, Result>(
  controls: Controls,
  run: (controls: Controls) => Promise<Result>,
): Promise<Result> {
  const outbox = new Outbox(controls);
  try {
    return await maskData(await run(outbox.controls));
  } catch (error) {
    if (error instanceof Error) await maskError(error);
    throw error;
  } finally {
    await outbox.close();
  }
}

export function maskingModel(model: Model): Model {
  return {
    ...model,
    reply: async (prompt, options) => model.reply(await maskAnyText(prompt), options),
    generate: async (prompt, limit) => model.generate(await maskAnyText(prompt), limit),
    fill: async (request) => model.fill(await maskData(request)),
  };
}

export function maskingEmbedder(embedder: Embedder): Embedder {
  return { ...embedder, embed: async (texts) => embedder.embed(await maskData(texts)) };
}

/** Masking may have to wait for its rules to load, so messages queue to keep their order. */
class Outbox<Controls extends Listeners> {
  readonly controls: Controls;
  readonly #onText: FlowControls["onText"];
  #last: Promise<void> = Promise.resolve();
  #sent = "";
  #held = "";

  constructor(controls: Controls) {
    const { onSources, onText, onNotice, onWarnings } = controls;
    this.#onText = onText;
    this.controls = {
      ...controls,
      onSources: onSources && this.#masking(onSources),
      onNotice: onNotice && this.#masking(onNotice),
      onWarnings: onWarnings && this.#masking(onWarnings),
      onText: onText && ((text) => this.#stream(text)),
    };
  }

  close(): Promise<void> {
    this.#release(this.#held.length);
    return this.#last;
  }

  #masking<Message>(listener: (message: Message) => void): (message: Message) => void {
    return (message) => this.#queue(async () => listener(await maskData(message)));
  }

  #stream(text: string): void {
    this.#held += text;
    const word = UNFINISHED_WORD.exec((this.#sent + this.#held).slice(-LOOK_BEHIND))?.[0] ?? "";
    if (word.length < LOOK_BEHIND) this.#release(this.#held.length - (PLAIN_WORD.test(word) ? 0 : word.length));
  }

  #release(length: number): void {
    if (length <= 0) return;
    const [before, text] = [this.#sent, this.#held.slice(0, length)];
    this.#held = this.#held.slice(length);
    this.#sent = (before + text).slice(-LOOK_BEHIND);
    this.#queue(async () => this.#onText?.((await maskAnyText(before + text)).slice(before.length)));
  }

  #queue(send: () => Promise<void>): void {
    this.#last = this.#last.then(send);
    // A listener's failure is reported by `close`.
    this.#last.catch(() => {});
  }
}

async function maskError(error: Error): Promise<void> {
  for (const field of ["message", "stack"] as const) {
    const value = await maskAnyText(error[field] ?? "");
    if (value !== (error[field] ?? "")) Object.defineProperty(error, field, { value });
  }
}
