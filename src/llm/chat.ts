/**
 * Sends a prompt and streams the reply.
 *
 * Invariant: once text has arrived it is neither lost nor asked for again. Whatever ends it early marks it as partial.
 */

import { count } from "../base/plural.ts";
import { isWithinTokens } from "../packing/tokens.ts";
import type { Interruption, Reply } from "./answer.ts";
import { ModelError, unfinished } from "./failures.ts";
import { chatByOllama } from "./ollama.ts";
import { nameOf } from "./providers.ts";
import { type Connection, watched, withRetries } from "./requests.ts";
import { chatBySdk } from "./sdk.ts";
import { withThoughtsApart } from "./thoughts.ts";

export interface ChatOptions {
  /**
   * Where a short answer is stopped, unless the user has set a limit. A server would count thinking against it, and
   * there is no telling which models think, so it is not sent: the stream is closed when the answer has passed it.
   */
  readonly answerTokens?: number;
  readonly temperature?: number;
  onText?(text: string): void;
}

/** In characters. A model can repeat itself for ever. */
const LONGEST_REPLY = 500_000;
const CANCELLED: Interruption = { cause: "cancelled", message: "it was cancelled" };
export const TOO_LONG: Interruption = { cause: "length", message: "it reached the model's length limit" };
const FILTERED: Interruption = { cause: "filter", message: "the provider's content filter stopped it" };

/** The text may be empty, if that is what the model said. */
export function chat(connection: Connection, prompt: string, options: ChatOptions): Promise<Reply> {
  return withRetries(connection, async () => {
    let text = "";
    const onText = (piece: string): void => {
      text += piece;
      options.onText?.(piece);
    };
    const partial = await stream(connection, prompt, { ...options, onText }).catch((error: unknown) => {
      if (text === "") throw error;
      if (!(error instanceof ModelError)) return CANCELLED;
      return { cause: error.kind === "timeout" ? "timeout" : "failure", message: error.message } as const;
    });
    return { model: nameOf(connection.endpoint), text, ...(partial && { partial }) };
  });
}

function stream(connection: Connection, prompt: string, options: ChatOptions): Promise<Interruption | undefined> {
  const { endpoint, maxTokens } = connection;
  const { answerTokens, temperature, onText } = options;
  const partsOf = endpoint.provider === "ollama" ? chatByOllama : chatBySdk;
  return watched(connection, async (signal, heard) => {
    let answer = "";
    let length = 0;
    for await (const part of withThoughtsApart(partsOf(connection, { prompt, temperature, signal }))) {
      heard();
      if (part.type === "end") {
        // Some providers hide thinking, and then a limit that is reached with nothing written is the only sign of it.
        if (part.cause === "length") return answer.trim() === "" ? spentOnThinking(maxTokens) : TOO_LONG;
        return part.cause === "filter" ? FILTERED : undefined;
      }
      length += part.text.length;
      if (part.type === "text" && part.text) {
        answer += part.text;
        onText?.(part.text);
        if (answerTokens && !maxTokens && !isWithinTokens(answer, answerTokens)) return TOO_LONG;
      }
      if (length > LONGEST_REPLY) return TOO_LONG;
    }
    throw unfinished(endpoint);
  });
}

function spentOnThinking(maxTokens: number | undefined): Interruption {
  const limit = maxTokens ? `the limit of ${count(maxTokens, "token")}` : "the model's length limit";
  return { cause: "length", message: `thinking used up ${limit}; the modelMaxTokens setting allows more` };
}
