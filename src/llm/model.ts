/** A model as flows see it, whichever provider serves it. Making one sends nothing. */
import { PortolanError } from "../base/errors.ts";
import type { Completion, Reply } from "./answer.ts";
import { type ChatOptions, chat } from "./chat.ts";
import { malformed } from "./failures.ts";
import { type FillRequest, fill } from "./fill.ts";
import { nameOf } from "./providers.ts";
import { type Connection, watched, withRetries } from "./requests.ts";
import { embeddingModelAt } from "./sdk.ts";

export interface Model {
  /** As `provider/name`. */
  readonly name: string;
  /** Never empty. A reply that ends early is returned as partial. */
  reply(prompt: string, options?: ChatOptions): Promise<Reply>;
  /** A short reply at temperature 0, for a program to read. It may be empty or stop at `answerTokens`; other faults throw. */
  generate(prompt: string, answerTokens: number): Promise<string>;
  /** At temperature 0. The text is as the model wrote it, so a chat's may be in a fence. */
  fill(request: FillRequest): Promise<Completion>;
}

export interface Embedder {
  readonly name: string;
  /** One vector for each text, all of one length. */
  embed(texts: readonly string[]): Promise<number[][]>;
}

const TEXTS_PER_REQUEST = 32;

export function modelAt(connection: Connection): Model {
  const name = nameOf(connection.endpoint);
  return {
    name,
    async reply(prompt, options = {}) {
      const reply = await chat(connection, prompt, options);
      if (reply.text.trim() !== "") return reply;
      connection.signal?.throwIfAborted();
      throw new PortolanError(emptiness(reply));
    },
    async generate(prompt, answerTokens) {
      const reply = await chat(connection, prompt, { answerTokens, temperature: 0 });
      const { text, partial } = reply;
      connection.signal?.throwIfAborted();
      if (partial?.cause === "failure" || partial?.cause === "timeout") throw new PortolanError(partial.message);
      if (partial && text.trim() === "") connection.onNotice?.(emptiness(reply));
      return text;
    },
    async fill(request) {
      const completion = await fill(connection, request);
      if (completion.partial && completion.text.trim() === "") throw new PortolanError(emptiness(completion));
      return completion;
    },
  };
}

function emptiness({ model, partial }: Reply): string {
  return `${model}: the reply is empty${partial ? `; ${partial.message}` : ""}`;
}

export function embedderAt(connection: Connection): Embedder {
  const { endpoint } = connection;
  return {
    name: nameOf(endpoint),
    async embed(texts) {
      const model = await embeddingModelAt(endpoint);
      const vectors: number[][] = [];
      for (let start = 0; start < texts.length; start += TEXTS_PER_REQUEST) {
        const values = texts.slice(start, start + TEXTS_PER_REQUEST);
        const { embeddings } = await withRetries(connection, () =>
          watched(connection, (abortSignal) => model.doEmbed({ values, abortSignal })),
        );
        if (embeddings.length !== values.length) throw malformed(endpoint);
        vectors.push(...embeddings);
      }
      if (vectors.some(({ length }) => length === 0 || length !== vectors[0]?.length)) throw malformed(endpoint);
      return vectors;
    },
  };
}
