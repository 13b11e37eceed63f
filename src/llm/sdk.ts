/**
 * Loads one provider of the AI SDK. Its models are called directly, so nothing can fall back to the SDK's gateway.
 *
 * Invariant: address and key are always given, so the SDK reads none from the environment by its own rules.
 */
import type { EmbeddingModelV3, LanguageModelV3 } from "@ai-sdk/provider";
import type { ReplyPart } from "./answer.ts";
import { malformed } from "./failures.ts";
import { ANTHROPIC_TOKEN_VARIABLE, type Endpoint } from "./providers.ts";
import { type ChatRequest, type Connection, fetchFrom } from "./requests.ts";

/** The hosted providers' clients insist on a key, which a proxy of theirs may not need. */
const NO_KEY = "none";
const CAUSES: Partial<Record<string, "length" | "filter">> = { length: "length", "content-filter": "filter" };

export async function* chatBySdk(
  { endpoint, maxTokens }: Connection,
  { prompt, temperature, signal }: ChatRequest,
): AsyncGenerator<ReplyPart> {
  const model = await languageModelAt(endpoint);
  const { stream } = await model.doStream({
    prompt: [{ role: "user", content: [{ type: "text", text: prompt }] }],
    maxOutputTokens: maxTokens,
    temperature,
    abortSignal: signal,
  });
  for await (const part of stream) {
    if (part.type === "error") throw part.error;
    if (part.type === "finish" && part.finishReason.raw)
      yield { type: "end", cause: CAUSES[part.finishReason.unified] };
    else if (part.type === "text-delta") yield { type: "text", text: part.delta };
    // Any other event is a sign of life too.
    else yield { type: "thought", text: part.type === "reasoning-delta" ? part.delta : "" };
  }
}

async function languageModelAt(endpoint: Endpoint): Promise<LanguageModelV3> {
  const { provider, id, url: baseURL, key, keyVariable } = endpoint;
  const fetch = streamingFetchFrom(endpoint);
  if (provider === "anthropic") {
    const { createAnthropic } = await import("@ai-sdk/anthropic");
    const credential = key && keyVariable === ANTHROPIC_TOKEN_VARIABLE ? { authToken: key } : { apiKey: key ?? NO_KEY };
    return createAnthropic({ baseURL, fetch, ...credential }).messages(id);
  }
  if (provider === "openai") {
    const { createOpenAI } = await import("@ai-sdk/openai");
    return createOpenAI({ baseURL, fetch, apiKey: key ?? NO_KEY }).chat(id);
  }
  const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
  return createOpenAICompatible({ name: provider, baseURL, fetch, apiKey: key }).chatModel(id);
}

export async function embeddingModelAt(endpoint: Endpoint): Promise<EmbeddingModelV3> {
  const { provider: name, id, url: baseURL, key: apiKey } = endpoint;
  const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
  return createOpenAICompatible({ name, baseURL, apiKey, fetch: fetchFrom(endpoint) }).embeddingModel(id);
}

/** The SDK would read a web page or a JSON document as a stream with no events in it. */
function streamingFetchFrom(endpoint: Endpoint): typeof fetch {
  return async (url, options) => {
    const response = await fetchFrom(endpoint)(url, options);
    if (/html|application\/json/.test(response.headers.get("content-type") ?? "")) throw malformed(endpoint);
    return response;
  };
}
