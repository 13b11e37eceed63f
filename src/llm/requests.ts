/** What every request to a model's server shares: a time limit, bounded retries and cancellation. */
import { setTimeout as sleep } from "node:timers/promises";
import { fetchWithProxy } from "../base/network/fetch.ts";
import { count } from "../base/plural.ts";
import { failureOf, failureOfResponse, ModelError } from "./failures.ts";
import type { Endpoint } from "./providers.ts";

export interface Connection {
  readonly endpoint: Endpoint;
  /** Seconds that the server may stay silent, before its reply or within it. */
  readonly timeout: number;
  /** The user's limit on what the model writes in one reply, thinking included. */
  readonly maxTokens?: number;
  readonly signal?: AbortSignal;
  onNotice?(text: string): void;
}

export interface ChatRequest {
  readonly prompt: string;
  readonly temperature?: number;
  readonly signal: AbortSignal;
}

const MOST_ATTEMPTS = 3;
const FIRST_WAIT = 1000;
const LONGEST_WAIT = 60_000;

export async function withRetries<T>({ signal, onNotice }: Connection, attempt: () => Promise<T>): Promise<T> {
  for (let attempts = 1; ; attempts++) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof ModelError) || error.kind !== "busy") throw error;
      const wait = error.retryAfter ?? FIRST_WAIT * 2 ** (attempts - 1);
      const seconds = count(Math.ceil(wait / 1000), "second");
      if (wait > LONGEST_WAIT || attempts === MOST_ATTEMPTS) {
        error.message += wait > LONGEST_WAIT ? `; it asks for a wait of ${seconds}` : `; tried ${attempts} times`;
        throw error;
      }
      onNotice?.(`${error.message}; trying again in ${seconds}`);
      await sleep(wait, undefined, { signal }).catch(() => signal?.throwIfAborted());
    }
  }
}

/** Runs one request, which calls `heard` at each sign of progress. It throws a `ModelError`, or the reason for cancelling. */
export async function watched<T>(
  { endpoint, timeout, signal }: Connection,
  request: (signal: AbortSignal, heard: () => void) => PromiseLike<T>,
): Promise<T> {
  signal?.throwIfAborted();
  const controller = new AbortController();
  const abort = () => controller.abort();
  const timer = setTimeout(abort, timeout * 1000);
  signal?.addEventListener("abort", abort);
  try {
    return await request(controller.signal, () => timer.refresh());
  } catch (error) {
    signal?.throwIfAborted();
    if (!controller.signal.aborted) throw failureOf(endpoint, error);
    const problem = `nothing arrived for ${count(timeout, "second")}; the modelTimeout setting allows longer`;
    throw new ModelError(endpoint, problem, { kind: "timeout" });
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
    abort();
  }
}

/** For the routes that the SDK lacks. With a body it is a POST. */
export function fetchJson(
  endpoint: Endpoint,
  url: string,
  body: object | undefined,
  signal: AbortSignal,
): Promise<Response> {
  const headers = {
    "content-type": "application/json",
    ...(endpoint.key && { authorization: `Bearer ${endpoint.key}` }),
  };
  return fetchFrom(endpoint)(url, { method: body ? "POST" : "GET", headers, body: JSON.stringify(body), signal });
}

/** Follows no redirect, which would carry the prompt and some kinds of key to another server. */
export function fetchFrom(endpoint: Endpoint): typeof fetch {
  return async (url, options) => {
    const response = await fetchWithProxy(String(url), { ...options, redirect: "manual" });
    if (!response.ok) throw failureOfResponse(endpoint, response, await response.text());
    return response;
  };
}
