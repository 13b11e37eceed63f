/** Ollama's own API. Its OpenAI-compatible one has no way to set the context window, or to forbid cutting a prompt. */
import * as z from "zod";
import { count } from "../base/plural.ts";
import { countTokens } from "../packing/tokens.ts";
import type { ReplyPart } from "./answer.ts";
import { failureOf, ModelError, malformed } from "./failures.ts";
import { promptTooLong, routeOf, withWindow } from "./ollama-window.ts";
import { type ChatRequest, type Connection, fetchJson } from "./requests.ts";
import { chatBySdk } from "./sdk.ts";

interface NativeRequest {
  readonly route: "chat" | "generate";
  /** All the text that the model is to read. */
  readonly text: string;
  readonly fields: object;
  readonly options: object;
}

const DEFAULT_WINDOW = 4096;

const event = z.union([
  z.object({ error: z.string() }),
  z.object({
    done: z.boolean(),
    done_reason: z.string().optional(),
    prompt_eval_count: z.number().default(0),
    response: z.string().optional(),
    message: z.object({ content: z.string().optional(), thinking: z.string().optional() }).optional(),
  }),
]);

export async function* chatByOllama(connection: Connection, request: ChatRequest): AsyncGenerator<ReplyPart> {
  const { prompt, temperature, signal } = request;
  const fields = { messages: [{ role: "user", content: prompt }] };
  const options = { temperature, num_predict: connection.maxTokens };
  yield* (await askOllama(connection, { route: "chat", text: prompt, fields, options }, signal)) ??
    chatBySdk(connection, request);
}

/** Nothing when the server is a gateway that passes on only the OpenAI-compatible routes. */
export async function askOllama(
  connection: Connection,
  { route, text, fields, options }: NativeRequest,
  signal: AbortSignal,
): Promise<AsyncIterable<ReplyPart> | undefined> {
  const { endpoint, onNotice } = connection;
  const url = routeOf(endpoint, route);
  const parts = await withWindow(connection, text, signal, async (window) => {
    // To shift is to drop the start of the prompt when the answer has filled the window.
    const whole = { truncate: false, shift: false, options: { ...options, num_ctx: window } };
    const response = await fetchJson(endpoint, url, { model: endpoint.id, ...fields, ...whole }, signal);
    if (!response.headers.get("content-type")?.includes("event-stream")) return partsOf(connection, response, window);
    // Some servers answer at Ollama's routes, but by OpenAI's protocol.
    await response.body?.cancel();
    return undefined;
  }).catch((error: unknown) => {
    if (!lacksRoute(error)) throw error;
  });
  if (parts) return parts;
  const tokens = countTokens(text);
  if (tokens > DEFAULT_WINDOW / 2)
    onNotice?.(
      `${url} is not served, so the context window cannot be set. Unless the server's holds this prompt of ${count(tokens, "token")} and the answer, Ollama cuts the prompt; OLLAMA_CONTEXT_LENGTH sets it there.`,
    );
  return undefined;
}

function lacksRoute(error: unknown): boolean {
  if (!(error instanceof ModelError)) return false;
  return error.status === 405 || (error.status === 404 && !/HTTP 404: model\b/.test(error.message));
}

async function* partsOf({ endpoint }: Connection, { body }: Response, window: number): AsyncGenerator<ReplyPart> {
  if (!body) throw malformed(endpoint);
  for await (const line of linesOf(body)) {
    const sent = event.parse(JSON.parse(line));
    if ("error" in sent) throw failureOf(endpoint, sent);
    yield { type: "thought", text: sent.message?.thinking ?? "" };
    yield { type: "text", text: sent.message?.content ?? sent.response ?? "" };
    if (!sent.done) continue;
    // Before 0.12.6 Ollama truncates whatever it is told, and then a full window is the only sign of it.
    if (sent.prompt_eval_count >= window) throw promptTooLong(endpoint, window);
    yield { type: "end", cause: sent.done_reason === "length" ? "length" : undefined };
  }
}

async function* linesOf(body: ReadableStream): AsyncGenerator<string> {
  let rest = "";
  for await (const text of body.pipeThrough(new TextDecoderStream())) {
    const lines = (rest + text).split("\n");
    rest = lines.pop() ?? "";
    yield* lines.filter(Boolean);
  }
  if (rest) yield rest;
}
