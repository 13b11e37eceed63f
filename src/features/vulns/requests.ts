/** JSON requests to one OSV service, tried again when the fault may pass. */

import { setTimeout as sleep } from "node:timers/promises";
import { fetchWithProxy } from "../../base/network/fetch.ts";
import { retryAfterIn } from "../../base/network/retry-after.ts";
import { stringAt } from "../../builds/manifests/manifest.ts";
import { MEGABYTE } from "../../scan/disk.ts";
import { plainText } from "./plain-text.ts";

export interface RequestControls {
  readonly signal?: AbortSignal;
  onNotice?(text: string): void;
}

export interface Patience {
  readonly timeoutSeconds: number;
  /** The wait before each retry, unless the service asks for another. */
  readonly retrySeconds: readonly number[];
}

export type Reply = { readonly body: unknown } | Failure;

export interface Failure {
  readonly failure: string;
  /** Absent when there was no answer. */
  readonly status?: number;
  /** In milliseconds. */
  readonly retryAfter?: number;
}

const PATIENCE: Patience = { timeoutSeconds: 60, retrySeconds: [1, 2, 4] };
const MAX_WAIT_SECONDS = 60;
/** Twice what OSV.dev will send. */
const MAX_REPLY_BYTES = 64 * MEGABYTE;
/** After so many requests in a row have used up their retries, the service is taken to be down. */
const MAX_FAILURES_IN_A_ROW = 8;

export class OsvService {
  readonly url: string;
  private readonly controls: RequestControls;
  private readonly patience: Patience;
  private failures: Failure[] = [];

  constructor(url: string, controls: RequestControls = {}, patience = PATIENCE) {
    this.url = url.replace(/(\/v1)?\/*$/, "");
    this.controls = controls;
    this.patience = patience;
  }

  /** With a body it is a POST. */
  async request(path: string, body?: unknown): Promise<Reply> {
    const last = this.failures[MAX_FAILURES_IN_A_ROW - 1];
    if (last) return last;
    for (let retries = 0; ; retries++) {
      const reply = await this.send(path, body);
      if ("body" in reply || (reply.status !== undefined && reply.status !== 429 && reply.status < 500)) {
        this.failures = [];
        return reply;
      }
      const usual = this.patience.retrySeconds[retries];
      if (usual === undefined) {
        this.failures.push(reply);
        return reply;
      }
      const asked = reply.retryAfter && Math.ceil(reply.retryAfter / 1000);
      const seconds = Math.min(asked ?? usual, MAX_WAIT_SECONDS);
      this.controls.onNotice?.(`${reply.failure}; trying again in ${seconds} s`);
      await sleep(seconds * 1000, undefined, { signal: this.controls.signal });
    }
  }

  private async send(path: string, body: unknown): Promise<Reply> {
    const { signal } = this.controls;
    const timeout = AbortSignal.timeout(this.patience.timeoutSeconds * 1000);
    const post = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
    try {
      const response = await fetchWithProxy(this.url + path, {
        ...(body === undefined ? {} : post),
        signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
      });
      const { status, headers } = response;
      const json = await jsonOf(response);
      if (response.ok && json !== undefined) return { body: json };
      if (response.ok) return { failure: "the service's answer is not JSON, or is too large", status };
      const message = plainText(stringAt(json, "message") ?? "");
      const failure = `the service answered ${status}${message && `: ${message}`}`;
      return { failure, status, retryAfter: retryAfterIn(headers) };
    } catch (error) {
      signal?.throwIfAborted();
      if (timeout.aborted) return { failure: `the service did not answer in ${this.patience.timeoutSeconds} s` };
      const cause = error instanceof Error && error.cause instanceof Error ? error.cause : error;
      const detail = stringAt(cause, "code") ?? (cause instanceof Error ? cause.message : String(cause));
      return { failure: `the service could not be reached (${plainText(detail)})` };
    }
  }
}

async function jsonOf({ body }: Response): Promise<unknown> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > MAX_REPLY_BYTES) return undefined;
    chunks.push(chunk);
  }
  try {
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    return undefined;
  }
}
