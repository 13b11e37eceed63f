/**
 * Says why a request to a model failed.
 *
 * Invariant: no key is in a message, and the errors of `fetch` and the SDK, which hold headers and bodies, are not kept.
 */

import { PortolanError } from "../base/errors.ts";
import { ProxyError } from "../base/network/proxy-settings.ts";
import { retryAfterIn } from "../base/network/retry-after.ts";
import { type Endpoint, nameOf } from "./providers.ts";

interface Details {
  /** `refused` and `malformed` will not pass by themselves; `busy` may. */
  readonly kind: "busy" | "refused" | "malformed" | "unreachable" | "timeout";
  readonly status?: number;
  /** In milliseconds. */
  readonly retryAfter?: number;
}

export class ModelError extends PortolanError {
  readonly kind: Details["kind"];
  readonly status: number | undefined;
  readonly retryAfter: number | undefined;

  constructor(endpoint: Endpoint, problem: string, { kind, status, retryAfter }: Details) {
    super(`${nameOf(endpoint)}: ${problem}`);
    this.kind = kind;
    this.status = status;
    this.retryAfter = retryAfter;
  }
}

const LONGEST_REMARK = 300;
/** Shorter ones are placeholders, such as `ollama` or `x`, and hiding them would garble the message. */
const SHORTEST_KEY = 8;
const KEY_FRAGMENT = 6;
const PASSING_STREAM_ERROR = /overloaded|rate.?limit|server_error|api_error/i;
const LOST_CONNECTION = /^(?:ECONNRESET|EPIPE|UND_ERR_SOCKET|UND_ERR_RES_CONTENT_LENGTH_MISMATCH)$/;

export function failureOfResponse(endpoint: Endpoint, response: Response, body: string): ModelError {
  const { status, headers } = response;
  const remark = remarkOf(endpoint, parsedOrText(body));
  const isOutOfCredit = body.includes("insufficient_quota");
  const isBusy = status === 408 || (status === 429 && !isOutOfCredit) || (status >= 500 && status !== 501);
  const problem = `${meaningOf(status, endpoint)} (HTTP ${status}${remark && `: ${remark}`})`;
  return new ModelError(endpoint, problem, {
    kind: isBusy ? "busy" : "refused",
    status,
    retryAfter: retryAfterIn(headers),
  });
}

/** For what `fetch` or the SDK throws, and for an error that the server sends within a stream. */
export function failureOf(endpoint: Endpoint, error: unknown): ModelError {
  const causes = causesOf(error);
  const known = causes.find((cause) => cause instanceof ModelError);
  if (known) return known;
  const failure = (problem: string, kind: Details["kind"]) => new ModelError(endpoint, problem, { kind });
  const ofProxy = causes.find((cause) => cause instanceof ProxyError);
  if (ofProxy) return failure(ofProxy.message, "unreachable");
  const sent = errorSentIn(error);
  if (sent !== undefined) {
    const isBusy = PASSING_STREAM_ERROR.test(JSON.stringify(sent));
    return failure(`the server failed (${remarkOf(endpoint, sent)})`, isBusy ? "busy" : "refused");
  }
  const code = causes.map((cause) => ("code" in cause ? String(cause.code) : "")).findLast(Boolean) ?? "";
  if (LOST_CONNECTION.test(code)) return failure("the connection was lost", "busy");
  if (code === "ECONNREFUSED")
    return failure(`${endpoint.url} refused the connection; is the server running?`, "unreachable");
  if (causes.some(({ message }) => message === "fetch failed"))
    return failure(`cannot reach ${endpoint.url} (${remarkOf(endpoint, causes.at(-1)) || code})`, "unreachable");
  if (causes.some(({ message }) => message.includes("without a finish reason"))) return unfinished(endpoint);
  return malformed(endpoint);
}

export function unfinished(endpoint: Endpoint): ModelError {
  return new ModelError(endpoint, "the reply broke off before its end", { kind: "busy" });
}

export function malformed(endpoint: Endpoint): ModelError {
  const problem = `the reply from ${endpoint.url} is malformed; is that the address of the API?`;
  return new ModelError(endpoint, problem, { kind: "malformed" });
}

/** The SDK passes on a server's error as it came, or wrapped if it was the first event. It wraps its own parser's too. */
function errorSentIn(error: unknown): unknown {
  if (!(error instanceof Error)) return error;
  if (error.cause || !("responseBody" in error) || typeof error.responseBody !== "string") return undefined;
  return /"name":"AI_\w+Error"/.test(error.responseBody) ? undefined : parsedOrText(error.responseBody);
}

function meaningOf(status: number, { provider, id, url, key, keyVariable }: Endpoint): string {
  if (status < 400) return `${url} redirects elsewhere, and a prompt is sent only to the address that you set`;
  if (status === 401) return key ? `the key in ${keyVariable} was refused` : `${url} needs a key: set ${keyVariable}`;
  if (status === 403) return `access was denied; check ${keyVariable}`;
  if (status === 404) return `${url} has no such model${provider === "ollama" ? `; try \`ollama pull ${id}\`` : ""}`;
  if (status === 429) return "the rate limit or quota was reached";
  return status >= 500 ? "the server failed" : "the request was refused";
}

/** The server's own words, on one line. */
function remarkOf({ key }: Endpoint, said: unknown): string {
  const text = messageIn(said)
    .slice(0, LONGEST_REMARK * 10)
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
  if (text.startsWith("<")) return "";
  const safe = key && key.length >= SHORTEST_KEY ? withoutKey(text, key) : text;
  return safe.length > LONGEST_REMARK ? `${safe.slice(0, LONGEST_REMARK)}…` : safe;
}

/** Servers echo a key whole, shortened or starred out in the middle, so any word with a part of it goes. */
function withoutKey(text: string, key: string): string {
  const starts = Array.from({ length: key.length - KEY_FRAGMENT + 1 }, (_, start) => start);
  const fragments = starts.map((start) => key.slice(start, start + KEY_FRAGMENT));
  const hasKey = (word: string) => word.includes(key.slice(-4)) || fragments.some((part) => word.includes(part));
  return text.replace(/\S+/g, (word) => (hasKey(word) ? "[key]" : word));
}

function messageIn(said: unknown): string {
  if (typeof said === "string") return said;
  if (typeof said !== "object" || said === null) return "";
  if ("error" in said) return messageIn(said.error);
  if ("message" in said) return messageIn(said.message);
  return "detail" in said ? messageIn(said.detail) : "";
}

function parsedOrText(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    return body;
  }
}

function causesOf(error: unknown): Error[] {
  return error instanceof Error ? [error, ...causesOf(error.cause)] : [];
}
