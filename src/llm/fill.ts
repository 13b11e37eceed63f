/** Completes code at a cursor. No server says whether it can fill in the middle, so each way is tried in turn. */
import * as z from "zod";
import type { Completion } from "./answer.ts";
import { chat, TOO_LONG } from "./chat.ts";
import { ModelError, malformed, unfinished } from "./failures.ts";
import { askOllama } from "./ollama.ts";
import { nameOf, type Provider } from "./providers.ts";
import { type Connection, fetchJson, watched, withRetries } from "./requests.ts";
import { startsThinking } from "./thoughts.ts";

export interface FillRequest {
  /** All that comes before the cursor, with whatever was retrieved for it. */
  readonly prefix: string;
  readonly suffix: string;
  /** The same request in words, for a model that can only chat. */
  readonly chatPrompt: string;
  /** For the code alone. Thinking does not count. */
  readonly maxTokens: number;
  /** The text ends before the first of these. A chat is not stopped, since its code may come after a fence. */
  readonly stop?: readonly string[];
}

type Filling = Pick<Completion, "text" | "method"> & { readonly isCut: boolean };
type Filler = (connection: Connection, request: FillRequest) => Promise<Filling>;

const FILLERS: Record<Provider, readonly Filler[]> = {
  anthropic: [],
  openai: [],
  ollama: [fillByOllama],
  compatible: [fillByInfill, fillBySuffix],
};
const NOT_IMPLEMENTED = 501;
/** Given an empty one, Ollama would wrap the code in its chat template. */
const NO_SUFFIX = "\n";

const infillReply = z.object({ content: z.string(), stop_type: z.string().nullish() });
const choice = z.object({ text: z.string(), finish_reason: z.string().nullish() });
const suffixReply = z.object({ choices: z.tuple([choice], choice) });

export async function fill(connection: Connection, request: FillRequest): Promise<Completion> {
  // A model that fills a gap does not think, and goes on until it is stopped, so a higher limit would only slow it.
  const maxTokens = Math.min(request.maxTokens, connection.maxTokens ?? Infinity);
  for (const filler of FILLERS[connection.endpoint.provider]) {
    try {
      const { isCut, ...filling } = await filler(connection, { ...request, maxTokens });
      // A server that takes it for a chat lets a model think, which needs a chat's room.
      if (startsThinking(filling.text) || (isCut && filling.text.trim() === "")) break;
      return { model: nameOf(connection.endpoint), ...filling, ...(isCut && { partial: TOO_LONG }) };
    } catch (error) {
      // If the key or the model's name was at fault, the chat will say so.
      if (!(error instanceof ModelError && (error.kind === "refused" || error.kind === "malformed"))) throw error;
      // llama.cpp, with a model that has no tokens for the gap. It would ignore a suffix.
      if (error.status === NOT_IMPLEMENTED) break;
    }
  }
  const reply = await chat(connection, request.chatPrompt, { answerTokens: request.maxTokens, temperature: 0 });
  return { ...reply, method: "chat" };
}

/** llama.cpp's own route, which lies beside `/v1`. */
async function fillByInfill(connection: Connection, request: FillRequest): Promise<Filling> {
  const { prefix, suffix, maxTokens, stop } = request;
  const url = `${connection.endpoint.url.replace(/\/v1$/, "")}/infill`;
  const body = { input_prefix: prefix, input_suffix: suffix, n_predict: maxTokens, stop };
  const { content, stop_type } = await post(connection, url, body, infillReply);
  return { method: "infill", text: content, isCut: stop_type === "limit" };
}

async function fillBySuffix(connection: Connection, request: FillRequest): Promise<Filling> {
  const { prefix, suffix, maxTokens, stop } = request;
  const body = { prompt: prefix, suffix: suffix || NO_SUFFIX, max_tokens: maxTokens, stop };
  const { choices } = await post(connection, `${connection.endpoint.url}/completions`, body, suffixReply);
  return { method: "suffix", text: choices[0].text, isCut: choices[0].finish_reason === "length" };
}

async function fillByOllama(connection: Connection, request: FillRequest): Promise<Filling> {
  const { prefix, suffix, maxTokens, stop } = request;
  const fields = { prompt: prefix, suffix: suffix || NO_SUFFIX };
  const options = { temperature: 0, num_predict: maxTokens, stop };
  const filling = await withRetries(connection, () =>
    watched(connection, async (signal, heard): Promise<Filling | undefined> => {
      const parts = await askOllama(connection, { route: "generate", text: prefix + suffix, fields, options }, signal);
      if (!parts) return undefined;
      let text = "";
      for await (const part of parts) {
        heard();
        if (part.type === "end") return { method: "suffix", text, isCut: part.cause === "length" };
        if (part.type === "text") text += part.text;
      }
      throw unfinished(connection.endpoint);
    }),
  );
  return filling ?? fillBySuffix(connection, request);
}

function post<T>(connection: Connection, url: string, fields: object, shape: z.ZodType<T>): Promise<T> {
  const { endpoint } = connection;
  const body = { model: endpoint.id, temperature: 0, ...fields };
  return withRetries(connection, () =>
    watched(connection, async (signal) => {
      const response = await fetchJson(endpoint, url, body, signal);
      const reply = shape.safeParse(await response.json());
      if (!reply.success) throw malformed(endpoint);
      return reply.data;
    }),
  );
}
