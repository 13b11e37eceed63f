/** Calls the server's operations, typed by its own table, and hears when the files change. */
import { signal } from "@preact/signals";
import type { CallMessage, WatchMessage } from "../../src/http/messages.ts";
import type { Operations } from "../../src/http/operations.ts";
import type { Progress } from "../../src/indexing/progress.ts";
import type { CitableSource } from "../../src/packing/prompt.ts";
import type { InputOf, ResultOf } from "../../src/service/service.ts";

export type OperationName = keyof Operations;
export type Input<Name extends OperationName> = InputOf<Operations[Name]>;
export type Result<Name extends OperationName> = ResultOf<Operations[Name]>;

export interface CallOptions {
  /** Aborting also stops the work on the server. */
  readonly signal?: AbortSignal;
  onSources?(sources: readonly CitableSource[]): void;
  onText?(text: string): void;
  onNotice?(text: string): void;
}

const RETRY_MS = 2000;
const UNREACHABLE = "The server has stopped. Run `portolan ui` again, and open the new address that it prints.";
const RESTARTED =
  "The server has restarted, and this address has expired. Open the new one that `portolan ui` printed.";

/** Goes up whenever the index has taken in a change. */
export const revision = signal(0);
/** Goes up when anything has happened in the work tree, such as a commit or an edit to a file that is not indexed. */
export const touches = signal(0);
export const indexing = signal<Progress | undefined>(undefined);
/** Why the server is out of reach, while it is. */
export const disconnection = signal<string | undefined>(undefined);

export async function call<Name extends OperationName>(
  name: Name,
  input: Input<Name>,
  { signal, onSources, onText, onNotice }: CallOptions = {},
): Promise<Result<Name>> {
  const request = { method: "POST", body: JSON.stringify(input), signal };
  try {
    for await (const message of linesOf<CallMessage>(`api/${name}`, request)) {
      indexing.value = message.kind === "progress" ? message.progress : undefined;
      if (message.kind === "text") onText?.(message.text);
      else if (message.kind === "sources") onSources?.(message.sources);
      else if (message.kind === "notice") onNotice?.(message.text);
      else if (message.kind === "failure") throw new Error(message.message);
      else if (message.kind === "result") return message.result as Result<Name>;
    }
  } finally {
    indexing.value = undefined;
  }
  throw new Error(UNREACHABLE);
}

/**
 * Listens only while the page is in sight, since a browser allows a server just six connections across all its tabs.
 * Whatever happened meanwhile counts as a change.
 */
export async function watchChanges(): Promise<void> {
  for (let isFirst = true; ; isFirst = false) {
    const hiding = new AbortController();
    document.addEventListener("visibilitychange", () => hiding.abort(), { signal: hiding.signal });
    let cause = UNREACHABLE;
    try {
      for await (const { kind } of linesOf<WatchMessage>("api/changes", { signal: hiding.signal })) {
        disconnection.value = undefined;
        if (kind === "touched") touches.value++;
        else if (kind === "changed" || !isFirst) revision.value++;
      }
    } catch (error) {
      if (messageOf(error) === RESTARTED) cause = RESTARTED;
    }
    if (!hiding.signal.aborted) disconnection.value = cause;
    hiding.abort();
    await new Promise((resolve) =>
      document.hidden
        ? document.addEventListener("visibilitychange", resolve, { once: true })
        : setTimeout(resolve, RETRY_MS),
    );
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

async function* linesOf<Message>(address: string, request: RequestInit): AsyncGenerator<Message> {
  const explain = (error: unknown): never => {
    throw request.signal?.aborted ? error : new Error(UNREACHABLE);
  };
  const response = await fetch(address, request).catch(explain);
  // Each start of the server makes a new token.
  if (response.status === 401) throw new Error(RESTARTED);
  if (!response.ok || !response.body) throw new Error(await response.text());
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let unfinished = ""; ; ) {
    const { done, value } = await reader.read().catch(explain);
    if (done) return;
    const lines = value.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    for (const line of lines) yield JSON.parse(line);
  }
}
