/**
 * Sets Ollama's context window for a request. Its default is often 4,096 tokens, and it drops the start of a longer prompt.
 *
 * Invariant: a prompt is read whole, or the request fails and says why.
 */
import * as z from "zod";
import { count } from "../base/plural.ts";
import { countTokens } from "../packing/tokens.ts";
import { ModelError } from "./failures.ts";
import type { Endpoint } from "./providers.ts";
import { type Connection, fetchJson } from "./requests.ts";

interface Facts {
  /** What the model was trained for. Ollama gives no more, whatever is asked. */
  readonly longest: number;
  /** The windows that it is loaded with and that its Modelfile sets, in that order. */
  readonly preferred: readonly number[];
  readonly mayThink: boolean;
}

/** Each change of window loads the model anew, so there are few sizes. */
const STEP = 8192;
/** For the chat template, and for tokenizers that cut finer than `o200k_base`. */
const PROMPT_MARGIN = 1.5;
const ROOM = { answer: 2048, thinking: 8192 };
const TOO_LONG = /(?:exceeds|longer than) the [\w' ]*context/;

const shown = z.object({
  parameters: z.string().default(""),
  capabilities: z.array(z.string()).optional(),
  model_info: z.record(z.string(), z.unknown()),
});
const running = z.object({ models: z.array(z.object({ name: z.string(), context_length: z.number().optional() })) });

/** `send` must forbid the server to truncate. When it refuses the prompt, the window is doubled as far as it goes. */
export async function withWindow<T>(
  { endpoint, maxTokens }: Connection,
  prompt: string,
  signal: AbortSignal,
  send: (window: number) => Promise<T>,
): Promise<T> {
  const { longest, preferred, mayThink } = await factsOf(endpoint, signal);
  const needed = countTokens(prompt) * PROMPT_MARGIN + (maxTokens ?? (mayThink ? ROOM.thinking : ROOM.answer));
  let window = Math.min(longest, preferred.find((size) => size >= needed) ?? Math.ceil(needed / STEP) * STEP);
  for (; ; window = Math.min(longest, window * 2)) {
    try {
      return await send(window);
    } catch (error) {
      if (!(error instanceof ModelError && TOO_LONG.test(error.message))) throw error;
      // No tokenizer makes more tokens than there are bytes, so a server that still refuses has a limit of its own.
      if (window >= Math.min(longest, Buffer.byteLength(prompt) + STEP)) throw promptTooLong(endpoint, window);
    }
  }
}

export function promptTooLong(endpoint: Endpoint, window: number): ModelError {
  const problem = `the prompt does not fit the model's window of ${count(window, "token")}; lower --budget`;
  return new ModelError(endpoint, problem, { kind: "refused" });
}

/** Ollama's own routes lie beside `/v1`. */
export function routeOf({ url }: Endpoint, name: string): string {
  return url.replace(/\/v1$/, `/api/${name}`);
}

/** A failure is left for the request itself to report. */
async function factsOf(endpoint: Endpoint, signal: AbortSignal): Promise<Facts> {
  const ask = (route: string, body?: object): Promise<unknown> =>
    fetchJson(endpoint, routeOf(endpoint, route), body, signal)
      .then((response) => response.json())
      .catch(() => undefined);
  const model = shown.safeParse(await ask("show", { model: endpoint.id })).data;
  if (!model) return { longest: Infinity, preferred: [], mayThink: true };
  const { parameters, capabilities, model_info: info } = model;
  const loaded = running
    .safeParse(await ask("ps"))
    .data?.models.find(({ name }) => name === endpoint.id || name === `${endpoint.id}:latest`);
  return {
    longest: Number(info[`${info["general.architecture"]}.context_length`]) || Infinity,
    preferred: [loaded?.context_length ?? 0, Number(/^num_ctx\s+(\S+)/m.exec(parameters)?.[1] ?? 0)],
    mayThink: capabilities?.includes("thinking") ?? true,
  };
}
