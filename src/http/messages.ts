/** What the server streams to the page, one JSON object to a line. */

import type { Progress } from "../indexing/progress.ts";
import type { CitableSource } from "../packing/prompt.ts";

/** A call's last message is a `result` or a `failure`. */
export type CallMessage =
  | { readonly kind: "progress"; readonly progress: Progress }
  | { readonly kind: "text" | "notice"; readonly text: string }
  | { readonly kind: "sources"; readonly sources: readonly CitableSource[] }
  | { readonly kind: "result"; readonly result: unknown }
  | { readonly kind: "failure"; readonly message: string };

export interface WatchMessage {
  readonly kind: "watching" | "changed" | "touched";
}
