/** What a model gives back. Its text is untrusted. */
import type { CitableSource } from "../packing/prompt.ts";

export interface Reply {
  /** As `provider/name`. */
  readonly model: string;
  readonly text: string;
  /** Present when `text` is not all that the model had to say. */
  readonly partial?: Interruption;
}

export interface Interruption {
  readonly cause: "cancelled" | "length" | "filter" | "timeout" | "failure";
  readonly message: string;
}

/** What a stream is made of, whichever protocol carries it. */
export type ReplyPart =
  | { readonly type: "text" | "thought"; readonly text: string }
  | { readonly type: "end"; readonly cause?: "length" | "filter" };

export interface Answer extends Reply {
  /** What the text cites, in the order of first mention. */
  readonly citations: readonly CitableSource[];
  /** Numbers that the text cites and the prompt does not have. */
  readonly unknownCitations: readonly number[];
}

export interface Completion extends Reply {
  /** `chat` is the fallback for a model that cannot fill in the middle. */
  readonly method: "infill" | "suffix" | "chat";
}
